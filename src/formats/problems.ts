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

  /** Without the places, which mean nothing to someone who filled in a form. */
  get reasons(): string {
    return this.faults.map(({ reason }) => reason).join(" ");
  }
}

export function reject(path: Path, reason: string): never {
  throw new BadInput([{ path, reason }]);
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
