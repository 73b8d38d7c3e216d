import fc from "fast-check";
import {
  attempt,
  beginBattle,
  CONDITIONS,
  FACINGS,
  hexesWithin,
  PROFICIENCIES,
  Refusal,
  type Battle,
  type Rules,
} from "../../../src/engine";
import { guns, person, scenario, SERPENT, type ShipOptions } from "../fleet";

export const SHIPS = ["hawk", "shark", "gull", "tern"];
export const PEOPLE = ["ada", "ben", "cal"];
export const BATTERIES = ["port", "starboard", "turret", "bite"];

export const oneOf = <const T>(values: readonly T[]): fc.Arbitrary<T> => fc.constantFrom(...values);

export const between = (min: number, max: number): fc.Arbitrary<number> => fc.integer({ min, max });

type Fields<T> = { [K in keyof T]: fc.Arbitrary<T[K]> };

/** A record that always has the first fields, and may have any of the second. */
export function withSome<A extends object, B extends object = object>(
  always: Fields<A>,
  sometimes?: Fields<B>,
): fc.Arbitrary<A & Partial<NoInfer<B>>> {
  const fields: Record<string, fc.Arbitrary<unknown>> = { ...always, ...sometimes };
  return fc
    .tuple(fc.record(fields), fc.subarray(Object.keys(sometimes ?? {})))
    .map(([values, chosen]) =>
      Object.entries(values).filter(([key]) => key in always || chosen.includes(key)),
    )
    .map((entries) => Object.fromEntries(entries) as A & Partial<B>);
}

/** A small patch of sea, so that ships keep running into each other and the land. */
export const hex = oneOf(hexesWithin([0, 0], 3).map(([q, r]) => [q + 0, r + 0] as const));

export const facing = oneOf(FACINGS);

export const sheet = (id: string) =>
  fc
    .record({
      hp: between(1, 15),
      dex: between(4, 20),
      wis: between(6, 20),
      cha: between(10, 30),
      proficient: fc.subarray([...PROFICIENCIES]),
    })
    .map((scores) => person(id, scores));

export const houseRules: fc.Arbitrary<Partial<Rules>> = withSome(
  { ramming: oneOf([true, true, true, false]) },
  {
    officers: oneOf([true, true, true, false]),
    criticals: oneOf([true, true, false]),
    atZeroHull: oneOf(["disabled", "sinking"]),
    broadsideBonus: oneOf(["each", "once", "none"]),
    hailRange: oneOf([null, 3]),
    fleeAt: oneOf([6, 30]),
  },
);

const ARMAMENTS = [
  [guns("port", { guns: 2 }), guns("starboard", { guns: 2 })],
  [
    guns("port", { guns: 1, range: 2 }),
    guns("starboard"),
    guns("turret", { guns: 1, damage: "1d4 + 1", attack: 5 }),
  ],
  [guns("turret", { guns: 2, range: 3 })],
  [],
];

const COMPANIES: Pick<ShipOptions, "stations" | "gunners">[] = [
  { stations: { helm: "ada", captain: "ben" } },
  { stations: { masterGunner: "ada", carpenter: "ben", helm: "vacant" } },
  { stations: { masterGunner: "cal" }, gunners: { ben: "starboard" } },
  { stations: { captain: "cal" } },
  {},
];

const vessel: fc.Arbitrary<ShipOptions> = fc
  .tuple(
    withSome(
      { hull: between(1, 60), speed: between(0, 5), dex: between(12, 20), batteries: oneOf(ARMAMENTS) },
      {
        class: between(0, 3),
        scale: oneOf(["ship", "ship", "character"]),
        threshold: between(0, 6),
        aboard: oneOf([20, 20, 20, 3]),
        materials: between(0, 9),
        state: withSome(
          {},
          { conditions: fc.subarray([...CONDITIONS], { maxLength: 2 }), exhaustion: between(0, 3) },
        ),
      },
    ),
    oneOf(COMPANIES),
    fc.tuple(...PEOPLE.map(sheet)),
  )
  .map(([options, company, people]) => ({
    ...options,
    ...company,
    characters: people.filter(({ id }) => JSON.stringify(company).includes(id)),
  }));

export const shipOptions = (sides: string[]): fc.Arbitrary<ShipOptions> =>
  fc
    .tuple(
      fc.oneof(
        { weight: 6, arbitrary: vessel },
        { weight: 1, arbitrary: fc.constant({ ...SERPENT, speed: 2 }) },
      ),
      fc.record({ at: hex, facing, side: oneOf(sides), hidden: oneOf([false, false, false, false, true]) }),
    )
    .map(([options, place]) => ({ ...options, ...place }));

const ground = fc.array(hex, { maxLength: 3 });

/** Any lawful beginning: two or three ships, house rules, terrain, hidden ships, characters and creatures. */
export const openings: fc.Arbitrary<Battle> = fc
  .tuple(
    withSome(
      { hawk: shipOptions(["blue"]), shark: shipOptions(["red"]) },
      { gull: shipOptions(["blue", "red", "green"]) },
    ),
    fc.record({
      seed: fc.nat(),
      wind: facing,
      rules: houseRules,
      terrain: withSome({}, { land: ground, shoal: ground, dock: ground }),
    }),
  )
  .map(([fleet, world]) => attempt(() => beginBattle(scenario(fleet, world))))
  .filter((battle): battle is Battle => !(battle instanceof Refusal));
