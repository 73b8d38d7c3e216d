// Battles between stock ships, each made from a seed.
import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";
import { FLEET, STOCK } from "../../src/content";
import { FACINGS, turned, type Scenario } from "../../src/engine";
import { battleFrom, type BattleInput } from "../../src/formats";

type Conditions = Pick<BattleInput, "rules" | "wind" | "weather">;

/** Two ships 12 hexes apart on open water. The wind and headings go round with the seed, favouring neither. */
export function duel(first: string, second: string, seed: number, conditions: Conditions = {}): Scenario {
  const facing = turned("N", Math.floor(seed / FACINGS.length));
  const ships = [
    { id: "first", side: "first", design: first, at: [0, 0], facing },
    { id: "second", side: "second", design: second, at: [12, -6], facing: turned(facing, 3) },
  ];
  const wind = { from: turned("N", seed), ...conditions.wind };
  return battleFrom({ ...conditions, wind, ships }, STOCK).scenario;
}

function picker(seed: number) {
  const generator = xoroshiro128plus(seed);
  // Neighbouring seeds begin alike.
  generator.jump();
  return <T>(...choices: [T, ...T[]]): T =>
    choices[uniformInt(generator, 0, choices.length - 1)] ?? choices[0];
}

/** Any two stock designs, in any wind that fills a sail, under the rules given or else any valid options. */
export function anyDuel(seed: number, preset?: Conditions["rules"]): Scenario {
  const pick = picker(seed);
  const toss = () => pick(true, false);
  const anyDesign = () => pick("brig", ...FLEET.map(({ id }) => id));
  const first = anyDesign();
  // Equals fight longest, and so are the likeliest to leave a battle undecided.
  const second = pick(first, anyDesign());
  const wind = { strength: pick("moderate", "light", "strong", "gale") } as const;
  const crews = pick(true, true, false);
  const rules = preset ?? {
    officers: toss(),
    criticals: toss(),
    sections: toss(),
    ramming: toss(),
    routineChecks: toss(),
    crews,
    fire: crews && toss(),
    flooding: crews && toss(),
    seamanship: crews && toss(),
    atZeroHull: pick("disabled", "sinking"),
    broadsideBonus: pick("each", "once", "none"),
    hailRange: pick(null, 2, 10),
    turnOrder: pick("phased", "initiative"),
    batteryRolls: pick("each", "one"),
    batteryCap: toss(),
  };
  return duel(first, second, seed, { rules, wind });
}
