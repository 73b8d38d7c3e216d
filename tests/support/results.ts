import type { Choice, Result, RollRequest } from "../../src/engine";

const unexpected = (result: Result<unknown>, wanted: string) =>
  new Error(
    `Expected ${wanted}, but got ${result.status === "refused" ? `"${result.reason}"` : result.status}.`,
  );

export function played<C>(result: Result<C>): Extract<Result<C>, { status: "played" }> {
  if (result.status !== "played") throw unexpected(result, "it to be played");
  return result;
}

export function rollsAsked(result: Result<unknown>): RollRequest[] {
  if (result.status !== "asking" || result.question.type !== "rolls")
    throw unexpected(result, "a call for dice");
  return result.question.rolls;
}

export function choiceAsked(result: Result<unknown>): Choice {
  if (result.status !== "asking" || result.question.type !== "choice") throw unexpected(result, "a choice");
  return result.question.choice;
}
