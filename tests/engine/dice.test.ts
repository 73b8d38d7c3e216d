import { describe, expect, it } from "vitest";
import { apply, formulaText, parseFormula, type Battle, type Command } from "../../src/engine";
import { engagement, setUp } from "../support/duel";
import type { Fleet } from "../support/fleet";
import { played } from "../support/results";

describe("a dice formula", () => {
  it.each([
    ["1d6", "1d6"],
    ["d20", "1d20"],
    [" 2D6+1d4 − 3 ", "2d6 + 1d4 - 3"],
    ["1 + 2d8 + 2", "2d8 + 3"],
    ["7", "7"],
    ["100d6", "100d6"],
  ])("%j reads as %s", (text, tidy) => {
    expect(formulaText(parseFormula(text))).toBe(tidy);
  });

  it.each([
    ["", /not dice/],
    ["2d", /not dice/],
    ["1d6 +", /not dice/],
    ["1d6 * 2", /not dice/],
    ["5 - 1d4", /subtracted/],
    ["0d6", /at least one die/],
    ["1d1", /2 to 100 sides/],
    ["60d6 + 41d4", /more than 100 dice/],
  ])("%j is refused", (text, reason) => {
    expect(() => parseFormula(text)).toThrow(reason);
  });
});

describe("a ship's dice stream", () => {
  const SPEECH: Command = { type: "speech", ship: "hawk" };
  const TRIM: Command = { type: "improveTrim", ship: "hawk" };
  const after = (battle: Battle, command: Command) => played(apply(battle, command)).battle;
  const streams = ({ ships }: Battle) => ships.map(({ dice }) => dice);
  const firstDice = (seed: number, fleet?: Fleet) =>
    played(apply(setUp(fleet, { seed }).state, { type: "startRound" })).command.rolls?.initiative?.map(
      Number,
    ) ?? [];

  it("gives the same dice when a command is undone and played again", () => {
    const { state } = engagement();
    expect(apply(state, SPEECH)).toEqual(apply(state, SPEECH));
  });

  it("is advanced by a typed die just as by its own, and moves no other ship's", () => {
    const { state } = engagement();
    const typed = streams(after(state, { ...TRIM, rolls: { check: [2] } }));
    expect(typed).toEqual(streams(after(state, TRIM)));
    expect(typed[0]).not.toEqual(streams(state)[0]);
    expect(typed[1]).toEqual(streams(state)[1]);
  });

  it("is not shifted by a hidden ship, even one that rolls the same initiative", () => {
    for (let seed = 0; seed < 100; seed++) {
      const round = (fleet?: Fleet) => after(setUp(fleet, { seed }).state, { type: "startRound" });
      const [plain, haunted] = [round(), round({ gull: { at: [9, 9], hidden: true } })];
      expect(streams(haunted).slice(0, 2)).toEqual(streams(plain));
      expect(haunted.order.filter(({ ship }) => ship !== "gull")).toEqual(plain.order);
    }
  });

  describe("over neighbouring seeds", () => {
    const SEEDS = 2000;
    const rolls = Array.from({ length: SEEDS }, (_, seed) => firstDice(seed));
    const hawks = rolls.map(([hawk = 0]) => hawk);

    /** Twenty equally likely values pass this chi-squared 999 times in 1,000. */
    const FAIR = 43.8;
    const unevenness = (values: number[]) =>
      Array.from(
        { length: 20 },
        (_, residue) => values.filter((value) => (value + 20) % 20 === residue).length,
      )
        .map((count) => (count - values.length / 20) ** 2 / (values.length / 20))
        .reduce((sum, term) => sum + term);

    it.each([
      ["opens on every face alike", hawks],
      ["says nothing of the next seed's", hawks.slice(1).map((face, index) => face - (hawks[index] ?? 0))],
      ["says nothing of another ship's", rolls.map(([hawk = 0, shark = 0]) => hawk - shark)],
    ])("%s", (_, values) => {
      expect(unevenness(values)).toBeLessThan(FAIR);
    });
  });
});
