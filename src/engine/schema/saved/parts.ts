// The engine's own values, as `saved` holds them. Only the app writes these, so nothing is lenient or defaulted.
import { z } from "zod";
import {
  ABILITIES,
  EFFECT_SOURCES,
  FACINGS,
  LIMITS,
  lowest,
  MODIFIED,
  PRESET_NAMES,
  SCALES,
  STATIONS,
  TABLE_BOUNDS,
  WIND_STRENGTHS,
  type Effect,
  type Improvisation,
  type Rules,
  type TableChanges,
  type Tables,
} from "../..";
import { BOUNDS, type Bounds } from "../bounds";
import { DIRECTIONS, EDGES } from "../improvisation";
import { parsePart } from "../parse";
import { AT_ZERO_HULL, BATTERY_ROLLS, BROADSIDE_BONUSES, eachTable, SWITCHES, TURN_ORDERS } from "../rules";
import { each, list, mirroring, present } from "../shapes";

/** Skips an object that has passed before. Consecutive states share nearly all of theirs. */
export function checkedOnce<T extends object>(schema: z.ZodType<T>): z.ZodType<T> {
  const sound = new WeakSet<T>();
  return present<T>().superRefine((value, ctx) => {
    if (sound.has(value)) return;
    parsePart(schema, value, ctx);
    if (ctx.issues.length === 0) sound.add(value);
  });
}

export const within = ([min, max]: Bounds) => z.int().min(min).max(max);

export const count = z.int().nonnegative();
export const text = z.string();

/** Wider than a file's, because ships sail on from where a file puts them. */
const coordinate = within([-10_000_000, 10_000_000]);

export const hex = z.tuple([coordinate, coordinate]).readonly();
export const facing = z.enum(FACINGS);
export const station = z.enum(STATIONS);
export const batteryKey = z.templateLiteral(["battery:", text]);
const groupKey = z.templateLiteral(["group:", z.number()]);
export const member = z.union([station, batteryKey, groupKey, z.templateLiteral(["character:", text])]);
export const section = z.union([z.enum(["hull", "sails", "helm"]), batteryKey]);
export const bonuses = list(z.object({ name: text, value: z.number() }));
export const weather = z.object({ rain: z.boolean(), modifiers: bonuses });
export const breeze = z.object({ from: facing, strength: z.enum(WIND_STRENGTHS) });
export const level = within(BOUNDS.level);
export const placing = z.object({
  ship: text,
  character: text.optional(),
  initiative: z.number().nullable(),
});
const whose = { side: text, secret: z.boolean() };
export const objective = z.discriminatedUnion("type", [
  z.object({
    type: z.literal("reach"),
    ...whose,
    at: hex,
    radius: within(BOUNDS.radius),
    ship: text.optional(),
  }),
  z.object({ type: z.literal("survive"), ...whose, rounds: count, ship: text.optional() }),
  z.object({ type: z.literal("take"), ...whose, ship: text }),
]);
export const abilities = z.object(each(ABILITIES, within(BOUNDS.score)));

export const dice = list(z.object({ count, sides: within([1, LIMITS.dieSides]) }));
export const formula = z.object({ dice: dice.refine((all) => lowest(all) <= LIMITS.dice), bonus: z.int() });

const options = z.object({
  preset: z.enum(PRESET_NAMES),
  ...each(SWITCHES, z.boolean()),
  turnOrder: z.enum(TURN_ORDERS),
  batteryRolls: z.enum(BATTERY_ROLLS),
  atZeroHull: z.enum(AT_ZERO_HULL),
  broadsideBonus: z.enum(BROADSIDE_BONUSES),
  hailRange: within(BOUNDS.hexes).nullable(),
  feetPerHex: within(BOUNDS.feet),
  fleeAt: within(BOUNDS.hexes),
  ...each(["scaleRatio", "vesselRatio"], within(BOUNDS.ratio)),
});

const table = (rows: string[], name: keyof Tables) => z.object(each(rows, within(TABLE_BOUNDS[name])));

const tables = z.object(eachTable(table)) as z.ZodType as z.ZodType<Tables>;
const tableChanges = z.object(
  eachTable((rows, name) => table(rows, name).partial().optional()),
) as z.ZodType<TableChanges>;

export const rules = mirroring<Rules>()(options.extend({ tables }));
export const ruleChanges = options.extend({ tables: tableChanges }).partial();

const modification = {
  on: z.enum(MODIFIED),
  bonus: within(BOUNDS.bonus).optional(),
  edge: z.enum(EDGES).optional(),
};

export const effect = mirroring<Effect>()(
  z.object({
    name: text,
    ...modification,
    source: z.enum(EFFECT_SOURCES),
    who: member.optional(),
    until: z.union([
      z.enum(["used", "moved"]),
      z.object({ at: z.enum(["helmPhase", "actionPhase", "roundEnd"]), round: count }),
      z.object({ at: z.literal("actionTurn"), round: count, ship: text, character: text.optional() }),
    ]),
  }),
);

const ability = z.enum(ABILITIES);
const skill = { ability, proficient: z.boolean(), bonus: z.int() };
const scaledDice = { dice: formula, scale: z.enum(SCALES) };

export const improvisation = mirroring<Improvisation>()(
  z.object({
    name: text,
    roll: z
      .discriminatedUnion("kind", [
        z.object({ kind: z.literal("check"), ...skill, dc: count }),
        z.object({ kind: z.literal("attack"), ...skill }),
        z.object({ kind: z.literal("save"), ability, dc: count, half: z.boolean() }),
      ])
      .optional(),
    damage: z.object({ ...scaledDice, damageType: text.optional() }).optional(),
    area: z.boolean().optional(),
    healing: z.object(scaledDice).optional(),
    revive: z.boolean().optional(),
    douse: within(BOUNDS.intensity).optional(),
    plug: within(BOUNDS.leaks).optional(),
    drain: within(BOUNDS.floodStage).optional(),
    push: z.object({ hexes: within(BOUNDS.speed), toward: z.enum(DIRECTIONS) }).optional(),
    turn: within(BOUNDS.faces).optional(),
    modifier: z.object({ ...modification, rounds: count.optional() }).optional(),
    reach: within([0, BOUNDS.feet[1]]).optional(),
    free: z.boolean().optional(),
    uses: within(BOUNDS.uses).optional(),
  }),
);
