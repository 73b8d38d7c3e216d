import type { z } from "zod";
import { HIGHEST_LEVEL, LIMITS, WIND_STRENGTHS, type Wind } from "..";
import { BOUNDS } from "./bounds";
import { report } from "./parse";
import { fields, list } from "./shapes";
import { facing, flag, name, whole, word } from "./values";

const strength = word(WIND_STRENGTHS);
const modifiers = list(fields({ name, value: whole(BOUNDS.bonus) }), LIMITS.hardships, "modifiers");

const breeze = { from: facing.optional(), strength: strength.optional() };

export const wind = fields({
  from: facing.default("N"),
  strength: strength.default("moderate").describe("It counts with `seamanship`."),
  aloft: list(fields({ level: whole(BOUNDS.aloft), ...breeze }), HIGHEST_LEVEL, "winds aloft")
    .optional()
    .describe("For the levels whose wind differs from the surface's."),
})
  .transform(({ aloft, ...surface }, ctx): Wind => {
    if (!aloft) return surface;
    return {
      ...surface,
      aloft: aloft.map(({ level, from = surface.from, strength = surface.strength }, index) =>
        aloft.findIndex((other) => other.level === level) < index
          ? report(ctx, `Level ${level} has two winds. Keep one.`, ["aloft", index, "level"])
          : { level, from, strength },
      ),
    };
  })
  .prefault({});

export const windChanges = { ...breeze, level: whole([0, HIGHEST_LEVEL]).optional() };

export const windShift = fields({ round: whole(BOUNDS.rounds), ...windChanges });

/** A change of wind as a round begins, at a flying level or else the surface. What it leaves out stays as it was. */
export interface WindShift extends z.output<typeof windShift> {}

export const windShifts = list(
  windShift.transform((shift, ctx) =>
    (shift.from ?? shift.strength) ? shift : report(ctx, 'A shift of wind needs "from" or "strength".'),
  ),
  LIMITS.windShifts,
  "shifts of wind",
).default([]);

export const weather = fields({
  rain: flag.default(false).describe("With `seamanship`, it makes every section wet."),
  modifiers: modifiers.default([]).describe("With `seamanship`, they add to the DC of crew checks."),
}).prefault({});
export interface Weather extends z.output<typeof weather> {}

export const weatherChanges = { rain: flag.optional(), modifiers: modifiers.optional() };
