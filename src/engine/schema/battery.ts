import type { z } from "zod";
import { dice, MOUNTS, RANGES, type Battery, type Design } from "..";
import { BOUNDS } from "./bounds";
import { aWhole, aWord, either } from "./outline";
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

const BANDS = Object.keys(RANGES) as (keyof typeof RANGES)[];

const range = reading<number, number | keyof typeof RANGES>(
  either(aWord(BANDS), aWhole(BOUNDS.range)),
  (value) =>
    typeof value === "string" && !/\d/.test(value)
      ? RANGES[readWord(value, BANDS)]
      : readWhole(value, BOUNDS.range),
);

/** The fields that a battery has both in a design and in an upgrade. */
export const GUNS = {
  name: name.optional(),
  mount: word(MOUNTS).optional(),
  guns: whole(BOUNDS.guns).default(1),
  damage: formula.optional(),
  damageType: damageType.default("bludgeoning"),
  range: range.optional(),
  melee: flag.default(false),
  attack: whole(BOUNDS.bonus).optional(),
  load: whole(BOUNDS.load).default(0),
  heatedShot: flag.default(false),
  underwater: flag.default(false),
};

export function completedGuns(
  { id, name, mount, guns, damage, range, ...rest }: z.output<z.ZodObject<typeof GUNS>> & { id?: string },
  { kind, scale }: Pick<Design, "kind" | "scale">,
): Omit<Battery, "id" | "hp"> {
  const creature = kind === "creature";
  return {
    name: name ?? (creature ? "Attack" : "Cannon"),
    mount: creature ? "any" : (mount ?? findWord(id, MOUNTS) ?? "any"),
    guns,
    damage: damage ?? { dice: creature || scale === "character" ? dice(3, 10) : dice(1, 6), bonus: 0 },
    range: range ?? (rest.melee ? 1 : RANGES.medium),
    ...rest,
  };
}
