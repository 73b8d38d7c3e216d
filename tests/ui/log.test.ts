import { expect, it } from "vitest";
import { newestFirst } from "../../src/ui/play/shared/log/order";

const entry = (text: string) =>
  ({
    kind: "line",
    text,
    details: [],
    rerolled: false,
    ...(/^Round/.test(text) && { round: Number(text.slice(6)) }),
  }) as const;

it.each([
  [
    ["a", "b"],
    ["b", "a"],
  ],
  [
    ["Round 1", "a", "b", "Round 2", "c"],
    ["Round 2", "c", "Round 1", "b", "a"],
  ],
  [
    ["a", "b", "Round 4", "c"],
    ["Round 4", "c", "Round 3", "b", "a"],
  ],
  [
    ["a", "Round 1"],
    ["Round 1", "Before the battle", "a"],
  ],
])("a log that runs backwards keeps each heading above its round: %j", (log, shown) => {
  expect(newestFirst(log.map(entry)).map(({ text }) => text)).toEqual(shown);
});
