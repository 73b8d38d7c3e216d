// Single values, read the way people type them: "60", "Veteran", "north-east", "1D6 + 2".
import { z } from "zod";
import { attempt, FACINGS, parseFormula, Refusal, refuse, type Facing, type Hex } from "../../engine";
import { BOUNDS, LENGTHS, type Bounds } from "../bounds";
import { counted, expected, shown } from "../problems";
import { intendedType } from "./damageTypes";
import { report } from "./parse";
import { isGroup, present } from "./shapes";
import { advice, folded } from "./spelling";

/** A schema from a function that reads a value or refuses it. */
export function reading<Output, Input = Output>(read: (value: unknown) => Output): z.ZodType<Output, Input> {
  return present<Input>().transform((value, ctx): Output => {
    const result = attempt(() => read(value));
    return result instanceof Refusal ? report(ctx, result.message) : result;
  });
}

const NUMERAL = /^[+-]?\d+(\.0{1,2})?$/;

export function readWhole(value: unknown, [min, max]: Bounds): number {
  const typed = typeof value === "string" ? value.normalize("NFKC").replace("−", "-").trim() : "";
  const number = NUMERAL.test(typed) ? Number(typed) : value;
  const fits = typeof number === "number" && Number.isInteger(number) && number >= min && number <= max;
  if (!fits) refuse(expected(`a whole number from ${counted(min)} to ${counted(max)}`, value));
  // JSON has no negative zero to write back.
  return number === 0 ? 0 : number;
}

export const whole = (bounds: Bounds) => reading((value) => readWhole(value, bounds));

export function readText(value: unknown, most: number = LENGTHS.name): string {
  if (typeof value !== "string" && typeof value !== "number") refuse(expected("text in quotes", value));
  const text = String(value).trim();
  if (text.length > most)
    refuse(`This is ${counted(text.length)} characters long, and the limit is ${counted(most)}.`);
  return text;
}

/** One line of text, so that no name can pass for a line of the log. */
export const readName = (value: unknown): string =>
  readText(value).replace(/[\t\n\r]+/g, " ") || refuse("This cannot be blank.");

export const name = reading(readName);
export const prose = reading((value) => readText(value, LENGTHS.prose));

export const damageType = reading((value) => {
  const type = readName(value).toLowerCase();
  const meant = intendedType(type);
  return meant ? refuse(`${shown(value)} is not known here. Did you mean "${meant}"?`) : type;
});

export function findWord<Word extends string>(value: unknown, words: readonly Word[]): Word | undefined {
  if (typeof value !== "string") return undefined;
  return words.find((word) => word === value) ?? words.find((word) => folded(word) === folded(value));
}

export const readWord = <Word extends string>(value: unknown, words: readonly Word[]): Word =>
  findWord(value, words) ?? refuse(`${shown(value)} is not known here. ${advice(value, words)}`);

export const word = <const Word extends string>(words: readonly Word[]) =>
  reading((value) => readWord(value, words));

export function readFlag(value: unknown): boolean {
  if (typeof value === "boolean") return value;
  const text = typeof value === "number" ? String(value) : value;
  if (findWord(text, ["true", "yes", "on", "1"])) return true;
  if (findWord(text, ["false", "no", "off", "0"])) return false;
  return refuse(expected("true or false", value));
}

export const flag = reading(readFlag);

export function findFacing(value: unknown): Facing | undefined {
  if (typeof value !== "string") return undefined;
  return findWord(
    folded(value).replace(/north|south|east|west/g, (point) => point.charAt(0)),
    FACINGS,
  );
}

export const facing = reading(
  (value) => findFacing(value) ?? refuse(expected(`a side of a hex (${FACINGS.join(", ")})`, value)),
);

export const hex = reading((value): Hex => {
  const pair = coordinatesIn(value);
  if (!Array.isArray(pair) || pair.length !== 2) refuse(expected("a hex, written [q, r]", value));
  return [readWhole(pair[0], BOUNDS.coordinate), readWhole(pair[1], BOUNDS.coordinate)];
});

function coordinatesIn(value: unknown): unknown {
  if (typeof value === "string") return value.replace(/[[\]()]/g, "").split(",", 3);
  return isGroup(value) && Object.keys(value).length === 2 ? [value.q, value.r] : value;
}

export const formula = reading<ReturnType<typeof parseFormula>, string>((value) => {
  if (typeof value !== "string" && typeof value !== "number")
    refuse(expected('dice, such as "2d6 + 3"', value));
  const parsed = parseFormula(readText(value, LENGTHS.path).normalize("NFKC"));
  if (Math.abs(parsed.bonus) > MOST_FLAT)
    refuse(`Dice can have at most ${counted(MOST_FLAT)} added to them.`);
  return parsed;
});

/** The largest number that the engine reads as one term, so that any formula can be written back. */
const MOST_FLAT = 999_999;
