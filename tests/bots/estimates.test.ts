import { describe, expect, it } from "vitest";
import {
  estimateBroadside,
  estimateVolley,
  rehearse,
  sharesOf,
  shipNamed,
  type Rolls,
  type Shot,
} from "../../src/engine";
import { inAction, us, type Position } from "./positions";

const expected = (rolls: Rolls[]) => rolls.reduce((total, { damage, count }) => total + damage * count, 0);

describe.each<[string, Position]>([
  ["at close range", {}],
  ["in the second increment", { foe: { at: [14, -7] } }],
  ["through smoke", { us: { state: { conditions: ["blindingSmoke"] } } }],
  ["against a threshold", { foe: { design: { name: "Ironclad", hull: 100, speed: 4, threshold: 7 } } }],
  ["with one roll for the battery", { rules: { batteryRolls: "one" } }],
])("a bot's estimate %s is what the button shows", (_, position) => {
  const battle = inAction(position);
  const ship = us(battle);
  const shares = sharesOf(
    battle,
    ship,
    ship.design.batteries.filter(({ mount }) => mount === "starboard"),
  );
  const target = { ship: shipNamed(battle, "foe") };
  const shown = (shot: Shot) => rehearse(battle, ship, [shot])[0]?.damage;

  it.each([false, true])("with her next roll spoiled: %s", (spoiled) => {
    ship.effects = spoiled
      ? [{ name: "Taunt", source: "taunt", on: "d20", edge: "disadvantage", until: "used" }]
      : [];
    expect(expected(estimateVolley(battle, ship, shares, target))).toBeCloseTo(
      shown({ type: "fire", battery: "starboard", target: "foe" }),
    );
    expect(expected(estimateBroadside(battle, ship, shares, target, "starboard"))).toBeCloseTo(
      shown({ type: "broadside", arc: "starboard", target: "foe" }),
    );
  });
});
