import {
  ahead,
  areAlongside,
  attempt,
  average,
  chanceOf,
  dice,
  distance,
  forecastOf,
  helmsmanInTurn,
  helmsmanOf,
  HEXES_PER_RAM_DIE,
  highest,
  isCreature,
  maneuverCheck,
  reachOf,
  Refusal,
  sameHex,
  turned,
  windAt,
  type CommandOf,
  type Maneuver,
  type Pose,
  type Reach,
  type Ship,
} from "../../engine";
import { sparesHull } from "../objectives";
import { supposing, type Situation } from "../situation";
import { atShipScale } from "../strength";
import { bestBy, gather, sumOf, worthOf, type Option } from "../suggestion";
import { Appraiser, type Appraisal } from "./appraisal";
import { berthAt, hexOf, poseIn, type Berth } from "./berth";
import { hasRoomAt, levelReason, otherLevelsOpen, worthOfLevel, wouldHide } from "./levels";
import { helmReason, rammingReason } from "./reasons";

/** About how much of the enemy's fire a successful Evade turns aside. */
const EVADED_SHARE = 0.12;
/** What a maneuver must gain to be worth a roll at the table, as a share of the stakes. */
const WORTH_A_ROLL = 0.005;
/** What it costs to lie stopped after a ram, as a share of the stakes. */
const STOPPED = 0.1;
/** A move that is worth this share of the stakes is good enough not to look for a Hard Over. */
const WELL_PLACED = 0.15;
/** The most hexes past her steady speed from which she looks to ram. */
const FAIR_WIND = 2;
/** The share of a ram's damage that she suffers herself. She never risks all her hull on it. */
const RAM_RECOIL = 0.5;

/** A helm order that the engine allows, and what it costs besides the place where it leaves her. */
interface Trial {
  command: CommandOf<"sail">;
  chance: number;
  cost: number;
  ifFailed: Pose | null;
}

function orderFor(
  situation: Situation,
  move: Berth,
  maneuver: Maneuver | undefined,
  level: number,
): CommandOf<"sail"> {
  const { ship } = situation;
  const command: CommandOf<"sail"> = { type: "sail", ship: ship.id, path: move.path };
  if (maneuver) command.maneuver = maneuver;
  if (level !== ship.level) command.level = level;
  if (maneuver !== "ram" && wouldHide(situation, hexOf(move), level)) command.hide = true;
  return command;
}

/** Puts a move to the engine, unless the search has already told all there is to know of it. */
function tryMove(
  situation: Situation,
  move: Berth,
  maneuver?: Maneuver,
  level = situation.ship.level,
): Trial | undefined {
  const { battle, ship, doctrine, stakes } = situation;
  const command = orderFor(situation, move, maneuver, level);
  const rolling = maneuver ? WORTH_A_ROLL * stakes : 0;
  const helmsman = helmsmanOf(ship);
  const plain = move.provokes === 0 && move.hexes > 0 && level === 0 && ship.level === 0;
  if (plain && helmsman && (!maneuver || maneuver === "evade")) {
    const chance = maneuver ? chanceOf(maneuverCheck(ship, helmsman, maneuver)) : 1;
    return { command, chance, cost: rolling, ifFailed: null };
  }
  const forecast = attempt(() => forecastOf(battle, command));
  if (forecast instanceof Refusal || !forecast.course) return undefined;
  const { chance = 1, course } = forecast;
  const fire = sumOf(course.opportunities, ({ damage, unlessCut }) => damage * (unlessCut ? 1 - chance : 1));
  return {
    command,
    chance,
    cost: doctrine.caution * atShipScale(ship, fire) + rolling,
    ifFailed: course.ifFailed,
  };
}

function optionFrom(
  situation: Situation,
  { command, cost }: Trial,
  worth: number,
  why: () => string,
): Option {
  const reason = () => why() + levelReason(situation, command.level ?? situation.ship.level, !!command.hide);
  return { command, reason, worth: worth - cost };
}

function waysToSail(situation: Situation, { berth: move, level, worth, taken, mark }: Appraisal): Option[] {
  const { ship, battle, doctrine } = situation;
  const why = () =>
    helmReason(level === ship.level ? situation : supposing(situation, { level }), poseIn(move), mark);
  const maneuvers = doctrine.seasoned && battle.rules.officers && !isCreature(ship);
  const plainly = tryMove(situation, move, undefined, level);
  const evading = maneuvers && taken > 0 && tryMove(situation, move, "evade", level);
  const cutting = maneuvers && move.provokes > 0 && tryMove(situation, move, "cutAcross", level);
  const evaded = doctrine.caution * taken * EVADED_SHARE;
  const options = plainly ? [optionFrom(situation, plainly, worth, why)] : [];
  if (evading)
    options.push(optionFrom(situation, evading, worth + evading.chance * evaded, () => `${why()}, evading`));
  if (cutting) options.push(optionFrom(situation, cutting, worth, () => `${why()}, cutting across`));
  return options;
}

function hardOver(situation: Situation, appraiser: Appraiser, toBeat: number): Option | undefined {
  const { battle, ship, doctrine } = situation;
  if (isCreature(ship) || !doctrine.seasoned || !battle.rules.officers) return undefined;
  const moves = gather(reachOf(battle, ship, "hardOver"), (reach) => reach.underWay());
  const facing = turned(ship.facing, 3);
  const trim = facing === windAt(battle, ship.level).from ? "tacked" : "loose";
  const comings = moves.map((move) => appraiser.appraise(berthAt({ at: hexOf(move), facing }, 0, trim)));
  const best = bestBy(comings, worthOf);
  const move = best && best.worth > toBeat ? moves[comings.indexOf(best)] : undefined;
  const trial = move && tryMove(situation, move, "hardOver");
  if (!best || !trial) return undefined;
  const failed = appraiser.appraise(berthAt(trial.ifFailed ?? ship, move.run));
  const worth = trial.chance * best.worth + (1 - trial.chance) * failed.worth;
  return optionFrom(
    situation,
    trial,
    worth,
    () => `${helmReason(situation, poseIn(best.berth), best.mark)}, by going hard over`,
  );
}

function ramming(
  situation: Situation,
  target: Ship,
  { berth: move, worth }: Appraisal,
  toBeat: number,
): Option | undefined {
  const { ship, doctrine, stakes } = situation;
  const ramDice = dice(Math.floor(move.hexes / HEXES_PER_RAM_DIE), 6);
  if (highest(ramDice) * RAM_RECOIL >= atShipScale(ship, ship.hull)) return undefined;
  const blow = average(ramDice);
  const finishes = blow >= atShipScale(target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  const trial = worth + gain > toBeat ? tryMove(situation, move, "ram") : undefined;
  return (
    trial && optionFrom(situation, trial, worth + trial.chance * gain, () => rammingReason(situation, target))
  );
}

/** The moves that leave a ship dead ahead. */
function linedUpOn({ at }: Ship, reach: Reach): Berth[] {
  const moves: Berth[] = [];
  for (let move = 0; move < reach.size; move++) {
    const near = Math.abs(reach.q(move) - at[0]) <= 1 && Math.abs(reach.r(move) - at[1]) <= 1;
    const berth = near ? reach.landfall(move) : undefined;
    if (berth && sameHex(ahead(hexOf(berth), turned("N", berth.face)), at)) moves.push(berth);
  }
  return moves;
}

const mostFromARam = ({ ship, measureOf, goal }: Situation) =>
  goal ? Infinity : average(dice(Math.floor(measureOf(ship).speed / HEXES_PER_RAM_DIE), 6));

function rams(
  situation: Situation,
  appraiser: Appraiser,
  reaches: readonly Reach[],
  toBeat: number,
): Option[] {
  const { battle, ship, enemies, doctrine } = situation;
  const options: Option[] = [];
  if (!battle.rules.ramming || !doctrine.seasoned) return options;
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

/** With a second move to spend, she may stay where the first one put her. */
function stayingPut({ ship }: Situation, appraiser: Appraiser): Option[] {
  if (!ship.spent.stations.includes("helm")) return [];
  const { worth } = appraiser.appraise(berthAt(ship, ship.run, ship.trim));
  return [{ command: { type: "endTurn", ship: ship.id }, reason: () => "Is well placed already", worth }];
}

/** The best berth, and if the way there draws fire, the best whose way doesn't. */
function waysAmong(
  situation: Situation,
  appraiser: Appraiser,
  reaches: readonly Reach[],
  willing: (berth: Berth) => boolean,
): Option[] {
  const finest = appraiser.finest(reaches, willing);
  if (!finest) return [];
  const safest =
    finest.berth.provokes > 0 && appraiser.finest(reaches, (berth) => berth.provokes === 0 && willing(berth));
  const ways = waysToSail(situation, finest);
  return safest ? ways.concat(waysToSail(situation, safest)) : ways;
}

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship, goal } = situation;
  if (attempt(() => helmsmanInTurn(battle, ship.id)) instanceof Refusal) return undefined;
  const appraiser = new Appraiser(situation, worthOfLevel(situation, ship.level));
  const reaches = reachOf(battle, ship);
  // A ship stops dead by choice only to stay alongside.
  const mayStop =
    isCreature(ship) || (goal && areAlongside(ship, goal)) || !reaches.some(({ canMove }) => canMove);
  const willing = ({ path }: Berth) => mayStop || path !== "";
  const options = stayingPut(situation, appraiser).concat(waysAmong(situation, appraiser, reaches, willing));
  for (const level of otherLevelsOpen(situation)) {
    const there = new Appraiser(supposing(situation, { level }), worthOfLevel(situation, level));
    const hasRoom = (berth: Berth) => willing(berth) && hasRoomAt(situation, hexOf(berth), level);
    options.push(...waysAmong(situation, there, reaches, hasRoom));
  }
  const toBeat = bestBy(options, worthOf)?.worth ?? -Infinity;
  // It costs half her move and may fail, so she looks at it only when sailing on gains her little.
  const about = toBeat < WELL_PLACED * situation.stakes ? hardOver(situation, appraiser, toBeat) : undefined;
  if (about) options.push(about);
  const best = bestBy(options.concat(rams(situation, appraiser, reaches, toBeat)), worthOf);
  // In initiative order there may be more to do in the turn than to steer.
  return battle.phase === "turn" && best?.command.type === "endTurn" ? undefined : best;
}
