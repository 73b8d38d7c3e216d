// Height and depth. What a level does for her guns and her speed is in the appraisal, and the rest is here.
import {
  hidingTrouble,
  isAirship,
  isFalling,
  isMadeFast,
  isSubmerged,
  isSubmersible,
  levelName,
  levelsOf,
  obstacleFor,
  shipAt,
  windAt,
  type Hex,
} from "../../engine";
import { liesInWait } from "../officers/gunners";
import type { Situation } from "../situation";
import { isFleeing, LONG_CHASE } from "../stance";
import { canFireUnderWater } from "../strength";

/** As shares of the stakes. */
const WEIGHTS = {
  /** So that she doesn't bob up and down for a trifle. */
  change: 0.01,
  /** For each level, to an airship that is losing lift. */
  roomToFall: 0.2,
  submerged: 0.15,
  /** For each flood stage. */
  bailing: 0.3,
};

/** Under water she could only wait, and the battle with her. */
const mustSurface = (situation: Situation) =>
  isSubmersible(situation.ship) &&
  situation.enemies.length > 0 &&
  !canFireUnderWater(situation.ship) &&
  !isFleeing(situation) &&
  !liesInWait(situation);

/** The levels at which she might end this move, her own first. */
export function levelsOpen(situation: Situation): number[] {
  const { ship, goal } = situation;
  if (goal || isMadeFast(ship)) return [ship.level];
  const [lowest, highest] = levelsOf(ship.design);
  const floor = mustSurface(situation) ? ship.level : lowest;
  const ceiling = isFalling(ship) ? ship.level : highest;
  return [
    ship.level,
    ...[ship.level - 1, ship.level + 1].filter((level) => level >= floor && level <= ceiling),
  ];
}

export const hasRoomAt = ({ battle, ship }: Situation, at: Hex, level: number): boolean =>
  level === ship.level ||
  (!shipAt(battle, at, level) && !obstacleFor(battle.terrain, { at, level }, ship.design.class));

const wantsToBail = ({ ship }: Situation) =>
  ship.floodStage > 0 && ship.leaks.length === 0 && ship.groups.length > 0;

const isLosingLift = ({ ship }: Situation) => isAirship(ship) && ship.floodStage + ship.leaks.length > 0;

function shareFor(situation: Situation, level: number): number {
  const { ship } = situation;
  if (!isSubmersible(ship)) return isLosingLift(situation) ? WEIGHTS.roomToFall * (level - ship.level) : 0;
  if (mustSurface(situation)) return level - ship.level;
  const bailing = wantsToBail(situation) ? WEIGHTS.bailing * ship.floodStage * (level - ship.level) : 0;
  return bailing - WEIGHTS.submerged * Number(level === 0);
}

export const worthOfLevel = (situation: Situation, level: number): number =>
  situation.stakes * (shareFor(situation, level) - WEIGHTS.change * Number(level !== situation.ship.level));

/** Late in a battle she hides only to escape, so that every hunt ends. */
export function wouldHide(situation: Situation, at: Hex, level: number): boolean {
  const { battle, ship } = situation;
  const hasCause = isFleeing(situation) || (battle.round <= LONG_CHASE && !mustSurface(situation));
  return level < 0 && hasCause && !hidingTrouble(battle, ship, at, level);
}

function changeOfLevel(situation: Situation, level: number): string {
  const { battle, ship } = situation;
  const rises = level > ship.level;
  if (isSubmerged(ship) && rises)
    return `${level === 0 ? "surfacing" : `rising to ${levelName(level)}`}${wantsToBail(situation) ? " to bail" : ""}`;
  if (level < 0) return `diving to ${levelName(level)}`;
  const [here, there] = [windAt(battle, ship.level), windAt(battle, level)];
  const wind = here.from === there.from && here.strength === there.strength ? "" : " for its wind";
  return `${rises ? "climbing" : "dropping"} to ${levelName(level)}${rises && isLosingLift(situation) ? " while she can" : wind}`;
}

/** What follows the reason for a move. */
export const levelReason = (situation: Situation, level: number, hides: boolean): string =>
  (level === situation.ship.level ? "" : `, ${changeOfLevel(situation, level)}`) +
  (hides ? ", and hides" : "");
