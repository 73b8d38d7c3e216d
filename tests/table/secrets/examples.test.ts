import { expect, it } from "vitest";
import { logText } from "../../../src/table";
import { battle, hawk, marrow, party, START, TO_ACTION } from "../../support/battles";
import { gathered } from "../gathered";

const lurker = (changes: object = {}) =>
  marrow({
    id: "lurker",
    name: "Lurker",
    side: "Green",
    at: [-200, 0],
    hidden: true,
    design: { name: "Hulk", class: 0, hull: 9, speed: 0 },
    ...changes,
  });

it("the display doesn't take the enemy's side when hers is the first player to join", async () => {
  const { gm, player, display } = gathered(battle([hawk(), marrow(), lurker({ side: "Red" })]));
  await gm.ask({ type: "settings", settings: { openShips: ["marrow"] } });
  await player({ ship: "marrow", stations: ["helm"] });
  expect(
    display()
      .view()
      .ships.map(({ name, hullText }) => `${name} ${hullText}`),
  ).toEqual(["Hawk sound", "Marrow sound"]);
});

it.each([
  [{ type: "addModifier", modifier: { name: "Ward", on: "attack", bonus: 5 } }, "Ward"],
  [{ type: "setExhaustion", level: 2 }, "exhaustion 2"],
  [{ type: "setFailure", system: "helm", severity: "failed" }, "helm failed"],
  [{ type: "editShip", changes: { heated: ["port"] } }, "with heated shot"],
  [{ type: "task", task: "load", section: "battery:port" }, "with heated shot"],
])("the log keeps an enemy's secret, even when her numbers are open: %j", async (command, secret) => {
  const design = {
    name: "Brig",
    hull: 125,
    speed: 8,
    batteries: [{ mount: "port", damage: "1d6", heatedShot: true }],
  };
  const commands = [...TO_ACTION, { type: "endTurn", ship: "hawk" }, { ...command, ship: "marrow" }];
  const { gm, display } = gathered(
    battle([hawk(), marrow({ design })], commands, { rules: { preset: "full" } }),
  );
  await gm.ask({ type: "settings", settings: { enemyDetail: "exact" } });
  expect(JSON.stringify(gm.view().log)).toContain(secret);
  expect(JSON.stringify(display().view().log)).not.toContain(secret);
});

it("a shared screen offers no reroll of a hidden ship's dice", async () => {
  const evades = { type: "sail", ship: "marrow", path: "F", maneuver: "evade" };
  const { gm } = gathered(
    battle([hawk(), marrow({ hidden: true })], [START, { type: "hold", ship: "hawk" }, evades]),
  );
  expect(gm.view().history.canReroll).toBe(true);
  await gm.ask({ type: "seat", seating: { sharedScreen: true } });
  expect(gm.view().history.canReroll).toBe(false);
});

it("the mark where a submersible hid is gone once she has been found", async () => {
  const design = { name: "Eel", kind: "submersible", hull: 100, speed: 6 };
  const hides = { type: "sail", ship: "marrow", path: "F", level: -1, hide: true };
  const { gm, display } = gathered(
    battle([hawk(), marrow({ at: [20, 0], design })], [START, { type: "hold", ship: "hawk" }, hides]),
  );
  const screen = display();
  expect(screen.view().lastSeen).toHaveLength(1);
  await gm.order({ type: "setHidden", ship: "marrow", hidden: false });
  await gm.order({ type: "removeShip", ship: "marrow" });
  expect(screen.view().lastSeen).toEqual([]);
});

const SHARE = { type: "seat", seating: { sharedScreen: true } } as const;
const HIDE = { type: "setHidden", ship: "marrow", hidden: true } as const;

it("a ship that was seen in play is remembered as she was, without what the GM did just before hiding her", async () => {
  const edits = [
    { type: "place", ship: "marrow", at: [9, 9] },
    { type: "editShip", ship: "marrow", changes: { name: "Wraith" } },
  ];
  const { gm, display } = gathered(battle([hawk(), marrow()], [...TO_ACTION, ...edits, HIDE]));
  expect(
    display()
      .view()
      .log.map(({ text }) => text),
  ).toEqual(["Round 1", "Initiative: Hawk 4, Marrow 23", "Hawk moves 2 hexes", "Marrow moves 2 hexes"]);
  await gm.ask(SHARE);
  const drawnAt = async (step: number) =>
    (await gm.connection.lookBack(step)).view.ships.map(({ name }) => name);
  expect([await drawnAt(2), await drawnAt(3)]).toEqual([["Hawk", "Marrow"], ["Hawk"]]);
});

it("a ship that moved before the party did, and was then hidden, was never there", () => {
  const commands = [
    { type: "startRound", rolls: { initiative: [20, 1] } },
    { type: "hold", ship: "marrow" },
    HIDE,
  ];
  const { display } = gathered(battle([hawk(), marrow()], commands));
  expect(
    display()
      .view()
      .log.map(({ text }) => text),
  ).toEqual(["Round 1", "Initiative: Hawk 23"]);
});

it("a tie with a ship that the GM then hid leaves no roll-off in the log", () => {
  const { gm, display } = gathered(
    battle([hawk(), marrow()], [{ type: "startRound", rolls: { initiative: [9, 9, 3, 4] } }, HIDE]),
  );
  expect(logText(gm.view().log)).toContain("Hawk, Initiative tie");
  expect(logText(display().view().log)).not.toContain("tie");
});

it("Undo on a shared screen takes back the party's step, and keeps what the GM has hidden since", async () => {
  const { gm, table, played } = gathered(
    battle([hawk(), marrow(), lurker({ hidden: false })], [START, { type: "setWind", from: "N" }]),
  );
  await gm.order({ ...HIDE, ship: "lurker" });
  await gm.ask(SHARE);
  expect(gm.view().history).toMatchObject({ steps: 2, undo: "change of wind" });
  await gm.ask({ type: "undo" });
  expect(played()).toEqual(["startRound", "setHidden"]);
  expect(table.game.record.state).toMatchObject({ wind: { from: "S" }, ships: [{}, {}, { hidden: true }] });
  await gm.ask({ type: "redo" });
  expect(played()).toEqual(["startRound", "setHidden", "setWind"]);
});

it("the GM's own Undo brings a hidden ship back into the party's log", async () => {
  const { gm, display } = gathered(battle([hawk(), marrow()], [START, HIDE]));
  const screen = display();
  await gm.ask({ type: "undo" });
  expect(screen.view().log.at(-1)?.text).toBe("Initiative: Hawk 4, Marrow 23");
});

it("a player who rolls for a hidden ship is awaited only on their own phone and the GM's screen", async () => {
  const { gm, player, display } = gathered(battle([hawk(party()), marrow(), lurker()]));
  const [phone, rival, screen] = [await player("ada"), await player("bram", "Mallory"), display()];
  const assignment = { ship: "lurker", character: null, stations: ["helm" as const] };
  await gm.ask({ type: "seatPlayer", player: rival.view().station?.player.id ?? "", assignment });
  await rival.ask({ type: "ownDice", real: true });
  const heard = phone.heard.length + screen.heard.length;
  await gm.order({ type: "startRound" });
  expect([gm.view().waitingFor, rival.view().waitingFor]).toEqual([["Mallory"], ["Mallory"]]);
  expect(phone.heard.length + screen.heard.length).toBe(heard);
});

it("a shared screen doesn't ask for the dice of a reinforcement that arrives hidden", async () => {
  const late = lurker({ arrives: 2, realDice: true });
  const turns = ["hawk", "marrow"].map((ship) => ({ type: "endTurn", ship }));
  const { gm } = gathered(battle([hawk(), marrow(), late], [...TO_ACTION, ...turns]));
  await gm.ask(SHARE);
  await gm.order({ type: "startRound" });
  expect(gm.view()).toMatchObject({ round: 2, question: null });
});
