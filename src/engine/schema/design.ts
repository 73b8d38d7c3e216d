import { z } from "zod";
import {
  ABILITIES,
  abilityModifier,
  CREW_RATINGS,
  KINDS,
  LIMITS,
  LOOKS,
  LOYALTIES,
  SCALES,
  usualBatteryPoints,
  usualFor,
  type Battery,
  type Design,
} from "..";
import { BOUNDS } from "./bounds";
import { shown } from "./problems";
import { completedGuns, GUNS } from "./battery";
import { id, withIds } from "./ids";
import { parse, report } from "./parse";
import { each, fields, list } from "./shapes";
import { upgradeAboard, withUpgrades } from "./upgrade";
import { name, schemaAddress, whole, word } from "./values";

export const DESIGN_FORMAT = "weathergage/ship@1";

const keysOf = <Key extends string>(table: Record<Key, unknown>) => Object.keys(table) as Key[];

export const RATINGS = keysOf(CREW_RATINGS);

export const abilities = fields(each(ABILITIES, whole(BOUNDS.score).default(10))).prefault({});

const amount = whole(BOUNDS.amount);

const battery = fields({ id: id.optional(), ...GUNS, hp: amount.optional() });

const written = fields({
  $schema: schemaAddress,
  format: word([DESIGN_FORMAT]).optional(),
  name,
  kind: word(KINDS).default("ship"),
  look: word(LOOKS).optional(),
  scale: word(SCALES).default("ship"),
  scaleRatio: whole(BOUNDS.ratio).optional(),
  class: whole(BOUNDS.class).default(2),
  abilities: fields({
    ...each(["str", "dex", "con"], whole(BOUNDS.score).default(10)),
    ...each(["int", "wis", "cha"], whole(BOUNDS.mentalScore).default(10)),
  }).prefault({}),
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
  upgrades: list(upgradeAboard, LIMITS.upgrades, "upgrades").default([]),
});

type Written = z.output<typeof written>;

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
  const batteries = design.batteries.map(({ hp, ...guns }) => ({
    id: guns.id,
    ...completedGuns(guns, design),
    hp: hp ?? usualBatteryPoints(design),
  }));
  return withIds(batteries, ({ name, mount }) => (mount === "any" ? name : mount));
}

function completed(design: Written): Design {
  const crew = crewOf(design);
  const dives = design.kind === "submersible";
  const scale = design.kind === "creature" ? "character" : design.scale;
  return {
    name: design.name,
    kind: design.kind,
    look: design.look ?? usualFor(design).look,
    scale,
    ...(scale === "character" && design.scaleRatio && { scaleRatio: design.scaleRatio }),
    class: design.class,
    abilities: design.abilities,
    ac: design.ac ?? 10 + abilityModifier(design.abilities.dex),
    hull: design.hull,
    threshold: design.threshold ?? usualFor(design).threshold,
    armor: design.armor ?? design.armour ?? 0,
    speed: design.speed,
    oars: design.oars,
    cores: design.cores ?? usualFor(design).cores,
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
  return withUpgrades(complete, given.upgrades, ctx);
});

export type DesignInput = z.input<typeof design>;

/** Reads a design that is already parsed. Throws `BadInput`. */
export const designFrom = (input: DesignInput): Design => parse(design, input);
