import { expect, it } from "vitest";
import { dice, type RollRequest } from "../../src/engine";
import { readRoll } from "../../src/ui/fields/typedDice";
import { percent } from "../../src/ui/kit/percent";

const ENTRIES = { d20: [dice(1, 20)], advantage: [dice(1, 20), dice(1, 20)], "3d6": [dice(3, 6)] };

it.each([
  ["d20", " 14 ", "", { values: [14] }],
  ["d20", "14", "+3", { values: [14], bonus: 3 }],
  ["d20", "14", "-2", { values: [14], bonus: -2 }],
  ["advantage", "14, 3", "", { values: [14, 3] }],
  ["3d6", "11", "", { values: [11] }],
  ["3d6", "6+4+1", "", { values: [11] }],
  ["d20", "", "", "Type what the 1d20 showed."],
  ["d20", "0", "", "1d20 can't roll 0: it gives 1 to 20."],
  ["d20", "14+3", "", "Type one number. A bonus goes in its own box."],
  ["d20", "1.5", "", "Type only the numbers on the dice."],
  ["d20", "14", "d4", "A bonus is a whole number."],
  ["advantage", "14", "", "Type all 2 dice, with spaces between."],
  ["advantage", "14+3", "", "Type all 2 dice, with spaces between."],
  ["3d6", "19", "", "3d6 can't roll 19: it gives 3 to 18."],
  ["3d6", "7 1 1", "", "1d6 can't roll 7: it gives 1 to 6."],
  ["3d6", "5 5", "", "Type the total, or all 3 dice."],
] as const)("a %s typed as %j with bonus %j reads as %j", (kind, typed, bonus, reading) => {
  const request = { key: "roll", entries: ENTRIES[kind] } as RollRequest;
  expect(readRoll(request, { dice: typed, bonus })).toEqual(
    typeof reading === "string" ? reading : { key: "roll", ...reading },
  );
});

it.each([
  [0, "0%"],
  [0.0025, "<1%"],
  [0.7975, "80%"],
  [0.9975, ">99%"],
  [1, "100%"],
])("a chance of %d is shown as %s", (chance, shown) => {
  expect(percent(chance)).toBe(shown);
});
