import { z } from "zod";
import { BadInput, expected, type Fault, type Path } from "./problems";

// Zod would otherwise compile with eval, which the app's content security policy forbids.
z.config({ jitless: true });

/** Enough to fix a file in one go, and few enough that a hopeless one is refused at once. */
export const MOST_FAULTS = 20;

export const MISSING = "This field is required, but missing.";

const TYPES: Record<string, string> = {
  object: "fields in { … }",
  record: "fields in { … }",
  string: "text",
};

/** Words for the faults that no schema words itself. */
function plainly(issue: z.core.$ZodRawIssue): string {
  if (issue.input === undefined) return MISSING;
  if (issue.code === "invalid_type")
    return expected(TYPES[issue.expected] ?? `a ${issue.expected}`, issue.input);
  return expected("another value", issue.input);
}

const WORDING = { error: plainly };

/** Reads a value, or throws `BadInput` with paths that begin at `at`. */
export function parse<S extends z.ZodType>(schema: S, value: unknown, at: Path = []): z.output<S> {
  const result = schema.safeParse(value, WORDING);
  if (result.success) return result.data;
  throw new BadInput(faultsOf(result.error).map((fault) => ({ ...fault, path: [...at, ...fault.path] })));
}

/** Reads part of a value inside a transform, and reports its faults there. */
export function parsePart<S extends z.ZodType>(
  schema: S,
  value: unknown,
  ctx: z.RefinementCtx,
  at: Path = [],
) {
  const result = schema.safeParse(value, WORDING);
  return result.success ? result.data : passOn(ctx, faultsOf(result.error), at);
}

function passOn(ctx: z.RefinementCtx, faults: Fault[], at: Path): never {
  for (const { path, reason, inKey } of faults) {
    ctx.issues.push({
      code: "custom",
      input: ctx.value,
      message: reason,
      path: [...at, ...path],
      params: { inKey },
    });
  }
  return z.NEVER;
}

export const report = (ctx: z.RefinementCtx, reason: string, path: Path = []): never =>
  passOn(ctx, [{ path, reason }], []);

function faultsOf({ issues }: z.ZodError): Fault[] {
  const faults = issues.slice(0, MOST_FAULTS).map(faultOf);
  const holder = ({ path }: Fault) => path.slice(0, -1).join();
  // A misspelt field is usually the missing one, so saying both would be noise.
  const misspelt = new Set(faults.filter(({ inKey }) => inKey).map(holder));
  return faults.filter((fault) => fault.reason !== MISSING || !misspelt.has(holder(fault)));
}

function faultOf(issue: z.core.$ZodIssue): Fault {
  const path = issue.path.filter((key) => typeof key !== "symbol");
  const reason = issue.message;
  if (issue.code === "unrecognized_keys")
    return { path: [...path, ...issue.keys.slice(0, 1)], reason, inKey: true };
  return { path, reason, inKey: issue.code === "custom" && issue.params?.inKey === true };
}
