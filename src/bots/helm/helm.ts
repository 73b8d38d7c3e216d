import { ahead, areAlongside, attempt, average, chanceOf, chartedMovesOf, dice, distance, forecastOf, helmsmanOf, HEXES_PER_RAM_DIE, hexKey, isCreature, maneuverCheck, Refusal, sameHex, turned, windAt, type CommandOf, type Maneuver, type Move, type Pose, type Ship, type Trim } from "../../engine";
import { sparesHull } from "../objectives";
import { supposing, type Situation } from "../situation";
import { atShipScale } from "../strength";
import { bestBy, isLegal, sumOf, worthOf, type Option } from "../suggestion";
import { appraiser, type Appraisal, type Appraise } from "./appraisal";
import { hasRoomAt, levelReason, otherLevelsOpen, worthOfLevel, wouldHide } from "./levels";
import { helmReason, rammingReason } from "./reasons";

/** How many of the best moves are followed into the next round, by a bot that looks so far. */
const FOLLOWED = 24;
/** About how much of the enemy's fire a successful Evade turns aside. */
const EVADED_SHARE = 0.12;
/** What a maneuver must gain to be worth a roll at the table, as a share of the stakes. */
const WORTH_A_ROLL = 0.005;
/** What it costs to lie stopped after a ram, as a share of the stakes. */
const STOPPED = 0.1;
/** The share of a ram's damage that she expects to suffer herself. */
const RAM_RECOIL = 0.5;

type Candidate = Appraisal<Move>;

/** A helm order that the engine allows, and what it costs besides the place where it leaves her. */
interface Trial {
  command: CommandOf<"sail">;
  chance: number;
  cost: number;
  ifFailed: Pose | null;
}

function orderFor(situation: Situation, { path, at }: Move, maneuver: Maneuver | undefined, level: number): CommandOf<"sail"> {
  const { ship } = situation;
  const command: CommandOf<"sail"> = { type: "sail", ship: ship.id, path };
  if (maneuver) command.maneuver = maneuver;
  if (level !== ship.level) command.level = level;
  if (maneuver !== "ram" && wouldHide(situation, at, level)) command.hide = true;
  return command;
}

/** Puts a move to the engine, unless the search has already told all there is to know of it. */
function tryMove(situation: Situation, move: Move, maneuver?: Maneuver, level = situation.ship.level): Trial | undefined {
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
  return { command, chance, cost: doctrine.caution * atShipScale(ship, fire) + rolling, ifFailed: course.ifFailed };
}

function optionFrom(situation: Situation, { command, cost }: Trial, worth: number, why: () => string): Option {
  const reason = () => why() + levelReason(situation, command.level ?? situation.ship.level, !!command.hide);
  return { command, reason, worth: worth - cost };
}

function waysToSail(situation: Situation, { berth: move, level, worth, taken, mark }: Candidate): Option[] {
  const { ship, battle, doctrine } = situation;
  const why = () => helmReason(level === ship.level ? situation : supposing(situation, { level }), move, mark);
  const maneuvers = doctrine.seasoned && battle.rules.officers && !isCreature(ship);
  const plainly = tryMove(situation, move, undefined, level);
  const evading = maneuvers && taken > 0 && tryMove(situation, move, "evade", level);
  const cutting = maneuvers && move.provokes > 0 && tryMove(situation, move, "cutAcross", level);
  const evaded = doctrine.caution * taken * EVADED_SHARE;
  const options = plainly ? [optionFrom(situation, plainly, worth, why)] : [];
  if (evading) options.push(optionFrom(situation, evading, worth + evading.chance * evaded, () => `${why()}, evading`));
  if (cutting) options.push(optionFrom(situation, cutting, worth, () => `${why()}, cutting across`));
  return options;
}

function hardOver(situation: Situation, appraise: Appraise, toBeat: number): Option | undefined {
  const { battle, ship, doctrine } = situation;
  if (isCreature(ship) || !doctrine.seasoned || !battle.rules.officers) return undefined;
  const farther = doctrine.foresight > 0;
  const moves = chartedMovesOf(battle, ship, "hardOver");
  const comings = moves.map((move) => {
    const facing = turned(move.facing, 3);
    const trim = facing === windAt(battle, ship.level).from ? "tacked" : "loose";
    return appraise(endingIn(move, { at: move.at, facing }, 0, trim), farther);
  });
  const best = bestBy(comings, worthOf);
  const move = best && best.worth > toBeat ? moves[comings.indexOf(best)] : undefined;
  const trial = move && tryMove(situation, move, "hardOver");
  if (!best || !trial) return undefined;
  const failed = appraise(endingIn(move, trial.ifFailed ?? ship, move.run, "trimmed"), farther);
  const worth = trial.chance * best.worth + (1 - trial.chance) * failed.worth;
  return optionFrom(situation, trial, worth, () => `${helmReason(situation, best.berth, best.mark)}, by going hard over`);
}

const endingIn = ({ path, hexes, provokes }: Move, { at, facing }: Pose, run: number, trim: Trim): Move =>
  ({ at, facing, path, hexes, run, trim, provokes });

function ramming(situation: Situation, target: Ship, { berth: move, worth }: Candidate, toBeat: number): Option | undefined {
  const { ship, doctrine, stakes } = situation;
  const blow = average(dice(Math.floor(move.hexes / HEXES_PER_RAM_DIE), 6));
  if (blow * RAM_RECOIL >= atShipScale(ship, ship.hull)) return undefined;
  const finishes = blow >= atShipScale(target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  const trial = worth + gain > toBeat ? tryMove(situation, move, "ram") : undefined;
  return trial && optionFrom(situation, trial, worth + trial.chance * gain, () => rammingReason(situation, target));
}

function rams(situation: Situation, candidates: readonly Candidate[], toBeat: number): Option[] {
  const { battle, ship, enemies, doctrine } = situation;
  const options: Option[] = [];
  if (!battle.rules.ramming || !doctrine.seasoned) return options;
  for (const target of enemies) {
    if (target.level !== ship.level || sparesHull(battle, ship, target)) continue;
    for (const candidate of candidates) {
      const { at, facing } = candidate.berth;
      const linedUp = distance(at, target.at) === 1 && candidate.level === ship.level && sameHex(ahead(at, facing), target.at);
      const option = linedUp && ramming(situation, target, candidate, toBeat);
      if (option) options.push(option);
    }
  }
  return options;
}

/** A ship stops dead by choice only to stay alongside. A creature whose attacks reach all round needs one facing a hex. */
function movesWorthWeighing({ battle, ship, goal }: Situation): Move[] {
  const alongside = goal !== undefined && areAlongside(ship, goal);
  const moves = chartedMovesOf(battle, ship);
  if (!isCreature(ship))
    return moves.some(({ hexes }) => hexes > 0) && !alongside
      ? moves.filter(({ path }) => path !== "")
      : moves;
  if (ship.design.batteries.some(({ mount }) => mount !== "any")) return moves;
  return [...new Map(moves.toReversed().map((move) => [hexKey(move.at), move])).values()];
}

/** With a second move to spend, she may stay where the first one put her. */
function stayingPut({ ship, doctrine }: Situation, appraise: Appraise): Option[] {
  if (!ship.spent.stations.includes("helm")) return [];
  const { at, facing, run, trim } = ship;
  const { worth } = appraise({ at, facing, path: "", hexes: 0, run, trim, provokes: 0 }, doctrine.foresight > 0);
  return [{ command: { type: "endTurn", ship: ship.id }, reason: () => "Is well placed already", worth }];
}

const appraiserAt = (situation: Situation, level: number): Appraise =>
  appraiser(level === situation.ship.level ? situation : supposing(situation, { level }), worthOfLevel(situation, level));

function candidatesAt(situation: Situation, moves: Move[], level: number, appraise: Appraise): Candidate[] {
  const open = level === situation.ship.level ? moves : moves.filter(({ at }) => hasRoomAt(situation, at, level));
  const all = open.map((move) => appraise(move));
  if (situation.doctrine.foresight === 0) return all;
  return all
    .sort((a, b) => b.worth - a.worth)
    .slice(0, FOLLOWED)
    .map(({ berth }) => appraise(berth, true));
}

const worthUnmolested = ({ worth, berth }: Candidate) => (berth.provokes === 0 ? worth : -Infinity);

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship } = situation;
  if (!isLegal(battle, { type: "sail", ship: ship.id, path: "" })) return undefined;
  const appraise = appraiserAt(situation, ship.level);
  const moves = movesWorthWeighing(situation);
  let candidates = candidatesAt(situation, moves, ship.level, appraise);
  for (const level of otherLevelsOpen(situation))
    candidates = candidates.concat(candidatesAt(situation, moves, level, appraiserAt(situation, level)));

  const options = stayingPut(situation, appraise);
  const finest = bestBy(candidates, worthOf);
  const safest = finest && finest.berth.provokes > 0 ? bestBy(candidates, worthUnmolested) : undefined;
  if (finest) options.push(...waysToSail(situation, finest));
  if (safest) options.push(...waysToSail(situation, safest));
  const toBeat = bestBy(options, worthOf)?.worth ?? -Infinity;
  const about = hardOver(situation, appraise, toBeat);
  if (about) options.push(about);
  options.push(...rams(situation, candidates, toBeat));
  const best = bestBy(options, worthOf);
  // In initiative order there may be more to do in the turn than to steer.
  return battle.phase === "turn" && best?.command.type === "endTurn" ? undefined : best;
}
