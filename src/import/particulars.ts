// Numbers that a stat block gives only in words: "Crew: 60", "45 ft.; 15 ft. into the wind".
import { NUMBER, numberIn, positiveIn, textIn, withPlainDigits } from "./loose";
import { POUNDS_A_TON, type Speed, type Vessel } from "./vessel";

const FEET_A_METRE = 10 / 3;
const MILES_A_KILOMETRE = 0.625;

const UNITS: [spelling: RegExp, unit: Speed["unit"], factor: number][] = [
  [/^(ft|feet|foot)$/, "ft", 1],
  [/^(m|met(er|re)s?)$/, "ft", FEET_A_METRE],
  [/^(mi|mph|miles?)$/, "mph", 1],
  [/^(km|kph)$/, "mph", MILES_A_KILOMETRE],
  [/^(kn|knots?)$/, "mph", 1.15],
];

export function speedOf(amount: unknown, spelling: string): Speed | undefined {
  const value = positiveIn(amount);
  const [, unit, factor = 1] = UNITS.find(([pattern]) => pattern.test(spelling.toLowerCase())) ?? [];
  return value && unit ? { value: Math.round(value * factor * 100) / 100, unit } : undefined;
}

/** A distance in Foundry's units. */
export function feetOf(amount: unknown, spelling: string): number | undefined {
  const distance = speedOf(amount, spelling || "ft");
  return distance && (distance.unit === "ft" ? distance.value : distance.value * 5280);
}

const MEASURE = new RegExp(`(${NUMBER}) ?-?([a-z]+)\\.?( (?:per|a) day)?`, "gi");

/** The first speed in some text, and whatever the text goes on to say. */
export function speedIn(value: unknown): { speed?: Speed; rest: string } {
  const text = withPlainDigits(textIn(value));
  for (const { 0: whole, 1: amount, 2: unit = "", 3: daily, index } of text.matchAll(MEASURE)) {
    const speed = daily ? undefined : speedOf(amount, unit);
    if (speed) return { speed, rest: text.slice(index + whole.length).replace(/^( per hour)?[\s;,.]*/, "") };
  }
  return { rest: text };
}

const FIRST_NUMBER = new RegExp(`^(${NUMBER})`);

/** The number that some text begins with. A dash is how tables write none. */
export function amountIn(value: unknown): number | undefined {
  const text = withPlainDigits(textIn(value));
  return /^([—–-]|none)$/i.test(text) ? 0 : numberIn(FIRST_NUMBER.exec(text)?.[1]);
}

export function tonsIn(value: unknown): number | undefined {
  const amount = amountIn(value);
  return amount && /\d ?(lbs?|pounds)\b/i.test(textIn(value)) ? amount / POUNDS_A_TON : amount;
}

type Particulars = Pick<
  Vessel,
  "ac" | "hull" | "threshold" | "speed" | "crew" | "leastCrew" | "passengers" | "cargo"
>;

/** "40 crew, 100 passengers", "12-40" or "8". */
export function companyIn(value: unknown): Pick<Vessel, "crew" | "leastCrew" | "passengers"> {
  const text = textIn(value).replace(/(\d),(\d{3})/g, "$1$2");
  const [, least, most] = /^(\d+) ?(?:[-–]|to) ?(\d+)/.exec(text) ?? [];
  const counted = (noun: string) => new RegExp(`\\b(\\d{1,9}) ${noun}`, "i").exec(text)?.[1];
  const passengers = numberIn(counted("passenger"));
  return {
    crew: positiveIn(most, counted("crew"), passengers === undefined && amountIn(text)),
    leastCrew: positiveIn(least),
    passengers,
  };
}

const LABELS: [label: RegExp, read: (text: string) => Particulars][] = [
  [/^(?:speed|travel pace)\b/i, (text) => ({ speed: speedIn(text).speed })],
  [/^(?:crew|creature capacity)\b/i, companyIn],
  [/^passengers\b/i, (text) => ({ passengers: amountIn(text) })],
  [/^cargo(?: capacity| \(tons\))?/i, (text) => ({ cargo: tonsIn(text) })],
  [/^(?:ac|armou?r class)\b/i, (text) => ({ ac: positiveIn(amountIn(text)) })],
  [/^(?:hp|hit points)\b/i, (text) => ({ hull: positiveIn(amountIn(text)) })],
  [/^damage threshold\b/i, (text) => ({ threshold: amountIn(text) })],
];

/** Drops what is undefined, so that spreading it over something else hides nothing. */
export const known = <Fields extends object>(fields: Fields): Partial<Fields> =>
  Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) as Partial<Fields>;

/** As in "2 1/2 mph". */
const WORDS_IN_A_FIGURE = 3;

/** Reads the lines that begin with a label and a number, and hands back all that say anything else. */
export function particularsIn(lines: readonly string[]): { particulars: Particulars; rest: string[] } {
  let particulars: Particulars = {};
  const rest = lines.filter((line) => {
    const [label, read] = LABELS.find(([pattern]) => pattern.test(line)) ?? [];
    if (!label || !read) return true;
    const text = line.replace(label, "").replace(/^[\s:.]+/, "");
    const found = known(read(text));
    particulars = { ...found, ...particulars };
    return Object.keys(found).length === 0 || text.split(" ").length > WORDS_IN_A_FIGURE;
  });
  return { particulars, rest };
}
