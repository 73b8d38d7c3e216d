import { describe, expect, it } from "vitest";
import { logText } from "../../src/table";
import { battle, hawk, marrow, START, TO_ACTION } from "../support/battles";
import { seated } from "./seated";

const END_ROUND = [
  { type: "endTurn", ship: "hawk" },
  { type: "endTurn", ship: "marrow" },
];

describe("the crew's orders", () => {
  it("plan the guns for the hands that the tasks leave", async () => {
    const { connection } = seated(battle([hawk(), marrow()], TO_ACTION));
    const cover = (groups: number[]) =>
      connection.guns(groups.map((group) => ({ task: "takeCover", group })));
    expect((await cover([1, 2]))?.plan).toMatchObject([{ type: "broadside", arc: "starboard" }]);
    expect(await cover([1, 2, 3])).toMatchObject({
      plan: [],
      options: [],
      idle: [{}, { reason: "Starboard cannon has no group to work it." }],
    });
    expect(await cover([1, 1])).toBeNull();
  });

  it.each([
    [{}, ["Fight fire", "Shore and bail", "Trim sails"]],
    [{ fire: false }, ["Shore and bail", "Trim sails"]],
    [{ flooding: false, seamanship: false }, ["Fight fire"]],
  ])("offer only the tasks of the rules in play: %j", (rules, offered) => {
    const { view } = seated(battle([hawk(), marrow()], TO_ACTION, { rules }));
    const names = view().turn?.action?.crew?.groups[0]?.offers.map(({ name }) => name);
    expect(names?.filter((name) => /fire|Shore|Trim/.test(name))).toEqual(offered);
  });

  it("are not there under age-of-sail, and nor is a deck plan", () => {
    const { view } = seated(battle([hawk(), marrow()], TO_ACTION, { rules: { preset: "age-of-sail" } }));
    expect([view().turn?.action?.crew, view().ships[0]?.deck]).toEqual([null, null]);
  });
});

it("reports the round's water and fire together", () => {
  const ships = [hawk({ state: { leaks: 1 } }), marrow()];
  const alight = { type: "editShip", ship: "marrow", changes: { fires: { sails: 2 } } };
  const next = { type: "startRound", rolls: { burn: [7], fire: [4] } };
  const { view } = seated(battle(ships, [...TO_ACTION, alight, ...END_ROUND, next]));
  expect(logText(view().tidings)).toBe(
    [
      "  The water in Hawk rises to stage 1",
      "  Fire burns in Marrow's sails, at intensity 2",
      "      Burning (sails): 2d6 7 (typed) = 7",
      "      Marrow's sails take 7 fire damage: 55 left",
      "      The fire's course (sails): 1d4 4 (typed) = 4",
      "      The fire in Marrow's sails grows to intensity 3\n",
    ].join("\n"),
  );
});

it("keeps a save that succeeded with the shot that called for it", async () => {
  const shots = {
    type: "fire",
    ship: "hawk",
    battery: "starboard",
    target: "marrow",
    guns: 2,
    rolls: { attack: [15, 2], damage: [4], save: [20] },
  };
  const { connection } = seated(battle([hawk(), marrow({ state: { hull: 30 } })], [...TO_ACTION, shots]));
  expect(logText(await connection.log())).toMatch(/against flooding: d20 20.*\n.*starboard cannon misses/);
});

it("shows the other side neither her leaks, her numbers nor who is below", async () => {
  const state = { sails: 29, leaks: 2, floodStage: 1, crew: [47, 83, 91] };
  const { ask, view } = seated(battle([hawk(), marrow({ state })], [START]));
  await ask({ type: "seat", seating: { sharedScreen: true } });
  const [, enemy] = view().ships;
  expect(enemy?.deck).toMatchObject({ hold: { stage: 1, leaks: 0 }, groups: [{ number: 1, share: 0.5 }] });
  expect(JSON.stringify(enemy)).not.toMatch(/29|47|83|91|2 leaks/);
});

it("skips the helm turn of a ship that is made fast", async () => {
  const { settle, view } = seated(battle([hawk({ state: { mooring: "anchor" } }), marrow()], [START]));
  await settle();
  expect(view()).toMatchObject({ acting: "marrow", phase: "helm" });
});

it("gives a boat to whoever commands her ship", async () => {
  const { order, view } = seated(battle([hawk({ control: "suggest" }), marrow()], TO_ACTION));
  await order({ type: "task", ship: "hawk", task: "launchBoat", rolls: { check: [20] } });
  expect(view().ships[2]).toMatchObject({ name: "Hawk's boat", control: "suggest" });
});
