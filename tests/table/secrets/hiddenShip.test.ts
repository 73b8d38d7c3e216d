import fc from "fast-check";
import { expect, it } from "vitest";
import type { News } from "../../../src/table";
import { audienceAt, expectSame, type Audience } from "./audience";
import {
  BEATS,
  bringOn,
  meetHerFate,
  opening,
  ORIGINS,
  PLAYERS,
  playHer,
  plots,
  seatRival,
  ship,
  STARTS_IN_SIGHT,
  type Plot,
} from "./lurker";

/** While a person plays her, what the party would have heard at once may come in parts. */
function inAnyParts(news: News[]) {
  const updates = news.filter((each) => each.type === "update");
  return [updates.flatMap(({ cues }) => cues), updates.flatMap(({ entries }) => entries)];
}

/** A phone that is on while the GM has her in sight can't help but see her, so its news of that moment is dropped. */
async function playOut(audience: Audience, plot: Plot, withHer: boolean) {
  const { table, note, news, behindTheScreen } = audience;
  const isInSightAtFirst = plot.origin === "hidden once the battle is open";
  const appearsAt = isInSightAtFirst ? plot.appearsAt % 2 : plot.appearsAt;
  // A reinforcement comes with the second round.
  while (
    plot.origin === "a hidden reinforcement" &&
    (audience.gm.view().phase !== "between" || audience.gm.view().round === 0)
  )
    await audience.playOn();
  for (let beat = 0; beat < BEATS; beat++) {
    if (beat === plot.sharedFrom) await audience.share(true);
    while ([appearsAt, plot.laterAt].includes(beat) && table.game.record.unfinished) {
      await audience.playOn();
      await playHer(audience);
    }
    if (beat === appearsAt) {
      await behindTheScreen(async () => {
        if (withHer) await bringOn(audience, plot);
        if (plot.playedBy === "a player") await seatRival(audience);
        await playHer(audience);
      });
      if (STARTS_IN_SIGHT.includes(plot.origin)) news();
    }
    if (beat === plot.laterAt) {
      await behindTheScreen(async () => withHer && meetHerFate(audience, plot));
      if (plot.fate === "is shown, moved and hidden again") news();
    }
    const isSecret = !isInSightAtFirst || beat >= appearsAt;
    if (isSecret) {
      note("news", plot.playedBy === "the bot" ? news() : news().map(inAnyParts));
      await audience.noteScreens();
    }
    await audience.playOn();
    if (isSecret) await playHer(audience);
  }
}

async function walkTheHistory({ gm, note, noteScreens }: Audience) {
  for (const type of ["undo", "undo", "undo", "redo"] as const) {
    if (gm.view().history[type] !== null) await gm.ask({ type });
    await noteScreens();
  }
  note("the timeline after an undo", await gm.connection.timeline());
}

async function transcriptOf(plot: Plot, withHer: boolean) {
  const audience = await audienceAt(opening(plot, withHer));
  const { gm, phone } = audience;
  await playOut(audience, plot, withHer);
  await audience.share(true);
  await audience.noteLatecomers([ship]);
  await audience.notePast();
  await walkTheHistory(audience);
  // While a third side is left, the battle would go on.
  if (plot.side === "Red") await gm.order({ type: "editShip", ship: "hawk", changes: { status: "struck" } });
  audience.note("the end", [gm.view().report, phone.view().report, await gm.connection.chronicle()]);
  audience.leave();
  return audience.transcript;
}

const SECRETS = /(Lur[ki]|Mallory|987654|ambush).{0,60}/;
const UNLESS_SEEN = /(lurker|Green|Hulk).{0,60}/;

/** A player aboard a ship that the party has seen is no secret, and changes what the display shows. */
const CASES = ORIGINS.flatMap((origin) => PLAYERS.map((playedBy) => ({ origin, playedBy }))).filter(
  ({ origin, playedBy }) => origin !== "a submersible that dives" || playedBy !== "a player",
);

it.each(CASES)(
  "the party learns the same with and without a ship: $origin, played by $playedBy",
  async (given) => {
    const secrets = given.origin === "a submersible that dives" ? [SECRETS] : [SECRETS, UNLESS_SEEN];
    await fc.assert(
      fc.asyncProperty(plots, async (rest) => {
        const plot = { ...rest, ...given };
        const transcript = await transcriptOf(plot, true);
        for (const [what, content] of transcript)
          for (const secret of secrets)
            expect(secret.exec(JSON.stringify(content))?.[0], what).toBeUndefined();
        expectSame(
          transcript.filter(([what]) => what !== "meanwhile"),
          await transcriptOf(plot, false),
        );
      }),
      {
        seed: CASES.indexOf(given),
        numRuns: 1,
        unbiased: true,
        endOnFailure: true,
      },
    );
  },
);
