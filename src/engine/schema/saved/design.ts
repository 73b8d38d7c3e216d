import { z } from "zod";
import { FIGURE_NAMES, KINDS, LIMITS, LOOKS, LOYALTIES, MOUNTS, SCALES, VESSELS, type Design } from "../..";
import { BOUNDS } from "../bounds";
import { RATINGS } from "../design";
import { each, list, mirroring } from "../shapes";
import { abilities, count, formula, text, within } from "./parts";

export const rating = z.enum(RATINGS);
export const loyalty = z.enum(LOYALTIES);

const guns = z.object({
  ...each(["name", "damageType"], text),
  ...each(["melee", "heatedShot", "underwater"], z.boolean()),
  load: within(BOUNDS.load),
  mount: z.enum(MOUNTS),
  guns: within(BOUNDS.guns),
  damage: formula,
  range: within(BOUNDS.range),
  attack: z.int().optional(),
});

const fitting = z.object({
  ...each(["name", "description"], text),
  cost: count,
  scale: z.enum(SCALES),
  fits: list(z.enum(VESSELS)),
  minClass: within(BOUNDS.class),
  changes: list(z.object({ figure: z.enum(FIGURE_NAMES), by: z.int(), percent: z.boolean() })),
  batteries: list(guns, LIMITS.batteries, "batteries"),
  made: z.object(each(FIGURE_NAMES, z.int().optional())),
  mounted: list(text),
});

export const design = mirroring<Design>()(
  z.object({
    name: text,
    kind: z.enum(KINDS),
    look: z.enum(LOOKS),
    scale: z.enum(SCALES),
    scaleRatio: within(BOUNDS.ratio).optional(),
    class: within(BOUNDS.class),
    abilities: abilities.extend(each(["int", "wis", "cha"], within(BOUNDS.mentalScore))),
    hull: within(BOUNDS.maximum),
    speed: within(BOUNDS.speed),
    oars: within(BOUNDS.speed),
    cores: within(BOUNDS.cores),
    legendary: within(BOUNDS.legendary),
    armor: within(BOUNDS.armor),
    ...each(["ac", "threshold", "sails", "helm", "passengers", "cargo", "provisions", "boats"], count),
    crew: z.object({
      ...each(["min", "max", "aboard"], count),
      groups: within(BOUNDS.groups),
      rating,
      loyalty,
    }),
    batteries: list(guns.extend({ id: text, hp: count }), LIMITS.batteries, "batteries"),
    upgrades: list(fitting, LIMITS.upgrades, "upgrades").optional(),
  }),
);
