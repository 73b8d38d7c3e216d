import { expect, it } from "vitest";
import { playOut, veteran } from "../../scripts/bench/play";
import { crewPlan, firingPlan, suggest } from "../../src/bots";
import { SCENARIOS } from "../../src/content";
import { beginBattle, shipNamed, type Battle } from "../../src/engine";

function begun(id: string, seed = 1): Battle {
  const scenario = SCENARIOS.find((entry) => entry.id === id)?.record.scenario;
  if (!scenario) throw new Error(`There is no scenario "${id}".`);
  return beginBattle({ ...scenario, seed });
}

/** Each ship's position at each of her commands, over the first rounds. */
function positionsOf(start: Battle, id: string, rounds: number): Battle[] {
  const positions: Battle[] = [];
  playOut(
    start,
    (battle, ship) => {
      if (ship.id === id) positions.push(battle);
      return veteran(battle, ship);
    },
    rounds,
  );
  return positions;
}

it("the gale asks for guns, fire-fighting and shoring at once, in its first round", () => {
  const battle = positionsOf(begun("gale"), "kestrel", 1).find(({ phase }) => phase === "action");
  const kestrel = battle && shipNamed(battle, "kestrel");
  expect(battle).toMatchObject({ wind: { strength: "gale" }, weather: { rain: true } });
  expect(kestrel).toMatchObject({ fires: [{ section: "sails" }], leaks: { length: 1 } });
  expect(battle && kestrel && firingPlan(battle, kestrel)).not.toEqual([]);
});

it("the fire ship makes for Kestrel, who has to weigh anchor and set sail", () => {
  const start = begun("fire-ship");
  const [atHerHelm] = positionsOf(start, "brimstone", 1);
  expect(atHerHelm && suggest(atHerHelm, "brimstone")?.reason).toMatch(/Kestrel to set her alight/);
  expect(crewPlan(start, shipNamed(start, "kestrel")).slice(0, 2)).toMatchObject([
    { task: "weighAnchor" },
    { task: "unfurl" },
  ]);
});

it("the boarding can be won by carrying the galleon's deck", () => {
  const isCarried = (seed: number) =>
    shipNamed(playOut(begun("boarding", seed)), "santa-oriel").status === "captured";
  expect([1, 2, 3, 4, 5, 6].some(isCarried)).toBe(true);
});
