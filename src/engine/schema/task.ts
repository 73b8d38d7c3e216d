import { z } from "zod";
import { LIMITS, TASK_NAMES, type Task } from "..";
import { BOUNDS } from "./bounds";
import { either } from "./outline";
import { parsePart, report } from "./parse";
import { fields, list } from "./shapes";
import { aim, fighter, readTargetText, section } from "./targets";
import { A_NAME, name, reading, whole, word } from "./values";

const characters = list(name, LIMITS.characters, "characters");

/** One id needs no brackets. */
const characterIds = reading<unknown, string | readonly string[]>(
  (of) => either(A_NAME, of(characters)),
  (value) => (typeof value === "string" ? [value] : value),
).transform((ids, ctx) => parsePart(characters, ids, ctx));

export const taskFields = {
  task: word(TASK_NAMES),
  group: whole(BOUNDS.group).optional(),
  by: characterIds.optional(),
  assist: name.optional(),
  /** What it may name depends on the task, so it is read last. */
  section: reading({ type: "string" }, readTargetText).optional(),
  battery: name.optional(),
  target: name.optional(),
  aim: aim.optional(),
  hands: whole(BOUNDS.amount).optional(),
  passengers: characterIds.optional(),
} satisfies Record<keyof Task | "battery", z.ZodType>;

type Written = z.output<z.ZodObject<typeof taskFields>>;

/** What the task is done to, from any of the ways in which people name that. */
function objectOf(given: Written, ctx: z.RefinementCtx): Pick<Task, "section" | "aim"> {
  const { task, section: named, battery } = given;
  const twice = (field: string) => report(ctx, `Give "${field}" or "section", not both.`, [field]);
  if (battery !== undefined)
    return named === undefined ? { section: `battery:${battery}` } : twice("battery");
  if (named === undefined) return {};
  if (task === "closeQuarters")
    return given.aim ? twice("aim") : { aim: parsePart(fighter, named, ctx, ["section"]) };
  const isBatteryId = (task === "load" || task === "man") && !/^battery\s*:/i.test(named);
  return { section: parsePart(section, isBatteryId ? `battery:${named}` : named, ctx, ["section"]) };
}

/** Turns the fields of a task into the engine's, and keeps any others. */
export function taskOf<Given extends Written>(given: Given, ctx: z.RefinementCtx) {
  const { section, battery, ...rest } = given;
  return { ...rest, ...objectOf(given, ctx) };
}

export const tasks = list(fields(taskFields).transform(taskOf));
