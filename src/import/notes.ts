import { listOf } from "../common/words";
import { positiveIn } from "./loose";

/** What a GM is told about one record, in sentences. */
export interface Notes {
  read: string[];
  assumed: string[];
  leftOut: string[];
}

export const HEADINGS = [
  ["read", "Read"],
  ["assumed", "Assumed"],
  ["leftOut", "Left out"],
] as const satisfies [keyof Notes, string][];

export const noNotes = (): Notes => ({ read: [], assumed: [], leftOut: [] });

const LONGEST_QUOTE = 200;

/** A file's own words, on one line. */
export function quoted(text: string): string {
  const line = text.replace(/\s+/g, " ").trim().replace(/\.$/, "");
  return `“${line.length > LONGEST_QUOTE ? `${line.slice(0, LONGEST_QUOTE)}…` : line}”`;
}

/** Semicolons part items that have commas or quotations of their own. */
export function listed(items: readonly string[]): string {
  const distinct = [...new Set(items)];
  return distinct.some((item) => /, |“| and /.test(item)) ? distinct.join("; ") : listOf(distinct);
}

/** A field's name in plain words: "vehicleUpgrade" is "vehicle upgrade". */
export const spelledOut = (key: string): string =>
  key
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replaceAll("_", " ")
    .trim()
    .toLowerCase();

type Phrase = string | false | undefined;

/** "Helm: AC 17 and its text." It is no note at all if none of the parts is there. */
export function about(subject: string, parts: readonly Phrase[]): string[] {
  const present = parts.filter((part): part is string => Boolean(part));
  return present.length > 0 ? [`${subject}: ${listed(present)}.`] : [];
}

/** "its AC of 17", if there is such a number. */
export function figure(label: string, value: unknown): Phrase {
  const number = positiveIn(value);
  return number !== undefined && `its ${label} of ${number}`;
}
