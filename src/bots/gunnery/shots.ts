import {
  attempt,
  batteryNamed,
  chanceOfAtLeast,
  CRITICAL_FACE,
  readyGuns,
  Refusal,
  rehearse,
  type Battle,
  type GunAim,
  type Ship,
  type Shot,
  type ShotForecast,
} from "../../engine";
import { atShipScale } from "../strength";
import { gather, sumOf } from "../suggestion";

/** Something to lay a gun on: her hull, unless there is an `aim`. */
export interface Mark {
  target: Ship;
  aim?: GunAim;
  /** Its own hit points, and what it is worth in ship-scale hull points to take them all. */
  left: number;
  prize: number;
  /** What a roll on the critical table is worth, to a bot that counts on them. */
  critical?: number;
}

/** What is worth aiming at in an enemy. */
export type Marks = (target: Ship) => Mark[];

export const hullOf = (target: Ship): Mark => ({
  target,
  left: target.hull,
  prize: atShipScale(target, target.hull),
});

export const laidOn = ({ target, aim }: Mark): Pick<Shot, "target" | "aim"> =>
  aim ? { target: target.id, aim } : { target: target.id };

/** Shots at one mark, and what they should be worth in ship-scale hull points. */
export interface Salvo {
  mark: Mark;
  shots: Shot[];
  damage: number;
  /** The damage that isn't wasted on what is already gone. */
  harm: number;
}

type Odds = Pick<ShotForecast, "chances" | "damage" | "test">;

/** A shot with less chance than this only slows the table down. */
const HOPELESS_CHANCE = 0.02;

const isHopeless = ({ chances }: Odds) => Math.max(...chances) < HOPELESS_CHANCE;

const hitsOf = (chances: readonly number[]) => sumOf(chances, (chance) => chance);

export function weighShots(
  { left, prize, critical }: Mark,
  odds: readonly Odds[],
): Pick<Salvo, "damage" | "harm"> {
  // One great blow is all or nothing and is wasted past the last hit point; separate guns each have a try.
  const useful = sumOf(odds, ({ damage, chances }) => Math.min(damage, left * hitsOf(chances)));
  const allMiss = gather(odds, ({ chances }) => chances).reduce((all, chance) => all * (1 - chance), 1);
  const damage = sumOf(odds, (shot) => shot.damage);
  const criticals = critical
    ? critical * sumOf(odds, ({ test, chances }) => chanceOfAtLeast(test, CRITICAL_FACE) * chances.length)
    : 0;
  return {
    damage: (damage * prize) / left,
    harm: prize * Math.min(useful / left, 1 - allMiss) + criticals,
  };
}

const attacksIn = (ship: Ship, shot: Shot) =>
  shot.type === "fire" && shot.by === undefined
    ? (shot.guns ?? readyGuns(ship, batteryNamed(ship, shot.battery)))
    : 1;

/** A battery's guns are all alike once any one-off effect is spent, so only the first are rehearsed. */
function oddsOf(battle: Battle, ship: Ship, shots: readonly Shot[]): Odds[] {
  // With one roll for a battery, it is the guns together that have to get through a threshold.
  if (battle.rules.batteryRolls === "one") return rehearse(battle, ship, shots);
  const guns = ship.effects.some(({ until }) => until === "used") ? 2 : 1;
  const attacks = shots.map((shot) => attacksIn(ship, shot));
  const samples = shots.map((shot) => (attacksIn(ship, shot) > guns ? { ...shot, guns } : shot));
  return rehearse(battle, ship, samples).map((sample, index) => {
    const rest = new Array<number>((attacks[index] ?? 1) - sample.chances.length);
    const chances = sample.chances.concat(rest.fill(sample.chances.at(-1) ?? 0));
    return { chances, test: sample.test, damage: (sample.damage * hitsOf(chances)) / hitsOf(sample.chances) };
  });
}

/** None if the engine refuses the shots, or if they aren't worth the powder. */
export function trySalvo(battle: Battle, ship: Ship, mark: Mark, shots: Shot[]): Salvo[] {
  const odds = attempt(() => oddsOf(battle, ship, shots));
  if (odds instanceof Refusal || odds.every(isHopeless)) return [];
  const { damage, harm } = weighShots(mark, odds);
  return damage > 0 ? [{ mark, shots, damage, harm }] : [];
}

export const harmOf = (salvos: readonly Salvo[]): number => sumOf(salvos, ({ harm }) => harm);

/** A battery that was split, only for the rest to follow at the same mark, is one line of the plan. */
export function shotsOf(salvos: readonly Salvo[]): Shot[] {
  const plan = gather(salvos, ({ shots }) => shots);
  const takesIn = (shot: Shot) => (later: Shot) =>
    shot.type === "fire" &&
    later.type === "fire" &&
    later.guns === undefined &&
    later.battery === shot.battery &&
    later.target === shot.target &&
    later.aim === shot.aim;
  return plan.filter((shot, index) => !plan.slice(index + 1).some(takesIn(shot)));
}

/** Only the marks that are already chosen. */
export const marksOf =
  (salvos: readonly Salvo[]): Marks =>
  (target) =>
    [...new Set(salvos.map(({ mark }) => mark))].filter((mark) => mark.target === target);

/** The battle with only the targets already chosen, in which a variation on a plan is quickly weighed. */
export const narrowedTo = (battle: Battle, salvos: readonly Salvo[]): Battle => ({
  ...battle,
  ships: [...new Set(salvos.map(({ mark }) => mark.target))],
});
