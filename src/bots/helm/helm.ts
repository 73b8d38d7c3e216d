import {
  ahead,
  areAlongside,
  average,
  chartedMovesOf,
  dice,
  HEXES_PER_RAM_DIE,
  hexKey,
  isCreature,
  preview,
  sameHex,
  turned,
  windAt,
  type CourseForecast,
  type Maneuver,
  type Move,
} from "../../engine";
import { sparesHull } from "../objectives";
import { supposing, type Situation } from "../situation";
import { atShipScale } from "../strength";
import { bestBy, gather, isLegal, sumOf, type Option } from "../suggestion";
import { appraiser, type Appraisal, type Appraise } from "./appraisal";
import { hasRoomAt, levelReason, levelsOpen, worthOfLevel, wouldHide } from "./levels";
import type { Berth } from "./pilotage";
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

type Candidate = Appraisal & { move: Move; level: number };

interface Trial {
  chance: number;
  course: CourseForecast;
  /** The option, given what it gains besides the fire that it draws on the way. */
  option: (worth: number, reason: string) => Option;
}

/** Puts a move to the engine. Nothing comes of one that it refuses. */
function tryMove(
  situation: Situation,
  { path, at }: Move,
  maneuver?: Maneuver,
  level = situation.ship.level,
): Trial[] {
  const { battle, ship, doctrine, stakes } = situation;
  const hide = maneuver !== "ram" && wouldHide(situation, at, level);
  const command = {
    type: "sail",
    ship: ship.id,
    path,
    ...(maneuver && { maneuver }),
    ...(level !== ship.level && { level }),
    ...(hide && { hide }),
  } as const;
  const forecast = preview(battle, command);
  if (forecast.status === "refused" || !forecast.course) return [];
  const { chance = 1, course } = forecast;
  const fire = sumOf(course.opportunities, ({ damage, unlessCut }) => damage * (unlessCut ? 1 - chance : 1));
  const cost = doctrine.caution * atShipScale(ship, fire) + (maneuver ? WORTH_A_ROLL * stakes : 0);
  return [
    {
      chance,
      course,
      option: (worth, reason) => ({
        command,
        reason: reason + levelReason(situation, level, hide),
        worth: worth - cost,
      }),
    },
  ];
}

function waysToSail(situation: Situation, { move, level, worth, taken, mark }: Candidate): Option[] {
  const { ship, battle, doctrine } = situation;
  const reason = helmReason(level === ship.level ? situation : supposing(situation, { level }), move, mark);
  const maneuvers = doctrine.seasoned && battle.rules.officers;
  const evaded = doctrine.caution * taken * EVADED_SHARE;
  return [
    ...tryMove(situation, move, undefined, level).map(({ option }) => option(worth, reason)),
    ...(maneuvers && taken > 0 ? tryMove(situation, move, "evade", level) : []).map(({ option, chance }) =>
      option(worth + chance * evaded, `${reason}, evading`),
    ),
    ...(maneuvers && move.provokes > 0 ? tryMove(situation, move, "cutAcross", level) : []).map(
      ({ option }) => option(worth, `${reason}, cutting across`),
    ),
  ];
}

function hardOver(situation: Situation, appraise: Appraise, toBeat: number): Option[] {
  const { battle, ship, doctrine } = situation;
  if (isCreature(ship) || !doctrine.seasoned || !battle.rules.officers) return [];
  const farther = doctrine.foresight > 0;
  const comings = chartedMovesOf(battle, ship, "hardOver").map((move) => {
    const facing = turned(move.facing, 3);
    const about: Berth = {
      at: move.at,
      facing,
      run: 0,
      trim: facing === windAt(battle, ship.level).from ? "tacked" : "loose",
    };
    const { worth, mark } = appraise(about, farther);
    return { move, about, worth, mark };
  });
  const best = bestBy(comings, ({ worth }) => worth);
  if (!best || best.worth <= toBeat) return [];
  return tryMove(situation, best.move, "hardOver").map(({ chance, course, option }) => {
    const failed = appraise({ ...(course.ifFailed ?? ship), run: best.move.run, trim: "trimmed" }, farther);
    const reason = `${helmReason(situation, best.about, best.mark)}, by going hard over`;
    return option(chance * best.worth + (1 - chance) * failed.worth, reason);
  });
}

function ramming(situation: Situation, { move, level, worth }: Candidate, toBeat: number): Option[] {
  const { ship, enemies, doctrine, stakes } = situation;
  const bow = ahead(move.at, move.facing);
  const target = enemies.find((enemy) => enemy.level === level && sameHex(enemy.at, bow));
  if (!target || level !== ship.level || sparesHull(situation.battle, ship, target)) return [];
  const blow = average(dice(Math.floor(move.hexes / HEXES_PER_RAM_DIE), 6));
  if (blow * RAM_RECOIL >= atShipScale(ship, ship.hull)) return [];
  const finishes = blow >= atShipScale(target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  if (worth + gain <= toBeat) return [];
  return tryMove(situation, move, "ram").map(({ chance, option }) =>
    option(worth + chance * gain, rammingReason(situation, target)),
  );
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
function stayingPut(situation: Situation, appraise: Appraise): Option[] {
  const { ship } = situation;
  if (!ship.spent.stations.includes("helm")) return [];
  const command = { type: "endTurn", ship: ship.id } as const;
  return [
    {
      command,
      reason: "Is well placed already",
      worth: appraise(ship, situation.doctrine.foresight > 0).worth,
    },
  ];
}

function appraiserAt(situation: Situation, level: number): Appraise {
  const appraise = appraiser(level === situation.ship.level ? situation : supposing(situation, { level }));
  const bonus = worthOfLevel(situation, level);
  if (level === situation.ship.level && bonus === 0) return appraise;
  return (berth, farther) => {
    const appraisal = appraise(berth, farther);
    return { ...appraisal, worth: appraisal.worth + bonus };
  };
}

function candidatesAt(situation: Situation, moves: Move[], level: number, appraise: Appraise): Candidate[] {
  const candidate = (move: Move, farther?: boolean): Candidate => {
    const { worth, taken, mark } = appraise(move, farther);
    return { move, level, worth, taken, mark };
  };
  const all = moves.filter(({ at }) => hasRoomAt(situation, at, level)).map((move) => candidate(move));
  if (situation.doctrine.foresight === 0) return all;
  return all
    .sort((a, b) => b.worth - a.worth)
    .slice(0, FOLLOWED)
    .map(({ move }) => candidate(move, true));
}

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship, doctrine } = situation;
  if (!isLegal(battle, { type: "sail", ship: ship.id, path: "" })) return undefined;
  const appraise = appraiserAt(situation, ship.level);
  const moves = movesWorthWeighing(situation);
  const candidates = gather(levelsOpen(situation), (level) =>
    candidatesAt(situation, moves, level, level === ship.level ? appraise : appraiserAt(situation, level)),
  );
  const shortlist = new Set([
    bestBy(candidates, ({ worth }) => worth),
    bestBy(candidates, ({ worth, move }) => (move.provokes === 0 ? worth : -Infinity)),
  ]);
  const options = [
    ...stayingPut(situation, appraise),
    ...gather([...shortlist], (candidate) => (candidate ? waysToSail(situation, candidate) : [])),
  ];
  const toBeat = Math.max(...options.map(({ worth }) => worth));
  options.push(...hardOver(situation, appraise, toBeat));
  if (battle.rules.ramming && doctrine.seasoned)
    options.push(...gather(candidates, (candidate) => ramming(situation, candidate, toBeat)));
  const best = bestBy(options, ({ worth }) => worth);
  // In initiative order there may be more to do in the turn than to steer.
  return battle.phase === "turn" && best?.command.type === "endTurn" ? undefined : best;
}
