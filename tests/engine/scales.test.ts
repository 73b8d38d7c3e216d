import { describe, expect, it } from "vitest";
import { converted, formulaText, parseFormula } from "../../src/engine";
import { engagement } from "../support/duel";
import { full, guns, SERPENT, ship } from "../support/fleet";
import { shot } from "../support/orders";

describe("a shot across scales", () => {
  it("is multiplied first, and the formulas of fire and flood then go by the points that she took", () => {
    const shark = { scale: "character", hull: 200, state: { hull: 60 } } as const;
    const battle = engagement({ hawk: { state: { heated: ["starboard"] } }, shark }, full());
    battle.play(shot({ rolls: { attack: [15], damage: [3], save: [2, 2, 2] } }));
    expect(battle.told("tested").map(({ against }) => against?.value)).toEqual([13, 15, 15]);
    expect([battle.ship("shark").hull, battle.fires("shark"), battle.crew("shark")]).toEqual([
      30,
      { hull: 3 },
      [100, 85, 100],
    ]);
  });
});

describe("a design converted", () => {
  const brig = ship("hawk", {
    threshold: 4,
    helm: 0,
    batteries: [guns("port", { damage: "2d6 + 1" })],
  }).design;

  it("to character scale has twice the points, AC 15 and d10s", () => {
    expect(converted(brig, "character")).toMatchObject({
      ...{ scale: "character", ac: 15, hull: 200, sails: 100, helm: 0, threshold: 10, speed: 6 },
      batteries: [{ guns: 3, hp: 100, damage: parseFormula("3d10 + 2") }],
    });
  });

  it("and back again is as it was, with AC 10 + Dexterity", () => {
    expect(converted(converted(brig, "character"), "ship")).toEqual(brig);
  });

  it.each([
    ["3d10", "2d6"],
    ["1d4", "1d6"],
    ["8", "4"],
    ["2d10 - 1", "2d6"],
  ])("to ship scale turns %s into %s", (damage, expected) => {
    const { design } = ship("hawk", { scale: "character", batteries: [guns("port", { damage })] });
    expect(converted(design, "ship").batteries.map((battery) => formulaText(battery.damage))).toEqual([
      expected,
    ]);
  });

  it("keeps a point in every pool that it had", () => {
    const { design } = ship("hawk", { scale: "character", hull: 1, sails: 1, helm: 1 });
    expect(converted(design, "ship")).toMatchObject({ hull: 1, sails: 1, helm: 1 });
  });

  it("is unchanged if it is a creature, or already in that scale", () => {
    const serpent = ship("shark", SERPENT).design;
    expect([converted(serpent, "ship"), converted(brig, "ship")]).toEqual([serpent, brig]);
  });
});
