import jsonPatch, { type Operation } from "fast-json-patch";
import {
  applyNext,
  attempt,
  beginBattle,
  Refusal,
  refuse,
  type Battle,
  type BattleEvent,
  type Command,
  type Reroll,
  type Scenario,
} from "../engine";
import { reject } from "../engine/schema/problems";
import type { BattleRecord, Step } from "./record";

export function stepBetween(
  before: Battle,
  after: Battle,
  command: Command | Reroll,
  events: BattleEvent[],
): Step {
  return { command, events, ...patchesBetween(before, after) };
}

export function patchesBetween(before: object, after: object): Pick<Step, "redo" | "undo"> {
  const redo = jsonPatch.compare(before, after);
  // A patched state shares what didn't change, so this second comparison skips nearly all of it.
  return { redo, undo: jsonPatch.compare(patched(before, redo), before) };
}

/** The state before some steps, from the state after them. The steps are in the order played. */
export const rewind = (state: Battle, steps: readonly Pick<Step, "undo">[]): Battle =>
  patched(
    state,
    steps.toReversed().flatMap(({ undo }) => undo),
  );

/** The state after some steps, from the state before them. */
export const advance = (state: Battle, steps: readonly Pick<Step, "redo">[]): Battle =>
  patched(
    state,
    steps.flatMap(({ redo }) => redo),
  );

type Branch = Record<string, unknown>;

/** Copies only what the patch touches, so designs and terrain stay shared with the original. */
export function patched<State extends object>(state: State, patch: readonly Operation[]): State {
  const root = { ...state };
  const copies = new Set<unknown>();
  for (const operation of patch) {
    copyAlong(root as Branch, operation.path, copies);
    jsonPatch.applyOperation(root, structuredClone(operation), true);
  }
  return root;
}

function copyAlong(root: Branch, path: string, copies: Set<unknown>): void {
  let branch = root;
  for (const key of path.split("/").slice(1, -1).map(jsonPatch.unescapePathComponent)) {
    const child = Object.hasOwn(branch, key) ? branch[key] : undefined;
    if (typeof child !== "object" || child === null) throw new RangeError(`The state has no ${path}.`);
    if (!copies.has(child)) copies.add((branch[key] = Array.isArray(child) ? child.slice() : { ...child }));
    branch = branch[key] as Branch;
  }
}

/** Runs the rules from the start. Throws `BadInput`, with a path into a battle file, at the first refusal. */
export function playCommands(
  scenario: Scenario,
  commands: readonly (Command | Reroll)[],
): Pick<BattleRecord, "state" | "steps"> {
  let state = begin(scenario);
  let last: { before: Battle; command: Command } | null = null;
  const steps: Step[] = [];
  for (const [index, command] of commands.entries()) {
    const result = attempt(() => {
      const next = applyNext(state, last, command);
      return next.status === "played" ? next : refuse("It is unfinished.");
    });
    if (result instanceof Refusal)
      reject(
        ["commands", index, ...result.path],
        `Command ${index + 1} (${command.type}) cannot be played. ${result.message}`,
      );
    steps.push(stepBetween(state, result.battle, result.command, result.events));
    if (result.command.type !== "reroll") last = { before: state, command: result.command };
    state = result.battle;
  }
  return { state, steps };
}

function begin(scenario: Scenario): Battle {
  const battle = attempt(() => beginBattle(scenario));
  return battle instanceof Refusal ? reject(battle.path, battle.message) : battle;
}
