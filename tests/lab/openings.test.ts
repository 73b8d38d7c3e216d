import { describe, expect, it } from "vitest";
import { SCENARIOS } from "../../src/content";
import {
  bearing,
  beginBattle,
  dice,
  distance,
  drawFaces,
  FACINGS,
  findShip,
  type Battle,
} from "../../src/engine";
import { matchupOf } from "../../src/lab";
import { openingOfRun, scenarioOfRun } from "../../src/lab/opening";
import { fleet, meeting } from "./matchups";

const DUEL = meeting([fleet("Blue", "brig"), fleet("Red", "frigate")], "full", 15);
const RUNS = Array.from({ length: 4000 }, (_, index) => openingOfRun(DUEL, 1, index + 1));

/** What chance exceeds once in a thousand times, by the number of cells. */
const CRITICAL: Record<number, number> = { 2: 10.83, 6: 20.52, 20: 43.82, 400: 492.02 };

function expectEven(values: number[], cells: number): void {
  const expected = values.length / cells;
  const seen = Array.from({ length: cells }, (_, cell) => values.filter((value) => value === cell).length);
  const chiSquare = seen.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
  expect(chiSquare).toBeLessThan(CRITICAL[cells] ?? 0);
}

function shipIn(battle: Battle, id: string) {
  const ship = findShip(battle, id);
  if (!ship) throw new Error(`There is no ship "${id}".`);
  return ship;
}

const firstD20 = (battle: Battle, id = "brig") =>
  (drawFaces({ ...shipIn(battle, id) }, dice(1, 20))[0] ?? 0) - 1;

describe("the dice pass a chi-square test", () => {
  const faces = RUNS.map((battle) => firstD20(battle));

  it("across consecutive runs", () => {
    expectEven(faces, 20);
  });

  it("for each run paired with the next", () => {
    expectEven(
      faces.slice(1).map((face, index) => 20 * face + (faces[index] ?? 0)),
      400,
    );
  });

  it("for one ship paired with the other", () => {
    expectEven(
      RUNS.map((battle) => 20 * firstD20(battle) + firstD20(battle, "frigate")),
      400,
    );
  });

  it("across consecutive seeds", () => {
    expectEven(
      Array.from({ length: 1000 }, (_, seed) => firstD20(openingOfRun(DUEL, seed, 1))),
      20,
    );
  });
});

describe("fleets", () => {
  it.each([
    ["brig", "frigate"],
    ["frigate", "brig"],
  ])("the %s has the wind from every side of the %s's bearing alike", (own, other) => {
    const offTheWind = (battle: Battle) => {
      const toward = bearing(shipIn(battle, own).at, shipIn(battle, other).at);
      return (FACINGS.indexOf(toward) - FACINGS.indexOf(battle.wind.from) + 6) % 6;
    };
    expectEven(RUNS.map(offTheWind), 6);
  });

  it("either side is as likely to come first, which settles ties", () => {
    expectEven(
      RUNS.map(({ ships }) => Number(ships[0]?.id === "brig")),
      2,
    );
  });

  it("start the range apart, in many ways", () => {
    expect(
      new Set(RUNS.map((battle) => distance(shipIn(battle, "brig").at, shipIn(battle, "frigate").at))),
    ).toEqual(new Set([15]));
    expect(
      new Set(RUNS.map(({ ships }) => String(ships.map(({ at, facing }) => [at, facing])))).size,
    ).toBeGreaterThan(300);
  });

  it("never share a hex, however many and however close", () => {
    const crowd = meeting(
      [fleet("Blue", ...Array<string>(20).fill("brig")), fleet("Red", ...Array<string>(20).fill("sloop"))],
      "full",
      2,
    );
    for (let run = 1; run <= 20; run++)
      expect(beginBattle(scenarioOfRun(crowd, 1, run)).ships).toHaveLength(40);
  });
});

it.each(SCENARIOS)("$id keeps everything but its seed", ({ record }) => {
  const { seed, ...kept } = scenarioOfRun(matchupOf(record), 1, 1);
  expect({ ...kept, seed: record.scenario.seed }).toEqual(record.scenario);
  expect(seed).not.toBe(record.scenario.seed);
});
