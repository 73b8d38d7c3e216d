// What a zone that an action lays is worth, beyond what it does to the ship that it is laid on.
import { sumOf } from "../../common/lists";
import {
  compiled,
  extended,
  hexesWithin,
  isActive,
  isStanding,
  rangeBetween,
  veilBetween,
  zonesAt,
  type Battle,
  type Effects,
  type Hex,
  type Ship,
} from "../../engine";
import { Firepower, PARTS } from "../gunnery/firepower";
import { harmOf } from "../gunnery/shots";
import { moveEndAt } from "../helm/moveEnd";
import { salvosOf } from "../officers/gunners";
import { ROUNDS_AHEAD, worthOfDealing } from "../people/price";
import { prowessOf } from "../people/prowess";
import type { Situation } from "../situation";
import { isFleeing } from "../stance";
import { atShipScale } from "../strength";
import { hasTurnToCome } from "../timing";
import { liesIn, worthOfZone } from "../worth";

/** What the next round's fire counts for, since either ship may sail clear first. */
const NEXT_ROUND = 0.3;

const fireOf = (battle: Battle, ship: Ship, target: Ship) =>
  new Firepower(battle, ship, target).between(moveEndAt(ship), moveEndAt(target)) / PARTS;

function peoplesFire(situation: Situation, ship: Ship, target: Ship): number {
  const feet = rangeBetween(ship, target) * situation.battle.rules.feetPerHex;
  return sumOf(ship.characters, (character) =>
    isStanding(character)
      ? prowessOf(character, feet).harm * worthOfDealing(situation, { ship, character })
      : 0,
  );
}

/** How much more she deals in a round than the enemy would have to, to last as long. */
function edgeOver(situation: Situation, enemy: Ship): number {
  const { battle, ship, measureOf } = situation;
  const dealt = (by: Ship, to: Ship) => measureOf(by).metal + peoplesFire(situation, by, to);
  const staying = atShipScale(battle, enemy, enemy.hull) / atShipScale(battle, ship, Math.max(1, ship.hull));
  return dealt(ship, enemy) - dealt(enemy, ship) * staying;
}

/** The enemy's fire that she is spared if neither can see the other, less her own that she forgoes. */
function worthOfScreen(situation: Situation, enemy: Ship, lasts: boolean): number {
  const { battle, ship } = situation;
  const theirs = fireOf(battle, enemy, ship) + peoplesFire(situation, enemy, ship);
  const ours = isFleeing(situation) ? 0 : fireOf(battle, ship, enemy) + peoplesFire(situation, ship, enemy);
  const spared = hasTurnToCome(battle, enemy, undefined, "action") ? theirs : 0;
  const forgone = harmOf(salvosOf(situation).filter(({ mark }) => mark.target.id === enemy.id));
  // One that outlasts the round is in the way of whoever has the better of the fight.
  const inTheWay = lasts && !isFleeing(situation) ? Math.max(0, edgeOver(situation, enemy)) : 0;
  return spared - forgone + NEXT_ROUND * (theirs - ours) - ROUNDS_AHEAD * inTheWay;
}

/** `counted` are the ships that it is aimed at. */
export function worthOfLaying(
  situation: Situation,
  { id, radius, rounds = Infinity }: NonNullable<Effects["zone"]>,
  centres: readonly Hex[],
  counted: readonly Ship[],
): number {
  const { battle, ship, targets } = situation;
  const kind = compiled(battle.rules).zones.find(id);
  if (!kind) return 0;
  const zone = { kind: kind.id, hexes: centres.flatMap((at) => hexesWithin(at, radius)) };
  const alone = { rules: battle.rules, terrain: extended(battle.terrain, { zones: [zone] }) };
  const caught = battle.ships.filter(
    (other) =>
      isActive(other) &&
      !counted.includes(other) &&
      zonesAt(alone, other).length > 0 &&
      !liesIn(battle, other, kind),
  );
  const screened = targets.filter(
    (enemy) => veilBetween(alone, ship, enemy) && !veilBetween(battle, ship, enemy),
  );
  return (
    sumOf(caught, (other) => (other.side === ship.side ? 1 : -1) * worthOfZone(situation, other, kind)) +
    sumOf(screened, (enemy) => worthOfScreen(situation, enemy, rounds > ROUNDS_AHEAD))
  );
}
