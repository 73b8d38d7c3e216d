import { describe, expect, it } from "vitest";
import {
  DEFAULT_PRESET,
  oarSpeedOf,
  PRESETS,
  totalOf,
  USUAL_TABLES,
  type Command,
  type RuleChanges,
  type TableChanges,
  type TaskName,
} from "../../src/engine";
import { engagement, setUp } from "../support/duel";
import { full, type ShipOptions, type World } from "../support/fleet";
import { edit, LASH, shot, task } from "../support/orders";

const change = (rules: RuleChanges): Command => ({ type: "setRules", rules });

const DEPTH = ["sections", "crews", "fire", "flooding", "seamanship", "ramming"] as const;
const NO_CREWS = { crews: false, fire: false, flooding: false, seamanship: false };

describe("the presets", () => {
  it("are the full rules by default, which add everything to Age of Sail", () => {
    expect(DEFAULT_PRESET).toBe("full");
    for (const rule of DEPTH)
      expect([PRESETS.full[rule], PRESETS["age-of-sail"][rule]]).toEqual([true, false]);
    expect(PRESETS.full).toMatchObject({
      officers: true,
      criticals: true,
      routineChecks: false,
      atZeroHull: "disabled",
    });
  });

  it("start every option and table afresh", () => {
    const battle = setUp({}, full({ rules: { fire: false, tables: { taskDc: { board: 1 } } } }));
    expect(battle.play(change({ preset: "full" })).state.rules).toEqual(PRESETS.full);
  });
});

describe("a set of options", () => {
  it.each(["fire", "flooding", "seamanship"])("can't have %s without crews", (rule) => {
    const rules = { ...NO_CREWS, [rule]: true };
    const reason = `Crew groups do the work of ${rule}. Switch crews on, or switch ${rule} off.`;
    expect(() => setUp({}, full({ rules }))).toThrow(reason);
    expect(setUp({}, full()).refusal(change(rules))).toBe(reason);
  });

  it.each<RuleChanges>([{ sections: false }, NO_CREWS, { preset: "age-of-sail" }])(
    "can become %o only before the first round",
    (rules) => {
      expect(setUp({}, full()).allows(change(rules))).toBe(true);
      expect(engagement({}, full()).refusal(change(rules))).toMatch(/fixed once a battle has begun/);
    },
  );

  it("fits every ship out for the rules that are switched on, and strips her of those switched off", () => {
    const battle = setUp({ shark: { at: [1, 0] } }).play(change({ preset: "full" }));
    expect(battle.state.ships).toEqual(setUp({ shark: { at: [1, 0] } }, full()).state.ships);
    battle.play(
      edit("hawk", { batteries: { port: 1 }, fires: { sails: 1 }, furled: true, heated: ["port"] }),
    );
    battle.play({
      type: "addModifier",
      ship: "hawk",
      who: "group:1",
      modifier: { name: "Rum", on: "d20", bonus: 1 },
    });
    battle.play(LASH).play(change({ preset: "age-of-sail" }));
    expect({ ...battle.ship("hawk"), way: 6 }).toEqual(setUp().ship("hawk"));
  });

  it("in mid-battle can put out her fires, dry her hold and trim her sails", () => {
    const battle = engagement({}, full()).play(
      edit("shark", { fires: { hull: 2 }, leaks: 1, floodStage: 5, trim: "loose" }),
    );
    battle.play(change({ fire: false, flooding: false, seamanship: false }));
    expect(battle.ship("shark")).toMatchObject({
      status: "active",
      fires: [],
      leaks: [],
      floodStage: 0,
      trim: "trimmed",
    });
  });

  it("without flooding leaves a ship that foundered as an ordinary wreck", () => {
    const battle = engagement({ shark: { state: { floodStage: 5, status: "sunk" } } }, full());
    expect(battle.play(change({ flooding: false })).ship("shark")).toMatchObject({ status: "sunk", hull: 0 });
  });

  it.each([
    ["fire", "fightFire"],
    ["flooding", "shore"],
    ["seamanship", "trim"],
  ] as const)("without %s has no task %s", (rule, name) => {
    expect(engagement({}, full({ rules: { [rule]: false } })).refusal(task(name))).toMatch(/switched off/);
  });
});

describe("the tables", () => {
  const under = (tables: TableChanges, hawk: ShipOptions = {}, world: World = {}) =>
    engagement({ hawk, shark: { at: [1, 0] } }, full({ ...world, rules: { tables } }));

  it("are changed one number at a time, at any time, and for this battle only", () => {
    const battle = under({ taskDc: { board: 3 } }).play(change({ tables: { taskDc: { grapple: 4 } } }));
    expect(battle.state.rules.tables).toEqual({
      ...USUAL_TABLES,
      taskDc: { ...USUAL_TABLES.taskDc, board: 3, grapple: 4 },
    });
    expect(USUAL_TABLES.taskDc).toMatchObject({ board: 10, grapple: 12 });
  });

  it.each<[keyof typeof USUAL_TABLES.taskDc, TaskName, ShipOptions]>([
    ["trim", "trim", { state: { trim: "loose" } }],
    ["tack", "trim", { state: { trim: "tacked" } }],
    ["furl", "furl", {}],
    ["row", "row", { oars: 3 }],
    ["anchor", "dropAnchor", {}],
    ["moor", "moor", { way: 0 }],
    ["boat", "launchBoat", { way: 0 }],
    ["underWay", "launchBoat", {}],
    ["shore", "shore", { state: { leaks: 1 } }],
    ["grapple", "grapple", {}],
  ])("give the DC for %s", (entry, name, hawk) => {
    const battle = under({ taskDc: { [entry]: 17 } }, hawk, { terrain: { dock: [[-1, 0]] } });
    expect(battle.odds(task(name)).test?.against?.value).toBe(17);
  });

  it("give the DCs for fighting fire, cutting lines and boarding, and what wind and loyalty add", () => {
    const battle = under({
      taskDc: { fightFire: 13, cutLines: 15, board: 16 },
      windDc: { moderate: 1 },
      loyalty: { steady: 4 },
    });
    battle.play(LASH).play(edit("hawk", { fires: { sails: 1 } }));
    const tests = (["fightFire", "cutLines", "board"] as const).flatMap(
      (name) => battle.odds(task(name)).test ?? [],
    );
    expect(tests.map(({ against, bonuses }) => [against?.value, totalOf(bonuses)])).toEqual([
      [15, 7],
      [16, 7],
      [17, 7],
    ]);
  });

  it.each<[TableChanges, ShipOptions["state"], number]>([
    [{ sailPercent: { moderate: 150 } }, {}, 9],
    [{ sailBonus: { moderate: -2 } }, {}, 4],
    [{ sailDamage: { under75: 34 } }, { sails: 30 }, 2],
    [{ trim: { outOfTrim: -3 } }, { trim: "loose" }, 3],
    [{ floodStage: { speed: 2 } }, { floodStage: 2 }, 2],
  ])("as %o, with %o, take speed 6 to %i", (tables, state, speed) => {
    expect(under(tables, { state }).speed("hawk")).toBe(speed);
  });

  it("give the bonus for running, and the speed under oars", () => {
    const tables = { trim: { running: 3 }, oarPercent: { moderate: 50 }, oarBonus: { moderate: 2 } };
    const battle = under(tables, { oars: 6 }, { wind: "S" }).play(task("row"));
    expect([battle.speed("hawk"), oarSpeedOf(battle.state, battle.ship("hawk"))]).toEqual([9, 5]);
  });

  it("give a flood stage's cost in AC and in shoring", () => {
    const battle = under({ floodStage: { dex: 3, shoringDc: 1 } }, { state: { floodStage: 2 } });
    expect([battle.ac("hawk"), battle.odds(task("shore")).test?.against?.value]).toEqual([7, 12]);
  });

  it("give the critical's fire, its course, and the save of a grappled ship", () => {
    const battle = under({ fire: { criticalIntensity: 1, grappledDc: 20 }, fireGrowth: { face1: 2 } });
    battle.play(shot({ rolls: { attack: [20], damage: [2], critical: [1] } })).play(LASH);
    battle.skipTo("shark", "action", { rolls: { burn: [1] } }).burn({ burn: [1], fire: [1], save: [17] });
    expect([battle.fires("shark"), battle.fires("hawk")]).toEqual([{ hull: 3 }, { sails: 1 }]);
  });

  it("give the dice of close quarters, and the reach of guns at a group and of a lookout", () => {
    const battle = under({ crew: { closeQuartersDice: 2, aimRange: 4, lookoutRange: 3 } }).play(LASH);
    battle.play(task("closeQuarters", { rolls: { attack: [15], damage: [2] } }));
    expect(battle.told("rolled")).toMatchObject([{ dice: [{ count: 2, sides: 10 }] }]);
    expect(battle.play({ type: "place", ship: "shark", at: [4, -2] }).allows(shot({ aim: "group:1" }))).toBe(
      true,
    );
    battle.play({ type: "setHidden", ship: "shark", hidden: true }).play(task("lookout", {}, 20));
    expect(battle.ship("shark").hidden).toBe(true);
  });

  it("give the hazards", () => {
    const battle = under({ hazards: { lineDc: 20, lineDice: 3, boomDc: 2, sailorHp: 25 } });
    battle.play(task("grapple", { group: 1, rolls: { hazard: [4], damage: [18], save: [16] } }, 1));
    battle.play(task("grapple", { group: 2, rolls: { hazard: [5], damage: [12], save: [1, 1] } }, 1));
    battle.play(task("grapple", { group: 3, rolls: { hazard: [6] } }, 1));
    expect(battle.crew("hawk")).toEqual([64, 100, 75]);
  });
});
