import { signed } from "../../common/words";
import {
  formulaText,
  impossibleRoll,
  lowest,
  type Dice,
  type RollAnswer,
  type RollRequest,
} from "../../engine";
import type { Typed } from "../../store/typedDice";

export const typedFrom = (answer: RollAnswer | undefined): Typed => ({
  dice: answer?.values?.join(" ") ?? "",
  bonus: answer?.bonus?.toString() ?? "",
});

export const isBlank = ({ dice }: Typed): boolean => dice.trim() === "";

export function wanted({ entries }: RollRequest): string {
  return entries.length > 1 ? `${entries.length} d20s` : formulaText({ dice: entries[0] ?? [], bonus: 0 });
}

const eachDie = (dice: Dice[]) =>
  dice.flatMap(({ count, sides }) => Array.from({ length: count }, () => [{ count: 1, sides }]));

const firstImpossible = (values: number[], entries: Dice[][]) =>
  values.map((value, index) => impossibleRoll(value, entries[index] ?? [])).find((reason) => reason !== null);

function bonusIn({ bonus }: Typed): Pick<RollAnswer, "bonus"> | string {
  if (!/^([+-]?\d+)?$/.test(bonus.trim())) return "A bonus is a whole number.";
  return Number(bonus) === 0 ? {} : { bonus: Number(bonus) };
}

/** What was typed for a roll, as an answer or as why it is none. Damage may be its total or each of its dice. */
export function readRoll(request: RollRequest, typed: Typed): RollAnswer | string {
  const { key, entries } = request;
  const words = typed.dice.split(/[\s,+]+/).filter(Boolean);
  // On a d20 test, "14+3" is a die and its bonus, and never two dice.
  const withBonus = entries.length > 1 && typed.dice.includes("+");
  const bonus = bonusIn(typed);
  if (words.length === 0) return `Type what the ${wanted(request)} showed.`;
  if (words.some((word) => !/^\d+$/.test(word))) return "Type only the numbers on the dice.";
  if (typeof bonus === "string") return bonus;
  const values = words.map(Number);
  const answer = (given: number[]) => ({ key, values: given, ...bonus });
  if (values.length === entries.length && !withBonus)
    return firstImpossible(values, entries) ?? answer(values);

  const [dice = []] = entries;
  if (entries.length > 1) return `Type all ${entries.length} dice, with spaces between.`;
  if (values.length !== lowest(dice)) {
    return lowest(dice) === 1
      ? "Type one number. A bonus goes in its own box."
      : `Type the total, or all ${lowest(dice)} dice.`;
  }
  return (
    firstImpossible(values, eachDie(dice)) ?? answer([values.reduce((total, value) => total + value, 0)])
  );
}

/** The same, except that blank dice are left to the app, with any bonus that is typed. */
export function readOrLeave(request: RollRequest, typed: Typed): RollAnswer | string {
  if (!isBlank(typed)) return readRoll(request, typed);
  const bonus = bonusIn(typed);
  return typeof bonus === "string" ? bonus : { key: request.key, values: null, ...bonus };
}

export function explanation({ keep, modifier, target, purpose }: RollRequest): string {
  return [
    keep && `the ${keep} counts`,
    modifier !== 0 && `${signed(modifier)} is added for you`,
    target !== undefined && `${purpose === "attack" ? "AC" : "DC"} ${target}`,
  ]
    .filter(Boolean)
    .join(" · ");
}
