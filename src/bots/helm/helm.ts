import { bestBy } from "../../common/lists";
import {
  areAlongside,
  attempt,
  helmsmanInTurn,
  isCreature,
  mayTry,
  reachOf,
  Refusal,
  type Maneuver,
  type Reach,
} from "../../engine";
import { appraiserOf } from "../creatures/prowler";
import { supposing, type Situation } from "../situation";
import { worthOf, type Option } from "../suggestion";
import { helmActionsOf, stakeOn } from "./actions";
import type { Appraiser, MoveWorth } from "./appraisal";
import { moveEndAt, hexOf, poseIn, type MoveEnd } from "./moveEnd";
import { hardOver, rams } from "./gambits";
import { hasRoomAt, otherLevelsOpen, worthOfLevel } from "./levels";
import { helmReason } from "./reasons";
import { optionFrom, tryMove } from "./trials";

function waysToSail(situation: Situation, appraiser: Appraiser, best: MoveWorth): Option[] {
  const { ship, battle, doctrine } = situation;
  const { moveEnd: move, level, worth, mark } = best;
  const why = () =>
    helmReason(level === ship.level ? situation : supposing(situation, { level }), poseIn(move), mark);
  const trying = (maneuver: Maneuver) =>
    mayTry(battle, ship, maneuver) && tryMove(situation, move, maneuver, level);
  const plainly = tryMove(situation, move, undefined, level);
  const options = plainly ? [optionFrom(situation, plainly, worth, why)] : [];
  if (!doctrine.seasoned) return options;
  for (const open of helmActionsOf(battle, ship)) {
    const { id, action } = open;
    const stake = stakeOn(situation, appraiser, open, best);
    const trial = stake && trying(id);
    if (!trial) continue;
    const gain = trial.chance * stake.success + (1 - trial.chance) * stake.failure;
    options.push(optionFrom(situation, trial, worth + gain, () => `${why()}, and tries ${action.name}`));
  }
  const cutting = move.provokes > 0 && trying("cutAcross");
  if (cutting) options.push(optionFrom(situation, cutting, worth, () => `${why()}, cutting across`));
  return options;
}

/** With a second move to spend, she may stay where the first one put her. */
function stayingPut({ ship }: Situation, appraiser: Appraiser): Option[] {
  if (!ship.spent.stations.includes("helm")) return [];
  const { worth } = appraiser.appraise(moveEndAt(ship, ship.run, ship.trim));
  return [{ command: { type: "endTurn", ship: ship.id }, reason: () => "Is well placed already", worth }];
}

/** The best move end, and if the way there draws fire, the best whose way doesn't. */
function waysAmong(
  situation: Situation,
  appraiser: Appraiser,
  reaches: readonly Reach[],
  willing: (moveEnd: MoveEnd) => boolean,
): Option[] {
  const finest = appraiser.finest(reaches, willing);
  if (!finest) return [];
  const safest =
    finest.moveEnd.provokes > 0 &&
    appraiser.finest(reaches, (moveEnd) => moveEnd.provokes === 0 && willing(moveEnd));
  const ways = waysToSail(situation, appraiser, finest);
  return safest ? ways.concat(waysToSail(situation, appraiser, safest)) : ways;
}

const CREEPING = 1;

/** Long guns and a slow helm make it tempting to lie off at a crawl, which she does for only one round together. */
function leastWay({ ship, goal }: Situation, reaches: readonly Reach[]): number {
  if (goal || ship.way > CREEPING) return 0;
  const canGatherWay = reaches.some((reach) => reach.underWay().some(({ hexes }) => hexes > 2 * CREEPING));
  return canGatherWay ? CREEPING + 1 : 0;
}

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship, goal } = situation;
  if (attempt(() => helmsmanInTurn(battle, ship.id)) instanceof Refusal) return undefined;
  const appraiser = appraiserOf(situation, worthOfLevel(situation, ship.level));
  const reaches = reachOf(battle, ship);
  // A ship stops dead by choice only to stay alongside.
  const mayStop =
    isCreature(ship) || (goal && areAlongside(ship, goal)) || !reaches.some(({ canMove }) => canMove);
  const least = mayStop ? 0 : leastWay(situation, reaches);
  const willing = ({ path, hexes }: MoveEnd) => mayStop || (path !== "" && hexes >= least);
  const options = stayingPut(situation, appraiser).concat(waysAmong(situation, appraiser, reaches, willing));
  for (const level of otherLevelsOpen(situation)) {
    const there = appraiserOf(supposing(situation, { level }), worthOfLevel(situation, level));
    const hasRoom = (moveEnd: MoveEnd) => willing(moveEnd) && hasRoomAt(situation, hexOf(moveEnd), level);
    options.push(...waysAmong(situation, there, reaches, hasRoom));
  }
  const toBeat = bestBy(options, worthOf)?.worth ?? -Infinity;
  const about = hardOver(situation, appraiser, toBeat);
  if (about) options.push(about);
  const best = bestBy(options.concat(rams(situation, appraiser, reaches, toBeat)), worthOf);
  // In initiative order there may be more to do in the turn than to steer.
  return battle.phase === "turn" && best?.command.type === "endTurn" ? undefined : best;
}
