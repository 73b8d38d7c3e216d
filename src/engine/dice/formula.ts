import { LIMITS } from "../limits";
import { Memo } from "../memo";
import { refuse } from "../refusal";

export interface Dice {
  count: number;
  sides: number;
}

/** A parsed expression such as 2d6 + 1d4 + 3. */
export interface Formula {
  dice: Dice[];
  bonus: number;
}

export const dice = (count: number, sides: number): Dice[] => [{ count, sides }];

const TERM = /^([+-]?)\s*(?:(\d{0,6})\s*d\s*(\d{1,6})|(\d{1,6}))$/;

export function parseFormula(text: string): Formula {
  const formula: Formula = { dice: [], bonus: 0 };
  for (const term of text
    .trim()
    .toLowerCase()
    .replace(/[−–]/g, "-")
    .split(/(?=[+-])/)) {
    const [, sign, count, sides, flat] =
      TERM.exec(term.trim()) ?? refuse(`"${text}" is not dice. Write it like 2d6 + 3.`);
    if (flat !== undefined) formula.bonus += sign === "-" ? -Number(flat) : Number(flat);
    else if (sign === "-") refuse(`Dice can't be subtracted, as in "${text}".`);
    else formula.dice.push({ count: count ? Number(count) : 1, sides: Number(sides) });
  }
  if (formula.dice.some(({ count, sides }) => count < 1 || sides < 2 || sides > LIMITS.dieSides)) {
    refuse(`"${text}" needs at least one die of 2 to ${LIMITS.dieSides} sides.`);
  }
  if (lowest(formula.dice) > LIMITS.dice) refuse(`"${text}" has more than ${LIMITS.dice} dice.`);
  return formula;
}

export function formulaText({ dice, bonus }: Formula): string {
  const rolled = dice.map(({ count, sides }) => `${count}d${sides}`).join(" + ");
  if (!rolled) return String(bonus);
  return bonus === 0 ? rolled : `${rolled} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}`;
}

export const times = (dice: Dice[], factor: number): Dice[] =>
  factor === 1 ? dice : dice.map(({ count, sides }) => ({ count: count * factor, sides }));

export function lowest(dice: readonly Dice[]): number {
  let total = 0;
  for (const { count } of dice) total += count;
  return total;
}

export function highest(dice: readonly Dice[]): number {
  let total = 0;
  for (const { count, sides } of dice) total += count * sides;
  return total;
}

export const average = (dice: readonly Dice[]): number => (lowest(dice) + highest(dice)) / 2;

const spreads = new Memo<readonly number[]>(1000);

/** The chance of each total, from the lowest up. */
export const spread = (dice: readonly Dice[]): readonly number[] =>
  spreads.get(formulaText({ dice: [...dice], bonus: 0 }), () => {
    let chances = [1];
    for (const { count, sides } of dice) {
      for (let die = 0; die < count; die++) chances = withDie(chances, sides);
    }
    return chances;
  });

function withDie(chances: number[], sides: number): number[] {
  let window = 0;
  return Array.from({ length: chances.length + sides - 1 }, (_, total) => {
    window += (chances[total] ?? 0) - (chances[total - sides] ?? 0);
    return window / sides;
  });
}

/** Past this much work the totals bunch so tightly that the average stands in for them. */
const MOST_WORK = 200_000;

/** The mean of `effect` over every total of the dice. */
export function meanOver(dice: readonly Dice[], effect: (rolled: number) => number): number {
  const least = lowest(dice);
  if (least === 0 || least * highest(dice) > MOST_WORK) return effect(average(dice));
  return spread(dice).reduce((mean, chance, index) => mean + chance * effect(least + index), 0);
}
