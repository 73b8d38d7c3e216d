import { describe, expect, it } from "vitest";
import type { RollAnswer } from "../../src/engine";
import {
  carryOut,
  estimateWork,
  spokenFor,
  beginStream,
  rolling,
  workWanted,
  type FleetShip,
  type RepairJob,
  type PortOrder,
  type WorkOrder,
} from "../../src/campaign";
import { harbour } from "../support/campaign";

/** A day of Edda's, unless it says otherwise. */
const work = (jobs: RepairJob[], rolls: PortOrder["rolls"] = {}, changes: Partial<WorkOrder> = {}) =>
  ({ type: "work", ship: "hawk", jobs, characters: ["edda"], hands: 0, days: 1, rolls, ...changes }) as const;

describe("restoring hull", () => {
  it("is a DC 15 Strength (Carpenter's Tools) check for 1d10 points, at a unit of materials each", () => {
    const port = harbour({ hull: 40 }).give(work(["hull"], { check: [10], repair: [7] }));
    expect(port.hawk).toMatchObject({ hull: 47, materials: 43 });
    expect(port.state.day).toBe(2);
  });

  it("mends a character-scale ship by her ratio, for each point rolled and each unit", () => {
    const port = harbour({ hull: 81, design: { ...harbour().hawk.design, scale: "character" } });
    expect(estimateWork(port.state, work(["hull"])).units).toBe(10);
    port.give(work(["hull"], { check: [10], repair: [7] }));
    expect(port.hawk).toMatchObject({ hull: 95, materials: 43 });
    expect(port.events[0]).toMatchObject({ done: [{ job: "hull", units: 14 }] });
    port.give(work(["hull"], { check: [10], repair: [7] }));
    expect(port.hawk).toMatchObject({ hull: 100, materials: 40 });
  });

  it("spends the day but no materials on a failure", () => {
    const port = harbour({ hull: 40 }).give(work(["hull"], { check: [9] }));
    expect(port.hawk).toMatchObject({ hull: 40, materials: 50, portions: 478 });
  });

  it.each([
    ["the materials", { hull: 40, materials: 3 }, { hull: 43, materials: 0 }],
    ["her full hull", { hull: 98 }, { hull: 100, materials: 48 }],
    ["half her hull at exhaustion 4", { hull: 46, exhaustion: 4 }, { hull: 50, materials: 46 }],
  ])("goes no further than %s, and stops there", (_, before, after) => {
    const port = harbour(before).give(work(["hull"], { check: [20], repair: [10] }, { days: 5, hands: 2 }));
    expect(port.hawk).toMatchObject(after);
    expect(port.state.day).toBe(2);
  });

  it("gives each worker a check of their own on each day", () => {
    const rolls = { check: [10, 14, 12, 9, 15, 11], repair: [1, 2, 4] };
    const port = harbour({ hull: 40 }).give(
      work(["hull"], rolls, { characters: ["edda", "ada"], hands: 1, days: 2 }),
    );
    expect(port.events[0]).toMatchObject({ days: 2, done: [{ job: "hull", units: 7 }] });
  });

  it("restores sections in the same way, a destroyed one too", () => {
    const batteries = [
      { id: "port", hp: 45, loose: 0 },
      { id: "starboard", hp: 50, loose: 0 },
    ];
    const port = harbour({ helm: 0, batteries });
    port
      .give(work(["helm"], { check: [10], repair: [6] }))
      .give(work(["battery:port"], { check: [10], repair: [9] }));
    expect(port.hawk).toMatchObject({ helm: 6, batteries: [{ hp: 50 }, { hp: 50 }], materials: 39 });
  });

  it.each<[string, Partial<FleetShip>, number]>([
    ["a Regular hand adds 3", {}, 0.45],
    ["a devoted one adds 2 more", { loyalty: "devoted" }, 0.55],
    ["a skeleton crew adds nothing", { loyalty: "devoted", hands: 14 }, 0.3],
    ["Falling Rigging gives disadvantage", { conditions: ["fallingRigging"] }, 0.45 ** 2],
  ])("%s", (_, hawk, chance) => {
    const { state } = harbour({ hull: 40, ...hawk });
    expect(
      estimateWork(state, work(["hull"], {}, { characters: [], hands: 1 })).checks[0]?.chance,
    ).toBeCloseTo(chance);
  });
});

it("a DC 15 check removes one level of exhaustion, for one unit", () => {
  const port = harbour({ exhaustion: 2 }).give(work(["exhaustion"], { check: [9, 10] }, { days: 2 }));
  expect(port.hawk).toMatchObject({ exhaustion: 1, materials: 49 });
});

describe("a disabled ship", () => {
  it("is overhauled by a DC 20 check, which leaves 1 hull point for one unit", () => {
    const port = harbour({ hull: 0 }).give(work(["overhaul"], { check: [14] }));
    expect(port.hawk).toMatchObject({ hull: 0, materials: 50 });
    expect(port.give(work(["overhaul"], { check: [15] })).hawk).toMatchObject({ hull: 1, materials: 49 });
  });

  it("comes down from exhaustion 6 as she is overhauled, and the work goes on to the next job", () => {
    const rolls = { check: [15, 10] };
    const port = harbour({ hull: 0, exhaustion: 6 }).give(
      work(["hull", "exhaustion", "overhaul"], rolls, { days: 2 }),
    );
    expect(port.hawk).toMatchObject({ hull: 1, exhaustion: 4, materials: 48 });
  });

  it("gains from no other repair", () => {
    const failures = [{ system: "helm", severity: "failed" as const, task: "" }];
    const port = harbour({ hull: 0, sails: 1, exhaustion: 1, conditions: ["tornSails"], failures });
    const orders: PortOrder[] = [
      ...(["hull", "sails", "exhaustion"] as const).map((job) => work([job])),
      { type: "clearCondition", ship: "hawk", condition: "tornSails" },
      { type: "mendFailure", ship: "hawk", system: "helm" },
    ];
    for (const order of orders) expect(port.refusal(order)).toMatch(/is disabled/);
  });
});

it.each([
  ["sea", 40, []],
  ["anchor", 40, ["hull", "sails"]],
  ["port", 40, ["exhaustion", "hull", "sails"]],
  ["anchor", 0, []],
  ["port", 0, ["overhaul", "exhaustion", "hull", "sails"]],
] as const)("at %s with %i hull, the work that is allowed is %j", (where, hull, allowed) => {
  const port = harbour({ where, hull, sails: 10, exhaustion: 1 });
  const wanted = workWanted(port.hawk);
  expect(wanted.filter(({ trouble }) => !trouble).map(({ job }) => job)).toEqual(allowed);
  for (const { job, trouble } of wanted) if (trouble) expect(port.refusal(work([job]))).toBe(trouble);
});

it.each<[Partial<FleetShip>, Partial<WorkOrder>, RegExp]>([
  [{ materials: 0 }, {}, /no repair materials/],
  [{}, { characters: ["edda", "ada"], hands: 3 }, /tools for 4, and she has them for 3/],
  [{}, { characters: [] }, /Put somebody to work/],
  [{}, { hands: 21 }, /from 0 to 20/],
  [{}, { days: 0.5 }, /whole number/],
  [{}, { hands: 3, days: 251 }, /1,000 checks/],
  [{ hull: 100 }, {}, /Choose some work/],
  [{}, { ship: "gull" }, /Edda can't get to the work/],
])("work is refused with %j and %j", (hawk, order, reason) => {
  const port = harbour({ hull: 40, ...hawk }, { gull: { hull: 40, where: "anchor" } });
  expect(port.refusal(work(["hull"], {}, order))).toMatch(reason);
});

it("a condition or one loose gun is cleared anywhere, for one unit and no check", () => {
  const batteries = [
    { id: "port", hp: 50, loose: 1 },
    { id: "starboard", hp: 50, loose: 2 },
  ];
  const port = harbour({ where: "sea", conditions: ["tornSails", "wetPowder"], batteries, materials: 2 })
    .give({ type: "clearCondition", ship: "hawk", condition: "tornSails" })
    .give({ type: "clearCondition", ship: "hawk", condition: "looseCannon", battery: "starboard" });
  expect(port.hawk).toMatchObject({ conditions: ["wetPowder"], batteries: [{ loose: 1 }, { loose: 1 }] });
  expect(port.refusal({ type: "clearCondition", ship: "hawk", condition: "wetPowder" })).toMatch(
    /no repair materials/,
  );
});

it("a failed system is a task that the GM words and ticks off", () => {
  const failure = { system: "battery:port", severity: "failed", task: "Find a founder" } as const;
  const port = harbour().give({ type: "setFailure", ship: "hawk", failure });
  expect(port.hawk.failures).toEqual([failure]);
  port.give({ type: "mendFailure", ship: "hawk", system: "battery:port" });
  expect(port.hawk).toMatchObject({ failures: [], materials: 50 });
  expect(port.events).toMatchObject([{ failure: { system: "Port cannon", task: "Find a founder" } }]);
});

describe("the estimate", () => {
  it("counts the days to one success exactly, and prices the work", () => {
    const { state } = harbour({ hull: 0, materials: 0 });
    // Edda makes DC 20 three times in ten.
    expect(estimateWork(state, work(["overhaul"], {}, { days: 3 }))).toMatchObject({
      days: { likely: 2, atWorst: 7 },
      chance: expect.closeTo(1 - 0.7 ** 3) as number,
      units: 1,
      worth: 1000,
      lacking: 1,
      upkeep: { days: 2, portions: 44, wages: 800 },
    });
  });

  it("wants materials only for what the days ordered could do, and holds back their pay", () => {
    const estimate = (days: number) =>
      estimateWork(harbour({ hull: 1, materials: 0 }).state, work(["hull"], {}, { hands: 1, days }));
    expect(estimate(1)).toMatchObject({ lacking: 99, lackingNow: 12 });
    expect(estimate(365).lackingNow).toBe(estimate(365).lacking);
    expect(spokenFor(estimate(1).upkeep)).toBe(400);
  });

  it("agrees with the dice over a chain of jobs", () => {
    const { state } = harbour({ hull: 0, exhaustion: 1, sails: 40 });
    const order = work(["overhaul", "exhaustion", "sails"], {}, { hands: 3, days: 2 });
    const runs = Array.from({ length: 400 }, (_, seed) =>
      carryOut({ ...state, dice: beginStream(seed) }, order),
    );
    const done = runs.filter((run) => run.status === "done" && run.campaign.ships[0]?.sails === 50);
    const { chance, units } = estimateWork(state, order);
    expect(units).toBe(1 + 1 + 10);
    expect(Math.abs(done.length / runs.length - chance)).toBeLessThan(0.06);
  });
});

describe("real dice", () => {
  const order = work(["hull"], {}, { hands: 1, days: 3 });
  const { state } = harbour({ hull: 40 });
  const forEdda = ({ character }: { character?: string }) => character === "edda";

  function answering(typed: number[]) {
    const [answers, asked]: [RollAnswer[], string[]] = [[], []];
    for (const value of typed) {
      const result = carryOut(state, order, rolling(forEdda, answers));
      if (result.status !== "asking") throw new Error("Nothing was asked.");
      asked.push(`${result.roll.series}: ${result.roll.label}`);
      answers.push({ key: result.roll.key, values: [value] });
    }
    return { answers, asked };
  }

  it("are asked for one at a time, and only of those who roll them", () => {
    const { answers, asked } = answering([10, 8, 1, 2]);
    expect(asked).toEqual(["Day 1: Hull", "Day 1: Points restored", "Day 2: Hull", "Day 3: Hull"]);
    expect(carryOut(state, order, rolling(forEdda, answers)).status).toBe("done");
  });

  it("can be left to the app part of the way through", () => {
    const result = carryOut(state, order, rolling(forEdda, answering([10, 8]).answers, true));
    const edda =
      result.status === "done"
        ? result.events.filter((event) => "name" in event && event.name === "Edda")
        : [];
    expect(edda).toMatchObject([{ kept: 10, typed: true }, { typed: false }, { typed: false }]);
  });
});
