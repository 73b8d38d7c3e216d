// The ways that a hidden ship comes to be, and all that is done with her.
import fc from "fast-check";
import { STOCK } from "../../../src/content";
import { actingShip, findShip, type Command, type Reroll } from "../../../src/engine";
import { battleFrom, type BattleInput } from "../../../src/formats";
import type { Table } from "../../../src/table";
import { waitingOn } from "../../../src/table/game/game";
import { battle, hawk, marrow } from "../../support/battles";
import { PIXEL } from "../../support/pictures";
import { between, oneOf } from "../../support/random/arbitraries";
import { helmsman, RULES, type Audience } from "./audience";

export const BEATS = 9;
export const ship = "lurker";

export const ORIGINS = [
  "hidden in the scenario",
  "hidden once the battle is open",
  "added hidden",
  "added in sight, and then hidden",
  "a hidden reinforcement",
  "a submersible that dives",
] as const;

export const STARTS_IN_SIGHT: Plot["origin"][] = [
  "hidden once the battle is open",
  "added in sight, and then hidden",
];

export const PLAYERS = ["the bot", "the GM", "a player"] as const;

/** What the GM may do to her, before or after she is hidden. */
const EDITS = {
  renamed: [{ type: "editShip", ship, changes: { name: "Lurker II", ac: 19 } }],
  placed: [{ type: "place", ship, at: [-68, 3] }],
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
} satisfies Record<string, (Command | Reroll)[]>;

const edits = fc.subarray(Object.keys(EDITS) as (keyof typeof EDITS)[], { maxLength: 3 });

export const plots = fc.record({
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

export type Plot = (typeof plots extends fc.Arbitrary<infer T> ? T : never) & {
  origin: (typeof ORIGINS)[number];
  playedBy: (typeof PLAYERS)[number];
};

/** She lies far off and has no guns, so that she never has cause to show herself. */
const lurker = ({ origin, side, playedBy }: Plot) => ({
  id: ship,
  name: origin === "a submersible that dives" ? "Eel" : "Lurker",
  side,
  at: [-70, 0],
  facing: "N",
  design: {
    name: "Hulk",
    hull: 90,
    speed: 0,
    boats: 10,
    crew: { min: 2, max: 40 },
    ...(origin === "a submersible that dives" && { kind: "submersible", speed: 1 }),
  },
  hidden: !STARTS_IN_SIGHT.includes(origin) && origin !== "a submersible that dives",
  control: playedBy === "the bot" ? ("automatic" as const) : ("manual" as const),
  realDice: playedBy === "the GM",
  token: PIXEL,
  ...(origin === "a hidden reinforcement" && { arrives: 2 }),
});

export function opening(plot: Plot, withHer: boolean) {
  const { origin, seed, rules, partyRollsDice } = plot;
  // Neither may be beaten, since a battle that goes on does tell that somebody is left.
  const design = { ...hawk().design, hull: 900 };
  const ships = [hawk({ ...helmsman(partyRollsDice), design }), marrow({ control: "automatic", design })];
  const settings = { seed, rules: { ...rules, fleeAt: 100 }, notes: "An ambush." };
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

/** She may be yet to arrive. */
const isThere = ({ game }: Table) => findShip(game.record.state, ship) !== undefined;

async function edit({ gm, table }: Audience, names: Plot["editsLater"]) {
  if (!isThere(table)) return;
  for (const command of names.flatMap((name) => EDITS[name] as Command[])) {
    await gm.order(command);
    while (table.game.record.unfinished) await gm.ask({ type: "rollTheRest", answers: [] });
  }
}

export async function bringOn(audience: Audience, plot: Plot) {
  const { gm } = audience;
  const { control, realDice } = lurker(plot);
  if (plot.origin.startsWith("added")) {
    const [, setup] = battleFrom(battle([hawk(), lurker(plot)]) as BattleInput, STOCK).scenario.ships;
    if (setup) await gm.order({ type: "addShip", setup });
    await gm.ask({ type: "realDice", roller: { ship }, real: realDice });
  }
  await edit(audience, plot.editsAtFirst);
  if (STARTS_IN_SIGHT.includes(plot.origin)) await gm.order({ type: "setHidden", ship, hidden: true });
  await gm.ask({ type: "control", ship, control });
}

export async function meetHerFate(audience: Audience, { editsLater, fate }: Plot) {
  const { gm, table } = audience;
  await edit(audience, editsLater);
  if (fate === "stays" || !isThere(table)) return;
  if (fate === "is removed") return gm.order({ type: "removeShip", ship });
  await gm.order({ type: "setHidden", ship, hidden: false });
  await gm.order({ type: "place", ship, at: [-66, 0] });
  await gm.order({ type: "setHidden", ship, hidden: true });
}

/** Her dice and her turns, and those of the boat that she lowers. The party can't be told whom they wait for. */
export async function playHer({ gm, table, phone, note }: Audience) {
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
      const launch: Command = { type: "task", ship: acting, task: "launchBoat" };
      const work: Command[] = state.ships.length === 3 ? [launch, { type: "speech", ship: acting }] : [];
      const replies = await Promise.all(
        work.map((command) => gm.connection.send(gm.envelope({ type: "command", command }))),
      );
      if (!replies.some(({ done }) => done)) await gm.order({ type: "endTurn", ship: acting });
    }
  }
}

/** Mallory joins either way, and stays only if there is a hidden ship to crew. */
export async function seatRival({ gm, table, player }: Audience) {
  const rival = await player({ stations: ["carpenter"] }, "Mallory");
  const id = rival.view().station?.player.id ?? "";
  if (!isThere(table)) return gm.ask({ type: "removePlayer", player: id });
  await gm.ask({ type: "settings", settings: { openShips: [ship] } });
  await gm.ask({
    type: "seatPlayer",
    player: id,
    assignment: { ship, character: null, stations: ["helm", "captain"] },
  });
  await rival.ask({ type: "ownDice", real: true });
  rival.close();
}
