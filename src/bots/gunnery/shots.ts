import {
  attempt,
  batteryNamed,
  readyGuns,
  Refusal,
  rehearse,
  type Battle,
  type Ship,
  type Shot,
  type ShotForecast,
} from "../../engine";
import { atShipScale } from "../strength";
import { sumOf } from "../suggestion";

/** Shots at one target, and what they should do to her in ship-scale points. */
export interface Salvo {
  target: Ship;
  shots: Shot[];
  damage: number;
  /** The damage that isn't wasted on a hull that is already gone. */
  harm: number;
}

type Odds = Pick<ShotForecast, "chances" | "damage">;

/** A shot with less chance than this only slows the table down. */
const HOPELESS_CHANCE = 0.02;

const isHopeless = ({ chances }: Odds) => Math.max(...chances) < HOPELESS_CHANCE;

const hitsOf = (chances: readonly number[]) => sumOf(chances, (chance) => chance);

export function weighShots(
  target: Ship,
  odds: readonly Odds[],
  hullLeft = target.hull,
): Pick<Salvo, "damage" | "harm"> {
  // One great blow is all or nothing and is wasted past her last hull point; separate guns each have a try.
  const useful = sumOf(odds, ({ damage, chances }) => Math.min(damage, hullLeft * hitsOf(chances)));
  const allMiss = odds.flatMap(({ chances }) => chances).reduce((all, chance) => all * (1 - chance), 1);
  const damage = sumOf(odds, (shot) => shot.damage);
  return {
    damage: atShipScale(target, damage),
    harm: atShipScale(target, Math.min(useful, hullLeft * (1 - allMiss))),
  };
}

const attacksIn = (ship: Ship, shot: Shot) =>
  shot.type === "fire" && shot.by === undefined
    ? (shot.guns ?? readyGuns(ship, batteryNamed(ship, shot.battery)))
    : 1;

/** A battery's guns are all alike once any one-off effect is spent, so only the first are rehearsed. */
function oddsOf(battle: Battle, ship: Ship, shots: readonly Shot[]): Odds[] {
  const guns = ship.effects.some(({ until }) => until === "used") ? 2 : 1;
  const attacks = shots.map((shot) => attacksIn(ship, shot));
  const samples = shots.map((shot) => (attacksIn(ship, shot) > guns ? { ...shot, guns } : shot));
  return rehearse(battle, ship, samples).map((sample, index) => {
    const rest = new Array<number>((attacks[index] ?? 1) - sample.chances.length);
    const chances = sample.chances.concat(rest.fill(sample.chances.at(-1) ?? 0));
    return { chances, damage: (sample.damage * hitsOf(chances)) / hitsOf(sample.chances) };
  });
}

/** None if the engine refuses the shots, or if they aren't worth the powder. */
export function trySalvo(
  battle: Battle,
  ship: Ship,
  target: Ship,
  shots: Shot[],
  hullLeft = target.hull,
): Salvo[] {
  const odds = attempt(() => oddsOf(battle, ship, shots));
  if (odds instanceof Refusal || odds.every(isHopeless)) return [];
  const weighed = weighShots(target, odds, hullLeft);
  return weighed.damage > 0 ? [{ target, shots, ...weighed }] : [];
}

export const harmOf = (salvos: readonly Salvo[]): number => sumOf(salvos, ({ harm }) => harm);

/** A battery that was split, only for the rest to follow at the same target, is one line of the plan. */
export function shotsOf(salvos: readonly Salvo[]): Shot[] {
  const plan = salvos.flatMap(({ shots }) => shots);
  const takesIn = (shot: Shot) => (later: Shot) =>
    shot.type === "fire" &&
    later.type === "fire" &&
    later.guns === undefined &&
    later.battery === shot.battery &&
    later.target === shot.target;
  return plan.filter((shot, index) => !plan.slice(index + 1).some(takesIn(shot)));
}

/** The battle with only the targets already chosen, in which a variation on a plan is quickly weighed. */
export const narrowedTo = (battle: Battle, salvos: readonly Salvo[]): Battle => ({
  ...battle,
  ships: [...new Set(salvos.map(({ target }) => target))],
});
