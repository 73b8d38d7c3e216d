import { z } from "zod";
import {
  ABILITIES,
  abilityModifier,
  CREW_RATINGS,
  dice,
  KINDS,
  LIMITS,
  LOOKS,
  LOYALTIES,
  MOUNTS,
  RANGES,
  SCALES,
  type Battery,
  type Design,
} from "../../engine";
import { BOUNDS } from "../bounds";
import { shown } from "../problems";
import { id, withIds } from "./ids";
import { parse, report } from "./parse";
import { each, fields, list } from "./shapes";
import {
  damageType,
  findWord,
  flag,
  formula,
  name,
  reading,
  readWhole,
  readWord,
  whole,
  word,
} from "./values";

export const DESIGN_FORMAT = "weathergage/ship@1";

const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

export const RATINGS = keysOf(CREW_RATINGS);

export const abilities = fields(each(ABILITIES, whole(BOUNDS.score).default(10))).prefault({});

const amount = whole(BOUNDS.amount);

const range = reading<number, number | keyof typeof RANGES>((value) =>
  typeof value === "string" && !/\d/.test(value)
    ? RANGES[readWord(value, keysOf(RANGES))]
    : readWhole(value, BOUNDS.range),
);

const battery = fields({
  id: id.optional(),
  name: name.optional(),
  mount: word(MOUNTS).optional(),
  guns: whole(BOUNDS.guns).default(1),
  damage: formula.optional(),
  damageType: damageType.default("bludgeoning"),
  range: range.optional(),
  melee: flag.default(false),
  attack: whole(BOUNDS.bonus).optional(),
  hp: amount.optional(),
  load: whole(BOUNDS.load).default(0),
  heatedShot: flag.default(false),
  underwater: flag.default(false),
});

const written = fields({
  format: word([DESIGN_FORMAT]).optional(),
  name,
  kind: word(KINDS).default("ship"),
  look: word(LOOKS).optional(),
  scale: word(SCALES).default("ship"),
  class: whole(BOUNDS.class).default(2),
  abilities,
  ac: whole(BOUNDS.difficulty).optional(),
  hull: whole(BOUNDS.maximum),
  threshold: amount.optional(),
  ...each(["armor", "armour"], whole(BOUNDS.armor).optional()),
  speed: whole(BOUNDS.speed),
  oars: whole(BOUNDS.speed).default(0),
  sails: amount.optional(),
  helm: amount.optional(),
  crew: fields({
    ...each(["min", "max", "aboard"], amount.optional()),
    groups: whole(BOUNDS.groups).optional(),
    rating: word(RATINGS).default("regular"),
    loyalty: word(LOYALTIES).default("steady"),
  }).prefault({}),
  passengers: amount.optional(),
  cargo: amount.default(0),
  provisions: amount.default(0),
  boats: amount.optional(),
  batteries: list(battery, LIMITS.batteries, "batteries").default([]),
  cores: whole(BOUNDS.cores).optional(),
  legendary: whole(BOUNDS.legendary).default(0),
});

type Written = z.output<typeof written>;

const CLASSES = [
  { look: "rowboat", hands: 1, passengers: 3 },
  { look: "cutter", hands: 4, passengers: 6 },
  { look: "brig", hands: 10, passengers: 20 },
  { look: "frigate", hands: 20, passengers: 40 },
  { look: "galleon", hands: 40, passengers: 60 },
  { look: "ship-of-the-line", hands: 80, passengers: 100 },
] as const;

const CREATURE = { look: "serpent", hands: 0, passengers: 0 } as const;

function usualFor({ kind, class: size }: Written) {
  if (kind === "creature") return CREATURE;
  const usual = CLASSES[size] ?? CLASSES[2];
  if (kind === "airship") return { ...usual, look: kind, passengers: Math.floor(usual.passengers / 2) };
  return kind === "submersible" ? { ...usual, look: kind } : usual;
}

const SUBMERSIBLE_THRESHOLD_A_CLASS = { character: 5, ship: 2 };

const berthsIn = (design: Written) => design.passengers ?? usualFor(design).passengers;

function crewOf(design: Written): Design["crew"] {
  const { hands } = usualFor(design);
  const { crew } = design;
  const min = crew.min ?? Math.min(hands, crew.max ?? hands, crew.aboard ?? hands);
  const max = crew.max ?? Math.max(min + berthsIn(design), crew.aboard ?? 0);
  const groups = crew.groups ?? (design.class === 0 || design.kind === "creature" ? 0 : design.class + 1);
  return { min, max, aboard: crew.aboard ?? max, rating: crew.rating, loyalty: crew.loyalty, groups };
}

function batteriesOf(design: Written): Battery[] {
  const creature = design.kind === "creature";
  const usualDice = creature || design.scale === "character" ? dice(3, 10) : dice(1, 6);
  const mounted = design.batteries.map((guns) => ({
    ...guns,
    name: guns.name ?? (creature ? "Attack" : "Cannon"),
    mount: creature ? "any" : (guns.mount ?? findWord(guns.id, MOUNTS) ?? "any"),
  }));
  return withIds(mounted, ({ name, mount }) => (mount === "any" ? name : mount)).map(
    ({ id, name, mount, guns, damage, range, hp, ...rest }) => ({
      id,
      name,
      mount,
      guns,
      damage: damage ?? { dice: usualDice, bonus: 0 },
      range: range ?? (rest.melee ? 1 : RANGES.medium),
      hp: hp ?? Math.floor(design.hull / (design.kind === "airship" ? 4 : 2)),
      ...rest,
    }),
  );
}

function completed(design: Written): Design {
  const crew = crewOf(design);
  const dives = design.kind === "submersible";
  return {
    name: design.name,
    kind: design.kind,
    look: design.look ?? usualFor(design).look,
    scale: design.kind === "creature" ? "character" : design.scale,
    class: design.class,
    abilities: design.abilities,
    ac: design.ac ?? 10 + abilityModifier(design.abilities.dex),
    hull: design.hull,
    threshold: design.threshold ?? (dives ? design.class * SUBMERSIBLE_THRESHOLD_A_CLASS[design.scale] : 0),
    armor: design.armor ?? design.armour ?? 0,
    speed: design.speed,
    oars: design.oars,
    cores: design.cores ?? (design.kind === "airship" ? design.class : 0),
    legendary: design.legendary,
    sails: design.sails ?? (dives ? 0 : Math.floor(design.hull / 2)),
    helm: design.helm ?? Math.floor(design.hull / 3),
    crew,
    passengers: berthsIn(design),
    cargo: design.cargo,
    provisions: design.provisions,
    boats: design.boats ?? (design.class === 0 ? 0 : Math.floor(crew.max / 2)),
    batteries: batteriesOf(design),
  };
}

export const design = written.transform((given, ctx) => {
  const complete = completed(given);
  const { min, max } = complete.crew;
  if (given.armor !== undefined && given.armour !== undefined)
    report(ctx, '"armor" and "armour" are one field. Keep one.', ["armour"]);
  if (given.kind === "airship" && given.class === 0)
    report(ctx, "Class 0 is too small for an airship. Make it 1 or more.", ["class"]);
  if (min > max)
    report(ctx, `The minimum crew of ${min} is more than the maximum of ${max}.`, ["crew", "min"]);
  if (max > BOUNDS.amount[1])
    report(ctx, "This leaves no room for passengers. Give a maximum too.", ["crew", "min"]);
  complete.batteries.forEach((guns, index, all) => {
    if (all.findIndex((other) => other.id === guns.id) === index) return;
    report(ctx, `Two batteries have the id ${shown(guns.id)}. Give each its own.`, [
      "batteries",
      index,
      "id",
    ]);
  });
  return complete;
});

export type DesignInput = z.input<typeof design>;

/** Reads a design that is already parsed. Throws `BadInput`. */
export const designFrom = (input: DesignInput): Design => parse(design, input);
