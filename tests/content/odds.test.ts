import { describe, expect, it } from "vitest";
import { oddsOf, SAMPLE } from "../../scripts/bench/odds";
import { SCENARIOS } from "../../src/content";

describe.each(SCENARIOS)("the odds on the card of $id", ({ odds, record }) => {
  it("are of the battles that are played today, or else `npm run bench -- 400 scenarios` renews them", () => {
    expect(oddsOf(record, SAMPLE).sample).toBe(odds?.sample);
  }, 60_000);

  it("favour the party without making it safe", () => {
    const share = odds ? odds.wins / odds.runs : 0;
    expect(share).toBeGreaterThanOrEqual(0.55);
    expect(share).toBeLessThanOrEqual(0.85);
  });
});
