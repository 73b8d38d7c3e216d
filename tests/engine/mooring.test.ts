import { describe, expect, it } from "vitest";
import { movesOf, type Ground } from "../../src/engine";
import { engagement } from "../support/duel";
import { full, type ShipOptions } from "../support/fleet";
import { sail, shot, task } from "../support/orders";

const beside = (ground: Ground, hawk: ShipOptions = {}) =>
  engagement({ hawk }, full({ terrain: { [ground]: [[-1, 0]] } }));

describe("a ship at anchor", () => {
  const anchored = (shark: ShipOptions = {}) => engagement({ shark }, full()).play(task("dropAnchor"));

  it("can neither move, pivot, evade nor flee", () => {
    const battle = anchored({ at: [40, 0] }).nextRound("hawk", "helm");
    for (const order of [sail("F"), sail("S"), sail("", { maneuver: "evade" })])
      expect(battle.refusal(order)).toMatch(/at anchor/);
    expect(battle.refusal({ type: "flee", ship: "hawk" })).toMatch(/can't move/);
    expect(movesOf(battle.state, battle.ship("hawk")).map(({ path }) => path)).toEqual([""]);
  });

  it("is a stationary target", () => {
    const reply = shot({ ship: "shark", battery: "port", target: "hawk" });
    expect(anchored().skipTo("shark", "action").odds(reply).shots).toMatchObject([
      { test: { advantages: ["stationary target"] } },
    ]);
  });

  it("sails again once it is weighed", () => {
    const battle = anchored();
    expect(battle.refusal(task("dropAnchor"))).toMatch(/already at anchor/);
    expect(battle.play(task("weighAnchor")).refusal(task("weighAnchor"))).toMatch(/not at anchor/);
    expect(battle.nextRound("hawk", "helm").allows(sail("FF"))).toBe(true);
  });
});

describe("mooring", () => {
  it.each<[Ground, boolean]>([
    ["dock", true],
    ["land", true],
    ["shoal", false],
  ])("to a %s alongside is possible: %s", (ground, possible) => {
    expect(beside(ground).allows(task("moor"))).toBe(possible);
  });

  it("is routine at rest, and DC 10 under way", () => {
    const moorings = [
      beside("dock", { way: 0 }).play(task("moor")),
      beside("dock").play(task("moor", {}, 7)),
      beside("dock").play(task("moor", {}, 6)),
    ].map((battle) => battle.ship("hawk").mooring);
    expect(moorings).toEqual(["shore", "shore", null]);
  });

  it("makes her fast until she casts off", () => {
    const battle = beside("dock", { state: { mooring: "shore" } }).nextRound("hawk", "helm");
    expect(battle.refusal(sail("F"))).toMatch(/moored/);
    battle.skipTo("hawk", "action").play(task("castOff"));
    expect(battle.refusal(task("castOff"))).toMatch(/not moored/);
    expect(battle.nextRound("hawk", "helm").allows(sail("F"))).toBe(true);
  });

  it("ends if she is moved away from the shore", () => {
    const battle = beside("dock", { state: { mooring: "shore" } });
    expect(battle.play({ type: "place", ship: "hawk", at: [5, 5] }).ship("hawk").mooring).toBeNull();
  });
});
