import { separatorTrouble } from "../../common/numerals";
import { upperFirst } from "../../common/words";

export type Path = readonly (string | number)[];

/** Something wrong with a value, and where in it. */
export interface Fault {
  path: Path;
  reason: string;
  /** The name at the end of the path is wrong, not its value. */
  inKey?: boolean;
}

/** A fault placed in the text of a file. Lines and columns count from 1. */
export interface Problem {
  line: number;
  column: number;
  path: Path;
  reason: string;
}

/** Thrown by whatever reads a value that is already parsed. */
export class BadInput extends Error {
  constructor(readonly faults: readonly Fault[]) {
    super(faults.map(faultText).join("\n"));
  }

  /** For someone who filled in a form. */
  get reasons(): string {
    return this.faults.map(faultInWords).join(" ");
  }
}

/** Its reason is a sentence that says for itself what it is about. */
class Rejection extends BadInput {
  override get reasons(): string {
    return this.faults.map(({ reason }) => reason).join(" ");
  }
}

export function reject(path: Path, reason: string): never {
  throw new Rejection([{ path, reason }]);
}

/** Runs a reader, and hands back its first fault instead of throwing. */
export function orFault<T>(read: () => T): T | Fault {
  try {
    return read();
  } catch (error) {
    const [fault] = error instanceof BadInput ? error.faults : [];
    if (fault) return fault;
    throw error;
  }
}

export const isFault = (result: object): result is Fault => "reason" in result;

/** Such as `ships[1].design.hull`. */
export const placeText = (path: Path): string =>
  path
    .map((key, index) => (typeof key === "number" ? `[${key}]` : (index ? "." : "") + clipped(key)))
    .join("");

export const faultText = ({ path, reason }: Fault): string =>
  path.length > 0 ? `${placeText(path)}: ${reason}` : reason;

const inWords = (field: string): string =>
  field
    .replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`)
    .replace(/\b(ac|dc|hp)\b/, (short) => short.toUpperCase());

const singular = (list: string): string => list.replace(/ies$/, "y").replace(/s$/, "");

/** Names the field as a form would, and which entry of each list it is in: "Ship 2, name: This cannot be blank." */
export function faultInWords({ path, reason }: Fault): string {
  const last = path.findLastIndex((key) => typeof key === "string");
  const names = path.flatMap((key, index) => {
    if (typeof key !== "string") return [];
    if (index === last) return inWords(key);
    const entry = path[index + 1];
    return typeof entry === "number" ? `${singular(inWords(key))} ${entry + 1}` : [];
  });
  return names.length > 0 ? `${upperFirst(names.join(", "))}: ${reason}` : reason;
}

export const problemText = (problem: Problem): string =>
  `Line ${problem.line}, column ${problem.column}: ${faultText(problem)}`;

const LONGEST_QUOTE = 60;

const clipped = (text: string): string =>
  text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}…` : text;

/** A value as a message quotes it. */
export function shown(value: unknown): string {
  if (typeof value === "string") return JSON.stringify(clipped(value));
  if (Array.isArray(value)) return `a list of ${value.length}`;
  // A form gives this for a number that was left blank.
  if (Number.isNaN(value)) return "nothing";
  if (typeof value === "number" || typeof value === "boolean" || value === null) return String(value);
  return value === undefined ? "nothing" : "a { … } group";
}

export const expected = (what: string, found: unknown): string =>
  `Expected ${what}, but found ${shown(found)}.`;

export const expectedNumber = (what: string, found: unknown): string =>
  [expected(what, found), typeof found === "string" && separatorTrouble(found)].filter(Boolean).join(" ");
