import { parse, printParseErrorCode, visit } from "jsonc-parser";
import { figure } from "../common/words";
import { LENGTHS } from "../engine/schema/bounds";
import { shown, type Fault, type Path, type Problem } from "../engine/schema/problems";

const LENIENT = { allowTrailingComma: true };

type SyntaxErrorName = ReturnType<typeof printParseErrorCode>;

const SYNTAX: Partial<Record<SyntaxErrorName, string>> = {
  InvalidNumberFormat: "This number is not written as JSON expects.",
  PropertyNameExpected: "Expected a field's name in double quotes.",
  ValueExpected: "A value is missing here.",
  ColonExpected: "A colon is missing after the field's name.",
  CommaExpected: "A comma is missing before this.",
  EndOfFileExpected: "There is more text after the closing bracket. A file holds one battle or one document.",
  UnexpectedEndOfComment: "This comment is never closed with */.",
  UnexpectedEndOfString: "This text has no closing quote on its line.",
  InvalidEscapeCharacter: "A backslash in text has to be doubled, as \\\\.",
  InvalidCharacter: "This text holds a tab or another control character. Write a tab as \\t.",
};

/** `rest` is the text from the offending token on, and `length` is that token's. */
function syntaxReason(error: SyntaxErrorName, rest: string, length: number): string {
  if (length === 0 || (error === "UnexpectedEndOfString" && length === rest.length)) {
    return "The file ends before its brackets close. It may be cut off.";
  }
  if (error !== "InvalidSymbol") return SYNTAX[error] ?? "This is not valid JSON.";
  return `${shown(rest.slice(0, length))} is not JSON. Write numbers in digits, and names and text in straight double quotes.`;
}

class Malformed extends Error {
  constructor(readonly problem: Problem) {
    super(problem.reason);
  }
}

/** Reads JSON with comments and trailing commas. */
export function parseJson(text: string): { value: unknown } | { problem: Problem } {
  if (text.trim() === "") return { problem: { line: 1, column: 1, path: [], reason: "The file is empty." } };
  try {
    inspect(text);
  } catch (error) {
    if (error instanceof Malformed) return { problem: error.problem };
    throw error;
  }
  return { value: parse(text, [], LENIENT) };
}

/** Twice the longest that any field takes, which is left to say its own limit of a list that is only a little over. */
const LONGEST_LIST = 2 * LENGTHS.terrain;

const TOO_LONG = `This list is far past the limit. The longest that a file may hold is ${figure(LENGTHS.terrain)} hexes.`;

/** Stops at the first thing that the parser would let through, overflow its stack on, or take seconds over. */
function inspect(text: string): void {
  const open: (Set<string> | { entries: number; offset: number; path: Path })[] = [];
  const stop = (offset: number, reason: string, path: Path = []): never => {
    throw new Malformed({ ...positionOf(text, offset), path, reason });
  };
  const enter = (offset: number, within: (typeof open)[number]) => {
    if (open.push(within) > LENGTHS.nesting)
      stop(offset, `Brackets are nested more than ${LENGTHS.nesting} deep.`);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => enter(offset, new Set()),
      onArrayBegin: (offset, _length, _line, _column, path) =>
        enter(offset, { entries: 1, offset, path: path() }),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onSeparator() {
        const list = open.at(-1);
        if (list && !(list instanceof Set) && ++list.entries > LONGEST_LIST)
          stop(list.offset, TOO_LONG, list.path);
      },
      onObjectProperty(key, offset, _length, _line, _column, path) {
        const keys = open.at(-1);
        if (key === "__proto__") stop(offset, 'A field cannot be named "__proto__".', path());
        if (!(keys instanceof Set)) return;
        if (keys.has(key)) stop(offset, `${shown(key)} is given twice. Keep one.`, [...path(), key]);
        keys.add(key);
      },
      onError(code, offset, length) {
        stop(offset, syntaxReason(printParseErrorCode(code), text.slice(offset), length));
      },
    },
    LENIENT,
  );
}

const keyOf = (path: Path) => JSON.stringify(path);

/** Where each of these paths, and each on the way to it, has its name and its value. A tree of a large file is too slow. */
function offsetsIn(text: string, paths: readonly Path[]) {
  const wanted = new Set(paths.flatMap((path) => path.map((_, index) => keyOf(path.slice(0, index + 1)))));
  const [names, values] = [new Map<string, number>(), new Map<string, number>()];
  function note(offsets: Map<string, number>, path: Path, offset: number): boolean {
    const isWanted = path.length === 0 || wanted.has(keyOf(path));
    if (isWanted) offsets.set(keyOf(path), offset);
    return isWanted;
  }
  visit(
    text,
    {
      onObjectBegin: (offset, _length, _line, _column, path) => note(values, path(), offset),
      onArrayBegin: (offset, _length, _line, _column, path) => note(values, path(), offset),
      // Without these the parser never sees the end of a part that was skipped.
      onObjectEnd: () => undefined,
      onArrayEnd: () => undefined,
      onLiteralValue: (_value, offset, _length, _line, _column, path) => note(values, path(), offset),
      onObjectProperty: (key, offset, _length, _line, _column, path) => note(names, [...path(), key], offset),
    },
    LENIENT,
  );
  return { names, values };
}

/** Finds each fault in the text, in reading order. One about a missing field points at what should hold it. */
export function locate(text: string, faults: readonly Fault[]): Problem[] {
  const { names, values } = offsetsIn(
    text,
    faults.map(({ path }) => path),
  );
  const nearest = (path: Path): number =>
    values.get(keyOf(path)) ?? (path.length > 0 ? nearest(path.slice(0, -1)) : 0);
  return faults
    .map(({ path, reason, inKey }) => {
      const offset = (inKey ? names.get(keyOf(path)) : undefined) ?? nearest(path);
      return { ...positionOf(text, offset), path, reason };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

function positionOf(text: string, offset: number): Pick<Problem, "line" | "column"> {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
