import { sumOf } from "../../common/lists";
import { Memo, type Key } from "../memo";
import { chancesOfDie, longestChain, meanOfDie, type Die } from "./die";

export interface Dice extends Die {
  count: number;
  /** What their sum is multiplied by. */
  multiplier?: number;
  damageType?: string;
}

/** A parsed expression such as 2d6 + 1d4 + 3. */
export interface Formula {
  dice: Dice[];
  /** All that is added to the dice. */
  bonus: number;
  /** The shares of `bonus` that were written with a damage type. */
  typedBonuses?: { damageType: string; bonus: number }[];
}

/** All of a formula that deals one type of damage. Its dice carry no type of their own. */
export interface FormulaPart {
  dice: Dice[];
  bonus: number;
  damageType?: string;
}

export const dice = (count: number, sides: number): Dice[] => [{ count, sides }];

export function namesAType({ dice, typedBonuses }: Formula): boolean {
  for (const { damageType } of dice) if (damageType) return true;
  return typedBonuses !== undefined;
}

/**
 * Splits a formula by damage type, in the order of its dice. What was written without a type has the `usual` one.
 * A number without a type joins the dice that have none, or else the first part.
 */
export function partsOf(formula: Formula, usual?: string): FormulaPart[] {
  const { dice, bonus, typedBonuses } = formula;
  if (!namesAType(formula)) return [{ dice, bonus, damageType: usual }];
  const parts = new Map<string | undefined, FormulaPart>();
  const partFor = (damageType: string | undefined) => {
    const part = parts.get(damageType) ?? { dice: [], bonus: 0, damageType };
    parts.set(damageType, part);
    return part;
  };
  for (const { damageType = usual, ...rest } of dice) partFor(damageType).dice.push(rest);
  for (const typed of typedBonuses ?? []) partFor(typed.damageType).bonus += typed.bonus;
  const [first] = parts.keys();
  partFor(dice.some(({ damageType }) => !damageType) ? usual : first).bonus +=
    bonus - sumOf(typedBonuses ?? [], (typed) => typed.bonus);
  return [...parts.values()];
}

/** Parts of different types as one formula, which `partsOf` would split again. */
export function formulaOf(parts: readonly FormulaPart[]): Formula {
  const dice = parts.flatMap(({ dice, damageType }) =>
    damageType ? dice.map((some) => ({ ...some, damageType })) : dice,
  );
  const main = dice.find(({ damageType }) => !damageType) ?? dice[0];
  const typedBonuses = parts.flatMap(({ dice, bonus, damageType }) =>
    damageType && damageType !== main?.damageType && (bonus !== 0 || dice.length === 0)
      ? [{ damageType, bonus }]
      : [],
  );
  return {
    dice,
    bonus: sumOf(parts, ({ bonus }) => bonus),
    ...(typedBonuses.length > 0 && { typedBonuses }),
  };
}

const diceText = ({ count, sides, reroll, explodes, multiplier }: Dice) =>
  `${count}d${sides}${reroll ? `r<${reroll + 1}` : ""}${explodes ? "!" : ""}${multiplier ? `x${multiplier}` : ""}`;

function partText({ dice, bonus, damageType }: FormulaPart): string {
  const type = damageType ? ` ${damageType}` : "";
  const rolled = dice.map(diceText).join(`${type} + `);
  if (!rolled) return `${bonus}${type}`;
  return bonus === 0 ? rolled + type : `${rolled} ${bonus < 0 ? "-" : "+"} ${Math.abs(bonus)}${type}`;
}

/** What `parseFormula` reads back as the same dice. */
export function formulaText(formula: Formula): string {
  const parts = partsOf(formula);
  // After dice without a type, "+ 2 fire" would give them its own.
  if (parts.some(({ damageType }) => !damageType))
    parts.sort((a, b) => Math.sign(a.dice.length) - Math.sign(b.dice.length));
  return parts.map(partText).join(" + ").replaceAll("+ -", "- ");
}

export const times = (dice: Dice[], factor: number): Dice[] =>
  factor === 1 ? dice : dice.map((some) => withCount(some, some.count * factor));

/** Plain dice are spelled out, which is much quicker than a spread. */
const withCount = (some: Dice, count: number): Dice =>
  isPlain(some) && !some.damageType ? { count, sides: some.sides } : { ...some, count };

export function diceCount(dice: readonly Dice[]): number {
  let total = 0;
  for (const { count } of dice) total += count;
  return total;
}

export function lowest(dice: readonly Dice[]): number {
  let total = 0;
  for (const { count, multiplier = 1 } of dice) total += count * multiplier;
  return total;
}

export function highest(dice: readonly Dice[]): number {
  let total = 0;
  for (const some of dice) total += some.count * some.sides * longestChain(some) * (some.multiplier ?? 1);
  return total;
}

/** What they count as when each is taken to show its highest face, and none explodes. */
export const maximised = (dice: readonly Dice[]): number =>
  sumOf(dice, ({ count, sides, multiplier = 1 }) => count * sides * multiplier);

export function average(dice: readonly Dice[]): number {
  let total = 0;
  for (const some of dice) total += some.count * meanOfDie(some) * (some.multiplier ?? 1);
  return total;
}

const isPlain = ({ reroll, explodes, multiplier }: Dice) => !reroll && !explodes && !multiplier;

export function keyWithDice(start: Key, dice: readonly Dice[]): Key {
  let key = start.and(dice.length);
  for (const some of dice) key = key.and(some.count).and(isPlain(some) ? some.sides : diceText(some));
  return key;
}

const spreads = new Memo<readonly number[]>(1000);

/** The chance of each total, from the lowest up. */
export const spread = (dice: readonly Dice[]): readonly number[] =>
  spreads.get(keyWithDice(spreads.keyOf("dice"), dice), () => {
    let chances = [1];
    for (const some of dice)
      for (let die = 0; die < some.count; die++)
        chances = isPlain(some) ? withPlainDie(chances, some.sides) : withDie(chances, some);
    return chances;
  });

function withPlainDie(chances: number[], sides: number): number[] {
  let window = 0;
  return Array.from({ length: chances.length + sides - 1 }, (_, total) => {
    window += (chances[total] ?? 0) - (chances[total - sides] ?? 0);
    return window / sides;
  });
}

function withDie(chances: number[], die: Dice): number[] {
  const [values, step] = [chancesOfDie(die), die.multiplier ?? 1];
  const next = new Array<number>(chances.length + (values.length - 1) * step).fill(0);
  chances.forEach((chance, total) => {
    if (chance === 0) return;
    for (let value = 0, at = total; value < values.length; value++, at += step)
      next[at] = (next[at] ?? 0) + chance * (values[value] ?? 0);
  });
  return next;
}

/** Past this much work the totals bunch so tightly that the average stands in for them. */
const MOST_WORK = 200_000;
/** Dice that explode or are multiplied reach far more totals, of which few are likely. */
const MOST_SPARSE_WORK = 2_000_000;
/** Too unlikely to show in a mean. */
const NEGLIGIBLE = 1e-16;

const isTooMany = (dice: readonly Dice[]) =>
  diceCount(dice) * highest(dice) > (dice.every(isPlain) ? MOST_WORK : MOST_SPARSE_WORK);

/** The mean of `effect` over every total of the dice. */
export function meanOver(dice: readonly Dice[], effect: (rolled: number) => number): number {
  const least = lowest(dice);
  if (least === 0 || isTooMany(dice)) return effect(average(dice));
  return spread(dice).reduce(
    (mean, chance, index) => (chance > NEGLIGIBLE ? mean + chance * effect(least + index) : mean),
    0,
  );
}

/** Whether the dice skip a total between their lowest and highest, as 1d6! skips 6. */
export const skips = (dice: readonly Dice[], total: number): boolean =>
  !dice.every(isPlain) && !isTooMany(dice) && spread(dice)[total - lowest(dice)] === 0;
