import { FAIR_WEATHER, HIGHEST_LEVEL, LIMITS, WIND_STRENGTHS, type Wind } from "..";
import { BOUNDS } from "./bounds";
import { report } from "./parse";
import { fields, list } from "./shapes";
import { facing, flag, name, whole, word } from "./values";

const strength = word(WIND_STRENGTHS);
const modifiers = list(fields({ name, value: whole(BOUNDS.bonus) }), LIMITS.hardships, "modifiers");

const breeze = { from: facing.optional(), strength: strength.optional() };

export const wind = fields({
  from: facing.default("N"),
  strength: strength.default("moderate"),
  aloft: list(fields({ level: whole(BOUNDS.aloft), ...breeze }), HIGHEST_LEVEL, "winds aloft").optional(),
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

export const windShifts = list(
  fields({ round: whole(BOUNDS.rounds), ...windChanges }).transform((shift, ctx) =>
    (shift.from ?? shift.strength) ? shift : report(ctx, 'A shift of wind needs "from" or "strength".'),
  ),
  LIMITS.windShifts,
  "shifts of wind",
).default([]);

export const weather = fields({
  rain: flag.default(FAIR_WEATHER.rain),
  modifiers: modifiers.default(FAIR_WEATHER.modifiers),
}).prefault({});

export const weatherChanges = { rain: flag.optional(), modifiers: modifiers.optional() };
