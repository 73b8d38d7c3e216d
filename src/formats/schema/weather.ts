import { FAIR_WEATHER, LIMITS, WIND_STRENGTHS } from "../../engine";
import { BOUNDS } from "../bounds";
import { fields, list } from "./shapes";
import { facing, flag, name, whole, word } from "./values";

const strength = word(WIND_STRENGTHS);
const modifiers = list(fields({ name, value: whole(BOUNDS.bonus) }), LIMITS.hardships, "modifiers");

export const wind = fields({ from: facing.default("N"), strength: strength.default("moderate") }).prefault(
  {},
);

export const windChanges = { from: facing.optional(), strength: strength.optional() };

export const weather = fields({
  rain: flag.default(FAIR_WEATHER.rain),
  modifiers: modifiers.default(FAIR_WEATHER.modifiers),
}).prefault({});

export const weatherChanges = { rain: flag.optional(), modifiers: modifiers.optional() };
