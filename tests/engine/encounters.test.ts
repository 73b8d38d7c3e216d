import { describe, expect, it } from "vitest";
import { applyNext, attempt, beginBattle, outcomeOf, seenBy, type Objective } from "../../src/engine";
import type { Scenario, Status } from "../../src/engine";
import { ScriptedBattle } from "../support/duel";
import { scenario, SERPENT, ship, type Fleet } from "../support/fleet";

const planned = (plans: Partial<Scenario>, fleet?: Fleet) =>
  new ScriptedBattle(beginBattle({ ...scenario(fleet), ...plans }));

const BLUE = { side: "blue", secret: false };
const REACH: Objective = { ...BLUE, type: "reach", at: [0, -4], radius: 1 };
const SURVIVE: Objective = { ...BLUE, type: "survive", rounds: 2 };
const TAKE: Objective = { ...BLUE, type: "take", ship: "shark" };
const ESCORT: Fleet = { escort: { at: [9, 0] } };
const CONSORT: Fleet = { consort: { side: "blue", at: [-5, 0] } };

const making = (battle: ScriptedBattle, id: string, status: Status) =>
  battle.play({ type: "editShip", ship: id, changes: { status } });

describe("reaching an area", () => {
  it.each([
    ["FF", null],
    ["FFF", { winner: "blue", objective: REACH }],
    ["FFFFFF", null],
  ])("takes a move that ends in it: %s", (path, outcome) => {
    const battle = planned({ objectives: [REACH] }).startRound();
    battle.play({ type: "sail", ship: "hawk", path });
    expect(outcomeOf(battle.state)).toEqual(outcome);
    expect(battle.told("decided")).toEqual(outcome ? [{ type: "decided", ...outcome }] : []);
  });

  it("stays won when she sails on", () => {
    const battle = planned({ objectives: [REACH] }).startRound();
    battle
      .play({ type: "sail", ship: "hawk", path: "FFF" })
      .play({ type: "place", ship: "hawk", at: [9, 9] });
    expect(outcomeOf(battle.state)?.winner).toBe("blue");
  });

  it("is for the ship that is named, and is lost with her", () => {
    const objective = { ...REACH, ship: "consort" };
    const battle = planned({ objectives: [objective] }, CONSORT).startRound();
    expect(outcomeOf(battle.play({ type: "sail", ship: "hawk", path: "FFF" }).state)).toBeNull();
    expect(outcomeOf(making(battle, "consort", "struck").state)).toEqual({ winner: "red", objective });
  });
});

describe("surviving", () => {
  it("is met as the last round ends", () => {
    const battle = planned({ objectives: [SURVIVE] }).startRound();
    expect(outcomeOf(battle.nextRound("shark", "action").state)).toBeNull();
    expect(outcomeOf(battle.finishRound().state)).toEqual({ winner: "blue", objective: SURVIVE });
  });

  it.each([
    ["fled", "blue"],
    ["struck", "red"],
  ] as const)("by a ship that has %s goes to %s", (status, winner) => {
    const battle = planned({ objectives: [SURVIVE] }).startRound();
    expect(outcomeOf(making(battle, "hawk", status).state)?.winner).toBe(winner);
  });
});

describe("taking a ship", () => {
  it.each([
    ["struck", "blue"],
    ["captured", "blue"],
    ["disabled", undefined],
    ["sinking", "red"],
    ["fled", "red"],
  ] as const)("that is %s goes to %s", (status, winner) => {
    const battle = planned({ objectives: [TAKE] }, ESCORT).startRound();
    expect(outcomeOf(making(battle, "shark", status).state)?.winner).toBe(winner);
  });

  it("is done by coming alongside her once she is disabled", () => {
    const battle = planned({ objectives: [TAKE] }, { ...ESCORT, shark: { at: [0, -3] } }).startRound();
    making(battle, "shark", "disabled").play({ type: "sail", ship: "hawk", path: "FF" });
    expect(outcomeOf(battle.state)).toEqual({ winner: "blue", objective: TAKE });
  });

  it("wins nobody the battle if the last enemy is sunk instead", () => {
    const battle = making(planned({ objectives: [TAKE] }).startRound(), "shark", "sunk");
    expect(outcomeOf(battle.state)).toEqual({ winner: null, objective: TAKE });
  });

  it("can be lost while another objective is still open", () => {
    const battle = planned({ objectives: [TAKE, REACH] }, ESCORT).startRound();
    expect(outcomeOf(making(battle, "shark", "sunk").state)).toBeNull();
  });

  it("is called off if the GM removes her", () => {
    const battle = planned({ objectives: [TAKE] }, ESCORT).play({ type: "removeShip", ship: "shark" });
    expect([battle.state.objectives, outcomeOf(battle.state)]).toEqual([[], null]);
  });
});

it.each<[Objective, RegExp]>([
  [{ ...REACH, side: "green" }, /No ship is on the side/],
  [{ ...REACH, ship: "shark" }, /Shark is not on the side/],
  [{ ...TAKE, ship: "hawk" }, /on that side already/],
  [{ ...TAKE, ship: "ghost" }, /no ship "ghost"/],
  [{ ...TAKE, ship: "worm" }, /creature/],
])("an objective that makes no sense is refused: %j", (objective, reason) => {
  const begin = () => planned({ objectives: [objective] }, { worm: { ...SERPENT, at: [9, 9] } });
  expect(attempt(begin)).toMatchObject({ message: expect.stringMatching(reason) as string });
});

describe("what is planned for a round", () => {
  const awaiting = (late: Fleet[string] = {}) =>
    planned({
      ships: [...scenario().ships, { ...ship("late", { at: [8, 0], ...late }), arrives: 2 }],
      windShifts: [{ round: 2, from: "N" }],
    }).startRound();

  it("happens as it begins, in time for initiative", () => {
    const battle = awaiting().finishRound();
    expect([battle.state.ships.length, battle.state.wind.from]).toEqual([2, "SW"]);
    battle.play({ type: "startRound", rolls: { initiative: [10, 15, 2] } });
    expect(battle.events.slice(0, 3).map(({ type }) => type)).toEqual([
      "roundStarted",
      "windChanged",
      "arrived",
    ]);
    expect([battle.turn, battle.state.wind]).toEqual(["late helm", { from: "N", strength: "moderate" }]);
    expect(battle.state).toMatchObject({ reinforcements: [], windShifts: [] });
  });

  it("puts a ship whose hex is taken in the next one", () => {
    const battle = awaiting({ at: [0, 0] }).finishRound();
    battle.play({ type: "startRound", rolls: { initiative: [10, 15, 2] } });
    expect(battle.ship("late").at).toEqual([-1, 0]);
  });

  it("keeps a side in the fight", () => {
    expect(outcomeOf(making(awaiting(), "shark", "sunk").state)).toBeNull();
  });

  it("is seen by no side", () => {
    for (const side of ["blue", "red"])
      expect(seenBy(awaiting().state, side)).toMatchObject({ reinforcements: [], windShifts: [] });
  });

  it("gives a reinforcement new dice in a reroll", () => {
    const before = awaiting().finishRound().state;
    const first = applyNext(before, null, { type: "startRound" });
    if (first.status !== "played" || first.command.type === "reroll") throw new Error("No round began.");
    const again = applyNext(first.battle, { before, command: first.command }, { type: "reroll" });
    expect(again.status === "played" && again.battle.ships[2]?.dice).not.toEqual(first.battle.ships[2]?.dice);
  });
});
