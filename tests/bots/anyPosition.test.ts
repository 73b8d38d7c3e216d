import fc from "fast-check";
import { expect, it } from "vitest";
import { playOut } from "../../scripts/bench/play";
import { outcomeOf } from "../../src/engine";
import { ruleChanges } from "../support/random/rules";
import { openings } from "../support/random/scenarios";

const ROUNDS = 4;

it("from any beginning, under any rules, every suggestion is legal and every round ends", () => {
  for (const start of fc.sample(openings(ruleChanges), { seed: 1, numRuns: 25 })) {
    const end = playOut(start, undefined, ROUNDS);
    expect(outcomeOf(end) !== null || end.round === ROUNDS).toBe(true);
  }
});
