import {
  ahead,
  areAlongside,
  average,
  dice,
  HEXES_PER_RAM_DIE,
  hexKey,
  isCreature,
  movesOf,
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
import { bestBy, isLegal, sumOf, type Option } from "../suggestion";
import { appraiser, type Appraisal } from "./appraisal";
import { hasRoomAt, levelReason, levelsOpen, worthOfLevel, wouldHide } from "./levels";
import type { Berth } from "./pilotage";
import { helmReason, rammingReason } from "./reasons";

/** How many of the best moves are put to the engine for their exact odds. */
const SHORTLIST = 3;
/** About how much of the enemy's fire a successful Evade turns aside. */
const EVADED_SHARE = 0.12;
/** What a maneuver must gain to be worth a roll at the table, as a share of the stakes. */
const WORTH_A_ROLL = 0.005;
/** What it costs to lie stopped after a ram, as a share of the stakes. */
const STOPPED = 0.1;
/** The share of a ram's damage that she expects to suffer herself. */
const RAM_RECOIL = 0.5;

type Candidate = Appraisal & { move: Move; level: number };
type Appraise = (berth: Berth) => Appraisal;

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
  const reason = helmReason(supposing(situation, { level }), move, mark);
  const evaded = situation.doctrine.caution * taken * EVADED_SHARE;
  return [
    ...tryMove(situation, move, undefined, level).map(({ option }) => option(worth, reason)),
    ...(taken > 0 ? tryMove(situation, move, "evade", level) : []).map(({ option, chance }) =>
      option(worth + chance * evaded, `${reason}, evading`),
    ),
    ...(move.provokes > 0 ? tryMove(situation, move, "cutAcross", level) : []).map(({ option }) =>
      option(worth, `${reason}, cutting across`),
    ),
  ];
}

function hardOver(situation: Situation, appraise: Appraise): Option[] {
  const { battle, ship } = situation;
  if (isCreature(ship)) return [];
  const comings = movesOf(battle, ship, "hardOver").map((move) => {
    const facing = turned(move.facing, 3);
    const about: Berth = {
      at: move.at,
      facing,
      run: 0,
      trim: facing === windAt(battle, ship.level).from ? "tacked" : "loose",
    };
    return { move, about, ...appraise(about) };
  });
  const best = bestBy(comings, ({ worth }) => worth);
  if (!best) return [];
  return tryMove(situation, best.move, "hardOver").map(({ chance, course, option }) => {
    const failed = appraise({ ...(course.ifFailed ?? ship), run: best.move.run, trim: "trimmed" });
    const reason = `${helmReason(situation, best.about, best.mark)}, by going hard over`;
    return option(chance * best.worth + (1 - chance) * failed.worth, reason);
  });
}

function ramming(situation: Situation, { move, level, worth }: Candidate): Option[] {
  const { ship, enemies, doctrine, stakes } = situation;
  const target = enemies.find(
    (enemy) => enemy.level === level && sameHex(enemy.at, ahead(move.at, move.facing)),
  );
  if (!target || level !== ship.level || sparesHull(situation.battle, ship, target)) return [];
  const blow = average(dice(Math.floor(move.hexes / HEXES_PER_RAM_DIE), 6));
  if (blow * RAM_RECOIL >= atShipScale(ship, ship.hull)) return [];
  const finishes = blow >= atShipScale(target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  return tryMove(situation, move, "ram").map(({ chance, option }) =>
    option(worth + chance * gain, rammingReason(situation, target)),
  );
}

/** A ship stops dead by choice only to stay alongside. A creature whose attacks reach all round needs one facing a hex. */
function movesWorthWeighing({ battle, ship, goal }: Situation): Move[] {
  const alongside = goal !== undefined && areAlongside(ship, goal);
  const moves = movesOf(battle, ship);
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
  return [{ command, reason: "Is well placed already", worth: appraise(ship).worth }];
}

function appraiserAt(situation: Situation, level: number): Appraise {
  const appraise = appraiser(level === situation.ship.level ? situation : supposing(situation, { level }));
  const bonus = worthOfLevel(situation, level);
  return (berth) => {
    const appraisal = appraise(berth);
    return { ...appraisal, worth: appraisal.worth + bonus };
  };
}

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship } = situation;
  if (!isLegal(battle, { type: "sail", ship: ship.id, path: "" })) return undefined;
  const appraise = appraiserAt(situation, ship.level);
  const moves = movesWorthWeighing(situation);
  const candidates = levelsOpen(situation)
    .flatMap((level) => {
      const appraiseThere = level === ship.level ? appraise : appraiserAt(situation, level);
      return moves
        .filter(({ at }) => hasRoomAt(situation, at, level))
        .map((move) => ({ move, level, ...appraiseThere(move) }));
    })
    .sort((a, b) => b.worth - a.worth);
  const unmolested = candidates.find(({ move }) => move.provokes === 0) ?? [];
  const shortlist = new Set(candidates.slice(0, SHORTLIST).concat(unmolested));
  const options = [
    ...stayingPut(situation, appraise),
    ...[...shortlist].flatMap((candidate) => waysToSail(situation, candidate)),
    ...hardOver(situation, appraise),
    ...(battle.rules.ramming ? candidates.flatMap((candidate) => ramming(situation, candidate)) : []),
  ];
  const best = bestBy(options, ({ worth }) => worth);
  // In initiative order there may be more to do in the turn than to steer.
  return battle.phase === "turn" && best?.command.type === "endTurn" ? undefined : best;
}
