import { describe, expect, it } from "vitest";
import { batteryName, type Command, type RuleChanges } from "../../src/engine";
import { inOrder } from "../support/duel";
import { guns, person, type ShipOptions } from "../support/fleet";
import { broadside, shot } from "../support/orders";

const begin = (hawk: ShipOptions = {}, rules: RuleChanges = {}, shark: ShipOptions = {}) =>
  inOrder(["hawk", "ada", "shark"], { hawk, shark }, { rules });

const battery = (attack: number[], damage: number[] = []) => shot({ guns: 3, rolls: { attack, damage } });

describe("a battery that fires with one roll", () => {
  it("has no advantage, and adds up the damage of its guns", () => {
    const battle = begin().play(battery([10], [6]));
    expect(battle.told("fired")).toMatchObject([{ how: "gun", guns: 3, result: "hit" }]);
    expect(battle.ship("shark").hull).toBe(100 - 6 - 3 * 3);
  });

  it("misses with every gun at once", () => {
    expect(
      begin()
        .play(battery([9]))
        .refusal(shot()),
    ).toMatch(/already fired/);
  });

  it("meets the threshold as one blow", () => {
    const battle = begin({}, {}, { threshold: 15 }).play(battery([10], [6]));
    expect(battle.ship("shark").hull).toBe(85);
  });

  it("takes one group", () => {
    const battle = begin().play(battery([9]));
    expect(battle.ship("hawk").groups.map(({ acted }) => acted)).toEqual([false, true, false]);
  });

  it("leaves out a named gunner's gun", () => {
    const battle = begin({ characters: [person("ada")], gunners: { ada: "starboard" } });
    expect(battle.odds(shot({ guns: undefined })).shots).toMatchObject([{ guns: 2, chances: [0.55] }]);
  });

  it("rolls apart for the extra shot of a Motivating Command", () => {
    const battle = begin({}, { officers: true })
      .play({ type: "motivate", ship: "hawk", who: "battery:starboard", rolls: { check: [20] } })
      .play(shot({ guns: 4, rolls: { attack: [2, 2] } }));
    expect(battle.told("fired").map(({ guns }) => guns)).toEqual([3, 1]);
  });

  it("is a house rule", () => {
    const battle = begin({}, { batteryRolls: "each" }).play(battery([2, 2, 2]));
    expect(battle.told("fired")).toHaveLength(3);
  });
});

describe("the cap on batteries", () => {
  const IDS = ["a", "b", "c"];
  const armed = (size: number): ShipOptions => ({
    class: size,
    batteries: IDS.map((id) => guns("starboard", { id })),
  });
  const miss = (id: string) => shot({ battery: id, rolls: { attack: [1] } });

  it.each([
    [0, 1],
    [1, 1],
    [2, 2],
    [3, 3],
  ])("lets a ship of class %i fire %i", (size, count) => {
    const battle = begin(armed(size));
    expect(IDS.filter((id) => battle.allows(miss(id)) && battle.play(miss(id)))).toHaveLength(count);
  });

  it("lets a battery that has begun go on, and starts afresh each round", () => {
    const battle = begin(armed(1)).play(miss("a"));
    expect(battle.refusal(miss("b"))).toMatch(/as many batteries this round as her class allows/);
    expect(battle.allows(miss("a"))).toBe(true);
    expect(battle.finishRound().startRound().allows(miss("b"))).toBe(true);
  });

  it("holds for a whole plan, a broadside and a micromanaged gun", () => {
    const battle = begin(armed(2), { officers: true });
    const plan = IDS.map((id) => ({ type: "fire", battery: id, target: "shark" }) as const);
    const micromanage: Command = { type: "micromanage", ship: "hawk", battery: "c", target: "shark" };
    expect(battle.refusal({ type: "volley", ship: "hawk", plan })).toMatch(/her class allows/);
    expect(battle.play(broadside({ rolls: { attack: [1, 1] } })).told("fired")).toMatchObject([{ guns: 6 }]);
    expect(battle.refusal(micromanage)).toMatch(/her class allows/);
  });

  it("doesn't count a named gunner", () => {
    const battle = begin({ ...armed(1), characters: [person("ada")], gunners: { ada: "b" } }).play(miss("a"));
    expect(battle.turnOf("ada").allows(shot({ battery: "b", by: "ada" }))).toBe(true);
  });

  it("is a house rule", () => {
    expect(begin(armed(1), { batteryCap: false }).play(miss("a")).allows(miss("b"))).toBe(true);
  });
});

it.each([
  ["Cannon", "Port cannon"],
  ["Bolt Throwers", "Port bolt throwers"],
  ["Port Lances", "Port Lances"],
])("a battery of %s is called %s", (name, called) => {
  expect(batteryName({ name, mount: "port" })).toBe(called);
});
