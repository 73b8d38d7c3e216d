import { dice, highest, type Dice } from "../dice/formula";
import type { TotalPurpose } from "../dice/rolls";
import type { Bonus } from "../events";
import type { Hand } from "../people/hands";
import { tell, type Play } from "../play";
import { spendEffects } from "../ships/effects";
import type { Ship } from "../ships/ship";
import { netSteps, succeeds, totalOf, type Test } from "./test";

export interface Tested {
  face: number;
  total: number;
  success: boolean;
}

const D20 = dice(1, 20);

const withExtra = (bonuses: Bonus[], value: number) =>
  value === 0 ? bonuses : [...bonuses, { name: "bonus", value }];

/** The one way that a d20 test is rolled. */
export function rollTest(play: Play, ship: Ship, test: Test, series = test.label): Tested {
  const { purpose, name, label, roller, advantages, disadvantages, against } = test;
  const steps = netSteps(test);
  const { values, typed, bonus } = play.cup.throw(ship, {
    purpose,
    series,
    roller,
    name,
    label,
    entries: new Array<Dice[]>(Math.abs(steps) + 1).fill(D20),
    modifier: totalOf(test.bonuses),
    ...(steps !== 0 && { keep: steps > 0 ? "highest" : "lowest" }),
    ...(against && { target: against.value }),
  });
  spendEffects(ship, test.effects);

  const face = steps > 0 ? Math.max(...values) : Math.min(...values);
  const bonuses = withExtra(test.bonuses, bonus);
  const total = face + totalOf(bonuses);
  const success = against !== undefined && succeeds(test, face, total, against.value);
  tell(play, ship, {
    type: "tested",
    purpose,
    name,
    label,
    faces: values,
    kept: face,
    bonuses,
    advantages,
    disadvantages,
    total,
    typed,
    ...(against && { against, success }),
  });
  return { face, total, success };
}

/** Dice that are added up: damage, a repair, a roll on a table. */
export interface Sum {
  purpose: TotalPurpose;
  label: string;
  dice: Dice[];
  bonuses?: Bonus[];
  /** It is added to others, so a penalty may take it below 0. */
  partial?: boolean;
}

export function rollSum(
  play: Play,
  ship: Ship,
  by: Pick<Hand, "name" | "roller">,
  sum: Sum,
  series = sum.label,
): number {
  if (sum.dice.length === 0) return takeMaximum(play, ship, sum);
  const { purpose, label, bonuses = [] } = sum;
  const { name, roller } = by;
  const thrown = play.cup.throw(ship, {
    purpose,
    series,
    roller,
    name,
    label,
    entries: [sum.dice],
    modifier: totalOf(bonuses),
  });
  const [rolled = 0] = thrown.values;
  const full = { ...sum, bonuses: withExtra(bonuses, thrown.bonus) };
  return report(play, ship, full, { rolled, faces: thrown.faces, how: thrown.typed ? "typed" : "seeded" });
}

export const takeMaximum = (play: Play, ship: Ship, sum: Sum): number =>
  report(play, ship, sum, { rolled: highest(sum.dice), faces: [], how: "maximum" });

function report(
  play: Play,
  ship: Ship,
  { purpose, label, dice, bonuses = [], partial }: Sum,
  result: { rolled: number; faces: number[]; how: "seeded" | "typed" | "maximum" },
): number {
  const total = Math.max(partial ? -Infinity : 0, result.rolled + totalOf(bonuses));
  tell(play, ship, {
    type: "rolled",
    purpose,
    label,
    dice,
    bonuses: bonuses.filter(({ value }) => value !== 0),
    total,
    rolled: result.rolled,
    faces: result.faces,
    how: result.how,
  });
  return total;
}
