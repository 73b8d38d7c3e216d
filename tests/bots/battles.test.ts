import { describe, expect, it } from "vitest";
import { anyDuel } from "../../scripts/bench/pairings";
import { firingPlan, suggest } from "../../src/bots";
import { beginBattle, outcomeOf, type Battle } from "../../src/engine";
import { playOut, veteran, type Commander } from "../support/bots";
import { enemy, sailor, setUp, type Position } from "./positions";

const SEEDS = [1, 2, 3, 4, 5, 6];

const holdsAndFires: Commander = (battle, ship) => {
  const plan = battle.phase === "action" ? firingPlan(battle, ship) : [];
  return plan.length > 0 ? { type: "volley", ship: ship.id, plan } : { type: "endTurn", ship: ship.id };
};

/** Plays a few rounds, and checks something of each turn's position on the way. */
const watching = (start: Battle, check: (battle: Battle, ship: string) => void) =>
  playOut(
    start,
    (battle, ship) => {
      check(battle, ship.id);
      return veteran(battle, ship);
    },
    3,
  );

describe("whole battles", () => {
  it("the veteran beats a ship that only holds course and fires", () => {
    const commander: Commander = (battle, ship) => (ship.id === "us" ? veteran : holdsAndFires)(battle, ship);
    const winners = SEEDS.map((seed) => outcomeOf(playOut(setUp({ seed }), commander))?.winner);
    expect(winners).toEqual(SEEDS.map(() => "blue"));
  });

  it.each<[string, Position]>([
    ["the age-of-sail rules", { rules: { preset: "age-of-sail" } }],
    [
      "two galleys in a calm",
      { wind: { strength: "calm" }, us: { design: "galley" }, foe: { design: "galley" } },
    ],
    ["no officers", { rules: { officers: false } }],
    ["ramming, and sinking at 0 hull", { rules: { ramming: true, atZeroHull: "sinking", hailRange: 2 } }],
    ["the crew-and-hull rules", { rules: { preset: "crew-and-hull" } }],
    [
      "officers in initiative order",
      {
        rules: { turnOrder: "initiative" },
        us: {
          characters: [sailor("ada"), sailor("bo"), sailor("cy"), sailor("di")],
          stations: { helm: "ada", masterGunner: "bo", captain: "cy" },
          gunners: { di: "port" },
        },
        foe: { design: "flagship" },
      },
    ],
    ["two airships", { us: { design: "airship" }, foe: { design: "airship" } }],
    ["a submersible that the enemy can't touch", { us: { design: "submersible", level: -1 } }],
    [
      "two hidden submersibles and no lookouts",
      {
        rules: { preset: "age-of-sail" },
        us: { design: "submersible", level: -1, hidden: true },
        foe: { design: "submersible", level: -2, hidden: true },
      },
    ],
    ["two creatures", { us: { design: "sea-serpent" }, foe: { design: "sea-serpent" } }],
    ["two rowboats", { us: { design: "rowboat" }, foe: { design: "rowboat" } }],
    ["three sides", { others: [enemy("third", { side: "green", design: "sloop", at: [-6, 0] })] }],
    ["a ship that can't move", { us: { state: { failures: [{ system: "sails", severity: "failed" }] } } }],
    [
      "every condition, and a named gunner",
      {
        us: {
          characters: [sailor("ada", { hp: 4 }), sailor("bo")],
          stations: { helm: "ada" },
          gunners: { bo: "port" },
          state: {
            conditions: ["fire", "rudderDamage", "tornSails", "looseCannon", "blindingSmoke", "wetPowder"],
          },
        },
      },
    ],
  ])("one with %s is played to its end with legal commands", (_, position) => {
    expect(outcomeOf(playOut(setUp(position)))).not.toBeNull();
  });

  it.each(SEEDS)("so is one between any two designs under any options, on seed %i", (seed) => {
    expect(outcomeOf(playOut(beginBattle(anyDuel(seed))))).not.toBeNull();
  });
});

describe("what a bot knows", () => {
  it("an idle hidden enemy changes no suggestion", () => {
    const lurkers = setUp({
      others: [enemy("lurker", { design: "frigate", at: [2, -5], hidden: true })],
    }).ships.slice(2);
    watching(setUp(), (battle, ship) => {
      if (ship !== "us") return;
      expect(suggest({ ...battle, ships: [...battle.ships, ...lurkers] }, ship)).toEqual(
        suggest(battle, ship),
      );
    });
  });

  it("nor do the seed and the dice to come", () => {
    watching(setUp(), (battle, ship) => {
      const ships = battle.ships.map((other) => ({ ...other, dice: [] }));
      expect(suggest({ ...battle, seed: 99, ships }, ship)).toEqual(suggest(battle, ship));
    });
  });

  it("asking leaves the battle as it was", () => {
    watching(setUp(), (battle, ship) => {
      const before = JSON.stringify(battle);
      suggest(battle, ship);
      expect(JSON.stringify(battle)).toBe(before);
    });
  });
});
