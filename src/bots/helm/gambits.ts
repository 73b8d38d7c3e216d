// Hard Over and ramming, which are tried only if they beat the best ordinary move.
import { bestBy, gather } from "../../common/lists";
import {
  ahead,
  average,
  distance,
  highest,
  mayTry,
  ramDice,
  type Reach,
  reachOf,
  sameHex,
  turned,
  windAt,
  type Ship,
} from "../../engine";
import { sparesHull } from "../objectives";
import type { Situation } from "../situation";
import { atShipScale } from "../strength";
import { worthOf, type Option } from "../suggestion";
import { Appraiser, type MoveWorth } from "./appraisal";
import { moveEndAt, hexOf, poseIn, type MoveEnd } from "./moveEnd";
import { helmReason, rammingReason } from "./reasons";
import { optionFrom, tryMove } from "./trials";

/** What it costs to lie stopped after a ram, as a share of the stakes. */
const STOPPED = 0.1;
/** A move that is worth this share of the stakes is good enough not to look for a Hard Over. */
const WELL_PLACED = 0.15;
/** The most hexes past her steady speed from which she looks to ram. */
const FAIR_WIND = 2;
/** The share of a ram's damage that she suffers herself. She never risks all her hull on it. */
const RAM_RECOIL = 0.5;

export function hardOver(situation: Situation, appraiser: Appraiser, toBeat: number): Option | undefined {
  const { battle, ship, doctrine } = situation;
  if (!doctrine.seasoned || !mayTry(battle, ship, "hardOver")) return undefined;
  // It costs half her move and may fail, so she looks at it only when sailing on gains her little.
  if (toBeat >= WELL_PLACED * situation.stakes) return undefined;
  const moves = gather(reachOf(battle, ship, "hardOver"), (reach) => reach.underWay());
  const facing = turned(ship.facing, 3);
  const trim = facing === windAt(battle, ship.level).from ? "tacked" : "loose";
  const comings = moves.map((move) => appraiser.appraise(moveEndAt({ at: hexOf(move), facing }, 0, trim)));
  const best = bestBy(comings, worthOf);
  const move = best && best.worth > toBeat ? moves[comings.indexOf(best)] : undefined;
  const trial = move && tryMove(situation, move, "hardOver");
  if (!best || !trial) return undefined;
  const failed = appraiser.appraise(moveEndAt(trial.ifFailed ?? ship, move.run));
  const worth = trial.chance * best.worth + (1 - trial.chance) * failed.worth;
  return optionFrom(
    situation,
    trial,
    worth,
    () => `${helmReason(situation, poseIn(best.moveEnd), best.mark)}, by going hard over`,
  );
}

function ramming(
  situation: Situation,
  target: Ship,
  { moveEnd: move, worth }: MoveWorth,
  toBeat: number,
): Option | undefined {
  const { battle, ship, doctrine, stakes } = situation;
  const damage = ramDice(move.hexes);
  if (highest(damage) * RAM_RECOIL >= atShipScale(battle, ship, ship.hull)) return undefined;
  const blow = average(damage);
  const finishes = blow >= atShipScale(battle, target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  const trial = worth + gain > toBeat ? tryMove(situation, move, "ram") : undefined;
  return (
    trial && optionFrom(situation, trial, worth + trial.chance * gain, () => rammingReason(situation, target))
  );
}

/** The moves that leave a ship dead ahead. */
function linedUpOn({ at }: Ship, reach: Reach): MoveEnd[] {
  const moves: MoveEnd[] = [];
  for (let move = 0; move < reach.size; move++) {
    const near = Math.abs(reach.q(move) - at[0]) <= 1 && Math.abs(reach.r(move) - at[1]) <= 1;
    const moveEnd = near ? reach.landfall(move) : undefined;
    if (moveEnd && sameHex(ahead(hexOf(moveEnd), turned("N", moveEnd.face)), at)) moves.push(moveEnd);
  }
  return moves;
}

const mostFromARam = ({ ship, measureOf, goal }: Situation) =>
  goal ? Infinity : average(ramDice(measureOf(ship).speed));

export function rams(
  situation: Situation,
  appraiser: Appraiser,
  reaches: readonly Reach[],
  toBeat: number,
): Option[] {
  const { battle, ship, enemies, doctrine } = situation;
  const options: Option[] = [];
  if (!doctrine.seasoned || !mayTry(battle, ship, "ram")) return options;
  if (toBeat > WELL_PLACED * situation.stakes + mostFromARam(situation)) return options;
  for (const target of enemies) {
    if (
      target.level !== ship.level ||
      distance(ship.at, target.at) > situation.measureOf(ship).speed + FAIR_WIND ||
      sparesHull(situation, ship, target)
    )
      continue;
    for (const reach of reaches)
      for (const move of linedUpOn(target, reach)) {
        const option = ramming(situation, target, appraiser.appraise(move), toBeat);
        if (option) options.push(option);
      }
  }
  return options;
}
