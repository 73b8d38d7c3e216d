import { gather } from "../../common/lists";
import { meanOver, type Dice } from "../dice/formula";
import type { D20Purpose, Roller } from "../dice/rolls";
import type { Bonus, Target } from "../events";
import type { Edge, NamedModifier } from "../modifiers/modifier";

/** A d20 test, described but not yet rolled. The odds, the bot's estimate and the log all come from it. */
export interface Test {
  purpose: D20Purpose;
  /** Who makes it, and what it is for. */
  name: string;
  label: string;
  roller: Roller;
  bonuses: Bonus[];
  advantages: string[];
  disadvantages: string[];
  /** Range increments past the first. */
  rangeSteps: number;
  against?: Target;
  /** A natural 1 fails it, as it does a crew check. */
  fumbles?: boolean;
  /** All that are counted in it. */
  modifiers: readonly NamedModifier[];
  /** Rolled besides, and added. */
  dice?: { name: string; dice: Dice[] }[];
  /** Why it fails with no roll, if it does. */
  ban?: string;
}

export function totalOf(bonuses: readonly Bonus[]): number {
  let total = 0;
  for (const { value } of bonuses) total += value;
  return total;
}

/** +1 is the better of two dice; −n is the worst of n + 1. An `edge` is one more that it might be given. */
export function netSteps(
  { advantages, disadvantages, rangeSteps }: Pick<Test, "advantages" | "disadvantages" | "rangeSteps">,
  edge?: Edge,
): number {
  const helped = advantages.length > 0 || edge === "advantage";
  const hindered = disadvantages.length > 0 || edge === "disadvantage";
  return Number(helped) - Math.max(Number(hindered), rangeSteps);
}

export const CRITICAL_FACE = 20;

export function succeeds(
  { purpose, fumbles }: Pick<Test, "purpose" | "fumbles">,
  face: number,
  total: number,
  target: number,
): boolean {
  if (purpose === "attack" && (face === 1 || face === CRITICAL_FACE)) return face === CRITICAL_FACE;
  return total >= target && !(fumbles && face === 1);
}

/** The chance that the die which is kept shows this face or more. */
export function chanceOfAtLeast(test: Test, face: number, edge?: Edge): number {
  if (test.ban) return 0;
  const oneDie = Math.min(1, Math.max(0, (21 - face) / 20));
  const steps = netSteps(test, edge);
  if (steps > 0) return 1 - (1 - oneDie) * (1 - oneDie);
  let chance = oneDie;
  for (let more = steps; more < 0; more++) chance *= oneDie;
  return chance;
}

function faceNeeded({ purpose, bonuses, fumbles }: Test, target: number): number {
  const needed = target - totalOf(bonuses);
  if (purpose === "attack") return Math.min(CRITICAL_FACE, Math.max(2, needed));
  return fumbles ? Math.max(2, needed) : needed;
}

const extraDice = ({ dice = [] }: Test): Dice[] => gather(dice, (extra) => extra.dice);

function chanceToReach(test: Test, target: number, edge?: Edge): number {
  if (!test.dice) return chanceOfAtLeast(test, faceNeeded(test, target), edge);
  return meanOver(extraDice(test), (added) =>
    chanceOfAtLeast(test, faceNeeded(test, Math.ceil(target - added)), edge),
  );
}

export const chanceOf = (test: Test, target = test.against?.value ?? 0): number =>
  chanceToReach(test, target);

export const chanceWith = (test: Test, edge: Edge): number =>
  chanceToReach(test, test.against?.value ?? 0, edge);

/** What stands for the total of a test that is forbidden. Any roll beats it. */
export const NO_TOTAL = -1_000_000;

/** The chance that one test's total is higher than another's. */
export function chanceToBeat(test: Test, rival: Test): number {
  if (rival.ban) return chanceOf(test, NO_TOTAL + 1);
  const bonus = totalOf(rival.bonuses);
  return meanOver(extraDice(rival), (added) => {
    let chance = 0;
    let higher = 0;
    for (let face = 20; face > 0; face--) {
      const atLeast = chanceOfAtLeast(rival, face);
      chance += (atLeast - higher) * chanceOf(test, face + bonus + Math.floor(added) + 1);
      higher = atLeast;
    }
    return chance;
  });
}
