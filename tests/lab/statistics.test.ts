import { expect, it } from "vitest";
import { differenceOf, intervalOf, quantile, shareText, timeText, type RunResult } from "../../src/lab";

it.each([
  [81, 263, 0.2553, 0.3662],
  [15, 148, 0.0624, 0.1605],
  [0, 20, 0, 0.1611],
  [1, 29, 0.0061, 0.1718],
  [50, 100, 0.4038, 0.5962],
  [20, 20, 0.8389, 1],
])("%i in %i has Wilson's interval %f to %f", (hits, tries, low, high) => {
  expect(intervalOf(hits, tries)).toEqual([expect.closeTo(low, 4), expect.closeTo(high, 4)]);
});

it.each([
  [0, 1000, "under 0.3%"],
  [1000, 1000, "over 99.7%"],
  [0, 100, "under 3%"],
  [0, 100_000, "under 0.003%"],
  [1, 1000, "0.1%"],
  [1, 10_000, "0.01%"],
  [999, 1000, "99.9%"],
  [9996, 10_000, "99.96%"],
  [612, 1000, "61%"],
])("%i in %i reads as %s", (hits, tries, text) => {
  expect(shareText(hits, tries)).toBe(text);
});

it("takes the median and the 90th percentile by nearest rank", () => {
  const lengths = { 12: 1, 3: 4, 7: 1, 10: 4 };
  expect([0.5, 0.51, 0.9, 0.91].map((share) => quantile(lengths, share))).toEqual([7, 10, 10, 12]);
});

it("gives time at a table in minutes, and then in half hours", () => {
  expect([45, 90, 120, 145].map(timeText)).toEqual(["45 minutes", "90 minutes", "2 hours", "2½ hours"]);
});

it("compares variants run by run, as far as both have got", () => {
  const results = (winners: (number | null)[]): RunResult[] =>
    winners.map((winner, index) => ({ run: index + 1, winner, rounds: 5, ending: "sunk", hull: [] }));
  const difference = differenceOf(results([0, 0, 1, null, 1, 0]), results([0, 1, 0, 0, 0]));
  expect(difference).toMatchObject({ pairs: 5, gained: 3, lost: 1, change: 0.4 });
  expect(difference.interval).toEqual([expect.closeTo(-0.3035, 3), expect.closeTo(0.875, 3)]);
});

it("gives two shares that make a whole as a hundred per cent", () => {
  for (let hits = 10; hits <= 990; hits++)
    expect(parseFloat(shareText(hits, 1000)) + parseFloat(shareText(1000 - hits, 1000))).toBe(100);
});
