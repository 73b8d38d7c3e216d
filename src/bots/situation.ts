import {
  distance,
  enemiesOf,
  isPursuedUnseen,
  rangeBetween,
  seenInTurnBy,
  supposed,
  withShips,
  type Battle,
  type Ship,
} from "../engine";
import type { Gamble } from "./bets";
import type { WatchBill } from "./crew/muster";
import type { Doctrine } from "./doctrine";
import { marksFor } from "./gunnery/marks";
import type { Allotment, Marks } from "./gunnery/shots";
import { intentInTheDark, lostEnemiesOf } from "./lost";
import { picketFor, type Picket } from "./objectives";
import { commonMark } from "./squadron";
import { intentOf, type Intent } from "./stance";
import { nearestFirst } from "./strength";
import { ShipMemo, surveyOf, type Survey } from "./survey";

/** All that a bot knows when it decides for one ship, which is only what her side can see. */
export type Situation = Intent &
  Survey & {
    ship: Ship;
    doctrine: Doctrine;
    /** Every enemy, nearest first, and the few of them that she steers by. */
    targets: Ship[];
    enemies: Ship[];
    /** Those that the weather has hidden, where she reckons them to be. */
    lost: Ship[];
    /** An enemy that she can't see is, or may be, too near for her to flee. */
    isPursued: boolean;
    /** The one of those that she singles out: a raider, or else her squadron's mark. */
    quarry: Ship | undefined;
    picket: Picket | undefined;
    marks: Marks;
    /** About what one round's gunfire is worth here. Gains that aren't damage are given as shares of it. */
    stakes: number;
    notes: Notes;
  };

/** What she has worked out already in this turn. */
export interface Notes {
  salvos: Allotment[] | undefined;
  bill: WatchBill | undefined;
  repairs: { order: Gamble | undefined } | undefined;
}

const blankNotes = (): Notes => ({ salvos: undefined, bill: undefined, repairs: undefined });

/** The nearest few, and a raider however far off. */
function watched(targets: Ship[], most: number, raider?: Ship): Ship[] {
  return targets.length > most ? targets.filter((enemy, place) => place < most || enemy === raider) : targets;
}

export function situationOf(whole: Battle, ship: Ship, doctrine: Doctrine): Situation {
  const battle = seenInTurnBy(whole, ship.side);
  const targets = nearestFirst(ship, enemiesOf(battle, ship));
  const picket = picketFor(battle, ship, targets);
  const enemies = watched(targets, doctrine.enemiesWatched, picket?.raider);
  const survey = surveyOf(battle);
  const { measureOf, forNow } = survey;
  const lost = lostEnemiesOf(battle, ship);
  const intent =
    enemies.length === 0 && lost.length > 0
      ? intentInTheDark(battle, ship, lost, doctrine)
      : intentOf(survey, ship, enemies, doctrine);
  // She learns no more than a player does, by trying to flee and being refused.
  const isPursued =
    whole !== battle &&
    (lost.some((enemy) => rangeBetween(ship, enemy) < battle.rules.fleeAt) || isPursuedUnseen(whole, ship));
  let stakes = Math.max(1, measureOf(ship).metal);
  for (const enemy of enemies) stakes = Math.max(stakes, measureOf(enemy).metal);
  const quarry = picket?.raider ?? (doctrine.keepsCompany ? commonMark(survey, ship, enemies) : undefined);
  const marks = marksFor(survey, ship, intent, doctrine, quarry);
  const { stance, goal } = intent;
  // The compiler loses the pairing of a stance with its goal once they are taken apart.
  return {
    stance,
    goal,
    battle,
    measureOf,
    forNow,
    ship,
    doctrine,
    targets,
    enemies,
    lost,
    isPursued,
    quarry,
    picket,
    marks,
    stakes,
    notes: blankNotes(),
  } as Situation;
}

/** The same situation with the ship changed, for asking the engine "what if?". */
export function supposing(situation: Situation, changes: Partial<Ship>): Situation {
  const ship = supposed(situation.ship, changes);
  const ships = situation.battle.ships.map((other) => (other.id === ship.id ? ship : other));
  const battle = withShips(situation.battle, ships);
  return { ...situation, ship, battle, forNow: new ShipMemo(), notes: blankNotes() };
}

/** She is running, or has yet to get within range or alongside. */
export function isInAChase({ ship, enemies, stance, goal, measureOf }: Situation): boolean {
  const nearest = enemies[0];
  if (!nearest || ship.grapples.length > 0) return false;
  const far = goal
    ? distance(ship.at, goal.at) > 1
    : stance !== "fight" || rangeBetween(ship, nearest) > measureOf(ship).range;
  return far && measureOf(ship).speed > 0;
}
