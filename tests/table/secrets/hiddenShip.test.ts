import fc from "fast-check";
import { expect, it } from "vitest";
import { STOCK } from "../../../src/content";
import { actingShip, findShip, type Command } from "../../../src/engine";
import { battleFrom, type BattleInput } from "../../../src/formats";
import type { News, Table } from "../../../src/table";
import { waitingOn } from "../../../src/table/game";
import { battle, hawk, marrow } from "../../support/battles";
import { PIXEL } from "../../support/pictures";
import { between, oneOf } from "../../support/random/arbitraries";
import { audienceAt, expectSame, helmsman, RULES, type Audience } from "./audience";

const BEATS = 9;
const ship = "lurker";

const ORIGINS = [
  "hidden in the scenario",
  "hidden once the battle is open",
  "added hidden",
  "added in sight, and then hidden",
  "a hidden reinforcement",
  "a submersible that dives",
] as const;

const PLAYERS = ["the bot", "the GM", "a player"] as const;

/** What the GM may do to her, before or after she is hidden. */
const EDITS = {
  renamed: [{ type: "editShip", ship, changes: { name: "Lurker II", ac: 19 } }],
  placed: [{ type: "place", ship, at: [-190, 3] }],
  damaged: [{ type: "damage", ship, amount: 7 }],
  modified: [{ type: "addModifier", ship, modifier: { name: "Lurking", on: "d20", bonus: 1, rounds: 3 } }],
  "struck by lightning": [
    {
      type: "improvise",
      action: { name: "Lurid bolt", roll: { kind: "save", ability: "dex", dc: 12, half: false } },
      targets: [{ ship }],
    },
    { type: "reroll" },
  ],
} satisfies Record<string, (Command | { type: "reroll" })[]>;

const edits = fc.subarray(Object.keys(EDITS) as (keyof typeof EDITS)[], { maxLength: 3 });

const plots = fc.record({
  seed: between(987_654_000, 987_654_999),
  rules: RULES,
  side: oneOf(["Red", "Green"]),
  partyRollsDice: fc.boolean(),
  sharedFrom: between(0, BEATS),
  appearsAt: between(0, 4),
  editsAtFirst: edits,
  laterAt: between(5, BEATS - 1),
  editsLater: edits,
  fate: oneOf(["stays", "stays", "is shown, moved and hidden again", "is removed"]),
});

type Plot = (typeof plots extends fc.Arbitrary<infer T> ? T : never) & (typeof CASES)[number];

/** She lies far off and has no guns, so that she never has cause to show herself. */
const lurker = ({ origin, side, playedBy }: Plot) => ({
  id: ship,
  name: origin === "a submersible that dives" ? "Eel" : "Lurker",
  side,
  at: [-200, 0],
  facing: "N",
  design: {
    name: "Hulk",
    hull: 90,
    speed: 0,
    boats: 10,
    crew: { min: 2, max: 40 },
    ...(origin === "a submersible that dives" && { kind: "submersible", speed: 1 }),
  },
  hidden: origin.includes("hidden in") || origin.includes("a hidden") || origin === "added hidden",
  control: playedBy === "the bot" ? "automatic" : "manual",
  realDice: playedBy === "the GM",
  token: PIXEL,
  ...(origin === "a hidden reinforcement" && { arrives: 2 }),
});

function opening(plot: Plot, withHer: boolean) {
  const { origin, seed, rules, partyRollsDice } = plot;
  const ships = [hawk(helmsman(partyRollsDice)), marrow({ control: "automatic" })];
  const settings = { seed, rules, notes: "An ambush." };
  if (origin !== "a submersible that dives")
    return battle(withHer && !origin.startsWith("added") ? [...ships, lurker(plot)] : ships, [], settings);
  // The party sees her dive either way. Without her, she is then taken off the board.
  const initiative = rules.turnOrder === "phased" ? [18, 12, 1] : [1, 2, 3, 20];
  const commands = [
    { type: "startRound", rolls: { initiative } },
    { type: "sail", ship, path: "F", level: -1, hide: true },
    { type: withHer ? "endTurn" : "removeShip", ship },
  ];
  const endsByItself = withHer && rules.turnOrder === "phased";
  return battle([...ships, lurker(plot)], endsByItself ? commands.slice(0, -1) : commands, settings);
}

/** She may be yet to arrive, or the bot may have fled with her. */
const isThere = ({ game }: Table) => findShip(game.record.state, ship)?.status === "active";

async function edit({ gm, table }: Audience, names: Plot["editsLater"]) {
  if (!isThere(table)) return;
  for (const command of names.flatMap((name) => EDITS[name] as Command[])) {
    await gm.order(command);
    while (table.game.record.unfinished) await gm.ask({ type: "rollTheRest", answers: [] });
  }
}

async function bringOn(audience: Audience, plot: Plot) {
  const { gm } = audience;
  const { hidden, control, realDice } = lurker(plot);
  if (plot.origin.startsWith("added")) {
    const [, setup] = battleFrom(battle([hawk(), lurker(plot)]) as BattleInput, STOCK).scenario.ships;
    if (setup) await gm.order({ type: "addShip", setup });
    await gm.ask({ type: "realDice", roller: { ship }, real: realDice });
  }
  await edit(audience, plot.editsAtFirst);
  if (!hidden && plot.origin !== "a submersible that dives")
    await gm.order({ type: "setHidden", ship, hidden: true });
  await gm.ask({ type: "control", ship, control: control as "manual" });
}

async function meetHerFate(audience: Audience, { editsLater, fate }: Plot) {
  const { gm, table } = audience;
  await edit(audience, editsLater);
  if (fate === "stays" || !isThere(table)) return;
  if (fate === "is removed") return gm.order({ type: "removeShip", ship });
  await gm.order({ type: "setHidden", ship, hidden: false });
  await gm.order({ type: "place", ship, at: [-180, 0] });
  await gm.order({ type: "setHidden", ship, hidden: true });
}

/** Her dice and her turns, and those of the boat that she lowers. The party can't be told whom they wait for. */
async function playHer({ gm, table, phone, note }: Audience) {
  const isHers = (id = "") => id.startsWith(ship);
  for (;;) {
    const { state } = table.game.record;
    const question = waitingOn(table.game)?.question;
    const acting = actingShip(state)?.id ?? "";
    const isAsked = question?.type === "rolls" && question.rolls.some(({ roller }) => isHers(roller.ship));
    if (question ? !isAsked || phone.view().question : !isHers(acting)) return;
    if (findShip(state, ship)?.hidden)
      note("meanwhile", [phone.view(), gm.view().seating.sharedScreen && gm.view()]);
    if (question) await gm.ask({ type: "rollTheRest", answers: [] });
    else {
      const launch: Command = { type: "task", ship: acting, task: "launchBoat", rolls: { check: [20] } };
      const work: Command[] = state.ships.length === 3 ? [launch, { type: "speech", ship: acting }] : [];
      const replies = await Promise.all(
        work.map((command) => gm.connection.send(gm.envelope({ type: "command", command }))),
      );
      if (!replies.some(({ done }) => done)) await gm.order({ type: "endTurn", ship: acting });
    }
  }
}

/** While a person plays her, what the party would have heard at once may come in parts. */
const told = (news: News[]) =>
  news.flatMap((each) => (each.type === "update" ? [...each.cues, ...each.entries] : []));

async function transcriptOf(plot: Plot, withHer: boolean) {
  const audience = await audienceAt(opening(plot, withHer));
  const { gm, table, note, news, behindTheScreen } = audience;
  const noteNews = () =>
    note(
      "news",
      plot.playedBy === "the bot"
        ? news()
        : news().map((all) =>
            told(all)
              .map((each) => JSON.stringify(each))
              .sort(),
          ),
    );
  const appearsAt = plot.origin === "hidden once the battle is open" ? plot.appearsAt % 2 : plot.appearsAt;
  const startsInSight = plot.origin === "hidden once the battle is open";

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
      // A screen that is on while she is set up in sight can't help but see her.
      news();
    }
    if (beat === plot.laterAt) {
      await behindTheScreen(async () => withHer && meetHerFate(audience, plot));
      if (plot.fate === "is shown, moved and hidden again") news();
    }
    if (!startsInSight || beat >= appearsAt) {
      noteNews();
      await audience.noteScreens();
    }
    await audience.playOn();
    if (!startsInSight || beat >= appearsAt) await playHer(audience);
  }
  await audience.share(true);
  await audience.noteLatecomers([ship]);
  await audience.notePast();
  for (const type of ["undo", "undo", "undo", "redo"] as const) {
    if (gm.view().history[type] !== null) await gm.ask({ type });
    note(type, gm.view().history);
    await audience.noteScreens();
  }
  note("the timeline after an undo", await gm.connection.timeline());
  // While a third side is left, the battle goes on.
  if (plot.side === "Red") await gm.order({ type: "editShip", ship: "hawk", changes: { status: "struck" } });
  note("the end", [gm.view().report, audience.phone.view().report, await gm.connection.chronicle()]);
  audience.leave();
  return audience.transcript;
}

/** Mallory joins either way, and stays only if there is a hidden ship to crew. */
async function seatRival({ gm, table, player }: Audience) {
  const rival = await player({ stations: ["carpenter"] }, "Mallory");
  const id = rival.view().station?.player.id ?? "";
  if (!findShip(table.game.record.state, ship)) return gm.ask({ type: "removePlayer", player: id });
  await gm.ask({ type: "customs", customs: { openShips: [ship] } });
  await gm.ask({
    type: "seatPlayer",
    player: id,
    berth: { ship, character: null, stations: ["helm", "captain"] },
  });
  await rival.ask({ type: "ownDice", real: true });
  rival.close();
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
        seed: CASES.indexOf(given) + Number(process.env.S ?? 0),
        numRuns: Number(process.env.N ?? 1),
        unbiased: true,
        endOnFailure: true,
      },
    );
  },
);
