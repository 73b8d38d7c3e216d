// The numbers of a design that an upgrade can change.
import { LIMITS } from "../limits";
import type { Battery, Design } from "../ships/design";

const MOST = 1_000_000;
const SCORE = { least: 1, most: 30 };

interface Figuring {
  name: string;
  least: number;
  most: number;
  /** A figure of the guns has a value for each battery. */
  valuesIn(design: Design): number[];
  moved(design: Design, by: number): Design;
}

type Own = { [Key in keyof Design]-?: Design[Key] extends number ? Key : never }[keyof Design];

const own = (key: Own, name: string, most = MOST, least = 0): Figuring => ({
  name,
  least,
  most,
  valuesIn: (design) => [design[key]],
  moved: (design, by) => ({ ...design, [key]: design[key] + by }),
});

const score = (key: "str" | "dex" | "con", name: string): Figuring => ({
  name,
  ...SCORE,
  valuesIn: ({ abilities }) => [abilities[key]],
  moved: (design, by) => ({
    ...design,
    abilities: { ...design.abilities, [key]: design.abilities[key] + by },
  }),
});

const hands = (key: "min" | "max" | "groups", name: string, most = MOST): Figuring => ({
  name,
  least: 0,
  most,
  valuesIn: ({ crew }) => [crew[key]],
  moved: (design, by) => ({ ...design, crew: { ...design.crew, [key]: design.crew[key] + by } }),
});

/** A ram or a claw is no gun. */
const guns = (value: (battery: Battery) => number, moved: (battery: Battery, by: number) => Battery) => ({
  valuesIn: ({ batteries }: Design) => batteries.filter(({ melee }) => !melee).map(value),
  moved: (design: Design, by: number) => ({
    ...design,
    batteries: design.batteries.map((battery) => (battery.melee ? battery : moved(battery, by))),
  }),
});

export const FIGURES = {
  hull: own("hull", "hull points", MOST, 1),
  ac: own("ac", "AC", 100),
  threshold: own("threshold", "damage threshold"),
  armor: own("armor", "armour layers", LIMITS.armor),
  sails: own("sails", "sail points"),
  helm: own("helm", "helm points"),
  speed: own("speed", "speed", LIMITS.speed),
  oars: own("oars", "oar or drive speed", LIMITS.speed),
  str: score("str", "Strength"),
  dex: score("dex", "Dexterity"),
  con: score("con", "Constitution"),
  range: {
    name: "gun range",
    least: 1,
    most: LIMITS.range,
    ...guns(
      ({ range }) => range,
      (battery, by) => ({ ...battery, range: battery.range + by }),
    ),
  },
  damage: {
    name: "gun damage",
    least: 1 - MOST,
    most: MOST - 1,
    ...guns(
      ({ damage }) => damage.bonus,
      (battery, by) => ({ ...battery, damage: { ...battery.damage, bonus: battery.damage.bonus + by } }),
    ),
  },
  minCrew: hands("min", "minimum crew"),
  maxCrew: hands("max", "maximum crew"),
  groups: hands("groups", "crew groups", LIMITS.groups),
  passengers: own("passengers", "berths"),
  cargo: own("cargo", "cargo space"),
  provisions: own("provisions", "provisions"),
  boats: own("boats", "room in boats"),
  cores: own("cores", "cores", 100),
  legendary: own("legendary", "legendary actions", LIMITS.legendary),
} satisfies Record<string, Figuring>;

export type Figure = keyof typeof FIGURES;

export const FIGURE_NAMES = Object.keys(FIGURES) as Figure[];

/** Batteries differ, so a share of "the" range or damage would mean nothing. */
export const isOfGuns = (figure: Figure): boolean => figure === "range" || figure === "damage";
