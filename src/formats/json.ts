import { findNodeAtLocation, parse, parseTree, printParseErrorCode, visit, type Node } from "jsonc-parser";
import { LENGTHS } from "./bounds";
import { shown, type Fault, type Path, type Problem } from "./problems";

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

/** Stops at the first thing that the parser would let through, or overflow its stack on. */
function inspect(text: string): void {
  const open: (Set<string> | null)[] = [];
  const stop = (offset: number, reason: string, path: Path = []): never => {
    throw new Malformed({ ...positionOf(text, offset), path, reason });
  };
  const enter = (offset: number, keys: Set<string> | null) => {
    if (open.push(keys) > LENGTHS.nesting)
      stop(offset, `Brackets are nested more than ${LENGTHS.nesting} deep.`);
  };
  visit(
    text,
    {
      onObjectBegin: (offset) => enter(offset, new Set()),
      onArrayBegin: (offset) => enter(offset, null),
      onObjectEnd: () => open.pop(),
      onArrayEnd: () => open.pop(),
      onObjectProperty(key, offset, _length, _line, _column, path) {
        const keys = open.at(-1);
        if (key === "__proto__") stop(offset, 'A field cannot be named "__proto__".', path());
        if (keys?.has(key)) stop(offset, `${shown(key)} is given twice. Keep one.`, [...path(), key]);
        keys?.add(key);
      },
      onError(code, offset, length) {
        stop(offset, syntaxReason(printParseErrorCode(code), text.slice(offset), length));
      },
    },
    LENIENT,
  );
}

/** Finds each fault in the text, in reading order. One about a missing field points at what should hold it. */
export function locate(text: string, faults: readonly Fault[]): Problem[] {
  const root = parseTree(text, [], LENIENT);
  return faults
    .map(({ path, reason, inKey }) => {
      const node = root && nearestNode(root, path);
      const offset = (inKey ? node?.parent : node)?.offset ?? 0;
      return { ...positionOf(text, offset), path, reason };
    })
    .sort((a, b) => a.line - b.line || a.column - b.column);
}

const nearestNode = (root: Node, path: Path): Node =>
  findNodeAtLocation(root, [...path]) ?? nearestNode(root, path.slice(0, -1));

function positionOf(text: string, offset: number): Pick<Problem, "line" | "column"> {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: (lines.at(-1)?.length ?? 0) + 1 };
}
