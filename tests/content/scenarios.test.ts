import { expect, it } from "vitest";
import { crewPlan, firingPlan, suggest } from "../../src/bots";
import { SCENARIOS } from "../../src/content";
import { beginBattle, copyOfBattle, seenBy, shipNamed, windAt, type Battle } from "../../src/engine";
import { playOut, veteran } from "../support/bots";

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
      if (ship.id === id) positions.push(copyOfBattle(battle));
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
  expect(Array.from({ length: 20 }, (_, seed) => seed).some(isCarried)).toBe(true);
});

it("the raid has a different wind at each height", () => {
  const start = begun("raid");
  expect([1, 2, 3].map((level) => windAt(start, level).from)).toEqual(["SW", "NE", "S"]);
});

it("the ambush begins with nothing in sight, and Kestrel can find the submersible and hurt her under water", () => {
  const start = begun("ambush");
  expect(seenBy(start, shipNamed(start, "kestrel").side).ships).toHaveLength(1);
  const lamprey = positionsOf(start, "kestrel", 6).map((battle) => shipNamed(battle, "lamprey"));
  expect(lamprey.some(({ level, hidden, hull, design }) => level < 0 && !hidden && hull < design.hull)).toBe(
    true,
  );
});

it("the flagship uses her legendary actions between the party's turns", () => {
  const left = positionsOf(begun("flagship"), "osprey", 2).map(
    (battle) => shipNamed(battle, "sovereign").legendaryLeft,
  );
  expect(new Set(left)).toEqual(new Set([3, 2, 1, 0]));
});
