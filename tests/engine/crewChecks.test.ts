import { describe, expect, it } from "vitest";
import { totalOf, type Command, type Loyalty, type Script, type Wind } from "../../src/engine";
import { engagement, type ScriptedBattle } from "../support/duel";
import { full, person, type ShipOptions, type World } from "../support/fleet";
import { damage, edit, task } from "../support/orders";

/** With an enemy alongside, whom it is DC 12 to grapple. */
const alongside = (hawk: ShipOptions = {}, world?: World) =>
  engagement({ hawk, shark: { at: [1, 0] } }, full(world));

function checkFor(battle: ScriptedBattle, command: Command) {
  const { test } = battle.odds(command);
  return test && { ...test, bonus: totalOf(test.bonuses), dc: test.against?.value };
}

describe("a crew check", () => {
  it.each([
    [8, []],
    [9, ["shark"]],
  ])("on a %i, with the crew rating, against DC 12 leaves her grappled to %j", (face, grapples) => {
    const hawk = alongside()
      .play(task("grapple", {}, face))
      .ship("hawk");
    expect(hawk).toMatchObject({ grapples, groups: [{ acted: true }, { acted: false }, { acted: false }] });
  });

  it.each<[Loyalty, number]>([
    ["mutinous", 2],
    ["sullen", 3],
    ["steady", 4],
    ["loyal", 5],
    ["devoted", 6],
  ])("by %s veterans is at +%i", (loyalty, bonus) => {
    expect(checkFor(alongside({ rating: "veteran", loyalty }), task("grapple"))).toMatchObject({ bonus });
  });

  it.each([
    [50, []],
    [49, ["under half strength"]],
  ])("by a group at %i hit points has the disadvantages %j", (hp, disadvantages) => {
    expect(checkFor(alongside({ state: { crew: [hp] } }), task("grapple"))).toMatchObject({ disadvantages });
  });

  it("by a skeleton crew adds nothing against fire, water or damage, and the usual to the rest", () => {
    const battle = alongside({ aboard: 14, loyalty: "loyal" });
    battle.play(edit("hawk", { hull: 90, leaks: 1, fires: { sails: 1 } }));
    const orders: Command[] = [
      task("fightFire"),
      task("shore"),
      { type: "repair", ship: "hawk" },
      task("grapple"),
    ];
    expect(orders.map((order) => checkFor(battle, order)?.bonus)).toEqual([0, 0, 0, 4]);
  });

  it("takes the captain's Encouragement for that group only", () => {
    const battle = alongside().play({
      type: "encourage",
      ship: "hawk",
      who: "group:2",
      rolls: { check: [14] },
    });
    const edges = [1, 2].map((group) => checkFor(battle, task("grapple", { group }))?.advantages);
    expect(edges).toEqual([[], ["Encouragement"]]);
  });
});

describe("a routine task", () => {
  it("is done without a roll", () => {
    expect(alongside().odds(task("furl")).chance).toBe(1);
    expect(alongside().play(task("furl")).ship("hawk").furled).toBe(true);
  });

  it("is DC 5 where the house rules roll for it", () => {
    const battle = alongside({}, { rules: { routineChecks: true } }).play(task("furl", {}, 2));
    expect(battle.told("tested")).toMatchObject([{ total: 5, against: { value: 5 }, success: true }]);
  });

  it.each<[Wind["strength"], number | undefined]>([
    ["calm", undefined],
    ["light", undefined],
    ["moderate", undefined],
    ["strong", 7],
    ["gale", 10],
  ])("in a wind that is %s has the DC %s", (strength, dc) => {
    expect(checkFor(alongside({}, { strength }), task("furl"))?.dc).toBe(dc);
  });

  it("takes the GM's named modifiers, on top of the wind", () => {
    const cold = { name: "Cold", value: 3 };
    const battle = alongside({}, { strength: "strong" }).play({ type: "setWeather", modifiers: [cold] });
    expect(checkFor(battle, task("furl"))?.against).toMatchObject({
      value: 10,
      raisedBy: [{ value: 2 }, cold],
    });
  });

  it("minds no weather without seamanship", () => {
    const weather = { modifiers: [{ name: "Cold", value: 3 }] };
    const battle = alongside({}, { strength: "gale", weather, rules: { seamanship: false } });
    expect(checkFor(battle, task("furl"))).toBeUndefined();
  });
});

describe("characters at a task", () => {
  const characters = [
    person("ada", { wis: 12, proficient: ["sailing"] }),
    person("ben", { wis: 18 }),
    person("cal"),
    person("dov"),
  ];

  it.each([
    [["ada"], 3, []],
    [["ben"], 4, ["untrained"]],
    [["cal", "ben"], 4, ["untrained"]],
    [["ben", "ada"], 3, []],
    [["cal", "dov", "ben"], 4, []],
    [["ada", "ben", "cal"], 4, []],
  ])(
    "as %j make the best one's Sailing check, at +%i with the disadvantages %j",
    (by, bonus, disadvantages) => {
      expect(checkFor(alongside({ characters }), task("grapple", { by }))).toMatchObject({
        bonus,
        disadvantages,
      });
    },
  );

  it("spend their actions, and no group's", () => {
    const hawk = alongside({ characters })
      .play(task("grapple", { by: ["ada", "cal"] }, 9))
      .ship("hawk");
    expect(hawk.characters.map(({ acted }) => acted)).toEqual([true, false, true, false]);
    expect([hawk.grapples, hawk.groups.some(({ acted }) => acted)]).toEqual([["shark"], false]);
  });

  it("may assist a group, for advantage, at the cost of their action", () => {
    const battle = alongside({ characters }).play(task("grapple", { assist: "cal" }, 2, 9));
    expect([battle.ship("hawk").grapples, battle.character("cal").acted]).toEqual([["shark"], true]);
  });

  it("by assisting cancel a weakened group's disadvantage", () => {
    const battle = alongside({ characters, state: { crew: [40] } });
    expect(battle.odds(task("grapple", { assist: "cal" })).chance).toBeCloseTo(0.6);
  });

  it.each<[Command, RegExp]>([
    [task("grapple", { by: ["ada", "ben", "cal", "dov"] }), /One to 3/],
    [task("grapple", { by: [] }), /One to 3/],
    [task("grapple", { by: ["ada"], group: 1 }), /not both/],
    [task("grapple", { by: ["ada"], assist: "ben" }), /Only a group/],
    [task("furl", { assist: "ben" }), /no check to assist/],
  ])("are refused (%#)", (order, reason) => {
    expect(alongside({ characters }).refusal(order)).toMatch(reason);
  });

  it("must be on their feet, and have their action", () => {
    const battle = alongside({ characters }).play(damage("hawk", 20, { aim: "character:dov" }));
    expect(battle.refusal(task("grapple", { by: ["dov"] }))).toMatch(/down/);
    battle.play(task("dropAnchor", { by: ["cal"] }));
    expect(battle.refusal(task("grapple", { assist: "cal" }))).toMatch(/already acted/);
  });
});

describe("a natural 1", () => {
  const fumble = (rolls: Script["rolls"], hawk: ShipOptions = {}) =>
    alongside({ characters: [person("ada")], ...hawk }).play(task("grapple", { rolls }, 1));

  it("fails whatever the total", () => {
    const battle = alongside({ rating: "elite" }, { rules: { routineChecks: true } });
    expect(battle.odds(task("furl")).chance).toBe(0.95);
    expect(battle.play(task("furl", { rolls: { hazard: [1] } }, 1)).ship("hawk").furled).toBe(false);
  });

  it("doesn't count on the die that advantage discards", () => {
    const battle = alongside({ characters: [person("ada")] }).play(task("grapple", { assist: "ada" }, 1, 2));
    expect(battle.told("rolled")).toEqual([]);
  });

  it.each([1, 2, 3])("with a %i on the d6 is only a failure", (face) => {
    expect(fumble({ hazard: [face] }).events.map(({ type }) => type)).toEqual(["tested", "worked", "rolled"]);
  });

  it.each([
    [4, 10, 1],
    [5, 12, 2],
  ])(
    "with a %i is a DC %i Dexterity save against %id6, for characters and the groups on deck",
    (face, dc, count) => {
      const caught = fumble({ hazard: [face], damage: [5], save: [dc - 1, dc - 4] });
      expect(caught.told("rolled")[1]?.dice).toEqual([{ count, sides: 6 }]);
      expect([caught.character("ada").hpLeft, ...caught.crew("hawk")]).toEqual([15, 90, 100, 100]);
      const clear = fumble({ hazard: [face], damage: [5], save: [dc, dc - 3] });
      expect([clear.character("ada").hpLeft, ...clear.crew("hawk")]).toEqual([20, 100, 100, 100]);
    },
  );

  it.each<[Loyalty, Loyalty]>([
    ["steady", "sullen"],
    ["mutinous", "mutinous"],
  ])("with a 6 loses a sailor: 10 hit points, and loyalty from %s to %s", (loyalty, after) => {
    const battle = fumble({ hazard: [6] }, { loyalty });
    expect([battle.crew("hawk"), battle.ship("hawk").crew.loyalty]).toEqual([[90, 100, 100], after]);
  });

  it("loses no sailor when characters do the work", () => {
    const battle = alongside({ characters: [person("ada", { proficient: ["sailing"] })] });
    battle.play(task("grapple", { by: ["ada"], rolls: { hazard: [6] } }, 1));
    expect([battle.crew("hawk"), battle.ship("hawk").crew.loyalty]).toEqual([[100, 100, 100], "steady"]);
  });
});
