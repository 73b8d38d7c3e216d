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
  type CourseForecast,
  type Maneuver,
  type Move,
} from "../../engine";
import type { Situation } from "../situation";
import { atShipScale } from "../strength";
import { bestBy, isLegal, sumOf, type Option } from "../suggestion";
import { appraiser, type Appraisal } from "./appraisal";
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

type Candidate = Appraisal & { move: Move };
type Appraise = (berth: Berth) => Appraisal;

interface Trial {
  chance: number;
  course: CourseForecast;
  /** The option, given what it gains besides the fire that it draws on the way. */
  option: (worth: number, reason: string) => Option;
}

/** Puts a move to the engine. Nothing comes of one that it refuses. */
function tryMove(situation: Situation, path: string, maneuver?: Maneuver): Trial[] {
  const { battle, ship, doctrine, stakes } = situation;
  const command = { type: "sail", ship: ship.id, path, ...(maneuver && { maneuver }) } as const;
  const forecast = preview(battle, command);
  if (forecast.status === "refused" || !forecast.course) return [];
  const { chance = 1, course } = forecast;
  const fire = sumOf(course.opportunities, ({ damage, unlessCut }) => damage * (unlessCut ? 1 - chance : 1));
  const cost = doctrine.caution * atShipScale(ship, fire) + (maneuver ? WORTH_A_ROLL * stakes : 0);
  return [{ chance, course, option: (worth, reason) => ({ command, reason, worth: worth - cost }) }];
}

function waysToSail(situation: Situation, { move, worth, taken, mark }: Candidate): Option[] {
  const reason = helmReason(situation, move, mark);
  const evaded = situation.doctrine.caution * taken * EVADED_SHARE;
  return [
    ...tryMove(situation, move.path).map(({ option }) => option(worth, reason)),
    ...(taken > 0 ? tryMove(situation, move.path, "evade") : []).map(({ option, chance }) =>
      option(worth + chance * evaded, `${reason}, evading`),
    ),
    ...(move.provokes > 0 ? tryMove(situation, move.path, "cutAcross") : []).map(({ option }) =>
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
      trim: facing === battle.wind.from ? "tacked" : "loose",
    };
    return { move, about, ...appraise(about) };
  });
  const best = bestBy(comings, ({ worth }) => worth);
  if (!best) return [];
  return tryMove(situation, best.move.path, "hardOver").map(({ chance, course, option }) => {
    const failed = appraise({ ...(course.ifFailed ?? ship), run: best.move.run, trim: "trimmed" });
    const reason = `${helmReason(situation, best.about, best.mark)}, by going hard over`;
    return option(chance * best.worth + (1 - chance) * failed.worth, reason);
  });
}

function ramming(situation: Situation, { move, worth }: Candidate): Option[] {
  const { ship, enemies, doctrine, stakes } = situation;
  const target = enemies.find(({ at }) => sameHex(at, ahead(move.at, move.facing)));
  if (!target) return [];
  const blow = average(dice(Math.floor(move.hexes / HEXES_PER_RAM_DIE), 6));
  if (blow * RAM_RECOIL >= atShipScale(ship, ship.hull)) return [];
  const finishes = blow >= atShipScale(target, target.hull);
  const gain = blow * (1 - doctrine.caution * RAM_RECOIL) + stakes * (finishes ? 1 : -STOPPED);
  return tryMove(situation, move.path, "ram").map(({ chance, option }) =>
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

/** The best helm order, if anyone can give her one now. */
export function helmOrder(situation: Situation): Option | undefined {
  const { battle, ship } = situation;
  if (!isLegal(battle, { type: "sail", ship: ship.id, path: "" })) return undefined;
  const appraise = appraiser(situation);
  const candidates = movesWorthWeighing(situation)
    .map((move) => ({ move, ...appraise(move) }))
    .sort((a, b) => b.worth - a.worth);
  const unmolested = candidates.find(({ move }) => move.provokes === 0) ?? [];
  const shortlist = new Set(candidates.slice(0, SHORTLIST).concat(unmolested));
  const options = [
    ...stayingPut(situation, appraise),
    ...[...shortlist].flatMap((candidate) => waysToSail(situation, candidate)),
    ...hardOver(situation, appraise),
    ...(battle.rules.ramming ? candidates.flatMap((candidate) => ramming(situation, candidate)) : []),
  ];
  return bestBy(options, ({ worth }) => worth);
}
