import {
  actingShip,
  actorOf,
  findCharacter,
  findShip,
  handAt,
  idIn,
  isActionTime,
  isActive,
  isAfloat,
  isHelmsmansTurn,
  isMadeFast,
  isStation,
  isTurnOf,
  OFFICER_ACTION_NAMES,
  OFFICER_ACTIONS,
  stationOf,
  type Battle,
  type Command,
  type Member,
  type OfficerAction,
  type Ship,
  type Station,
} from "../engine";
import { crewsOrder, handsOrder, wrecksOrder } from "./crew/orders";
import { helmOrder } from "./helm/helm";
import { reliefAtHelm } from "./helm/relief";
import { firesBeforeMoving, worksBeforeMoving } from "./helm/sequence";
import { doctrineOf, type Captaincy } from "./levels";
import { boatswainsOrder } from "./officers/boatswain";
import { captainsOrder } from "./officers/captain";
import { carpentersOrder } from "./officers/carpenter";
import { gunnersOrder, gunneryOrder } from "./officers/gunners";
import { isRattled } from "./officers/harassment";
import { anyOrder } from "./random";
import { situationOf, type Situation } from "./situation";
import { isFleeing } from "./stance";
import { isLegal, type Suggestion } from "./suggestion";

type Adviser = (situation: Situation) => Suggestion | undefined;

/** Who weighs each action against the others of its station. */
const WEIGHED_BY: Record<OfficerAction, Adviser> = {
  ...{ orderAttack: gunneryOrder, micromanage: gunneryOrder },
  ...{ demand: captainsOrder, encourage: captainsOrder, taunt: captainsOrder },
  ...{ motivate: captainsOrder, speech: captainsOrder },
  ...{ improveTrim: boatswainsOrder, intoTheTops: boatswainsOrder },
  ...{ repair: carpentersOrder, patchUp: carpentersOrder },
};

function adviserAt(station: Station): Adviser {
  const actions = OFFICER_ACTION_NAMES.filter((action) => OFFICER_ACTIONS[action].station === station);
  const advisers = [...new Set(actions.map((action) => WEIGHED_BY[action]))];
  return (situation) => firstAdvice(situation, advisers) ?? undefined;
}

const ADVISERS: Record<Station, Adviser> = {
  helm: helmOrder,
  ...{ masterGunner: adviserAt("masterGunner"), captain: adviserAt("captain") },
  ...{ boatswain: adviserAt("boatswain"), carpenter: adviserAt("carpenter") },
};

const ifLegal = (battle: Battle, command: Command, reason: string): Suggestion | undefined =>
  isLegal(battle, command) ? { command, reason } : undefined;

const flee: Adviser = ({ battle, ship, stance }) =>
  isFleeing({ stance }) ? ifLegal(battle, { type: "flee", ship: ship.id }, "Has got clear away") : undefined;

const strike: Adviser = ({ battle, ship, stance }) =>
  stance === "yield"
    ? ifLegal(battle, { type: "strike", ship: ship.id }, "Is beaten and can't get away")
    : undefined;

const holdCourse: Adviser = ({ battle, ship }) =>
  ifLegal(battle, { type: "hold", ship: ship.id }, "Holds her course, with nobody free to steer");

const lieFast: Adviser = ({ battle, ship }) =>
  isMadeFast(ship)
    ? ifLegal(battle, { type: "hold", ship: ship.id }, "Is made fast, and lies where she is")
    : undefined;

/** A taunt spoils the next roll aboard, so the least important one is made first. */
const officersOf = (ship: Ship): Station[] =>
  isRattled(ship) ? ["boatswain", "captain", "carpenter"] : ["captain", "boatswain", "carpenter"];

/** Help comes before the shots that it helps. */
function actionAdvisers(ship: Ship): Adviser[] {
  const eachCharacter = (advise: typeof handsOrder) =>
    ship.characters.map(
      (character): Adviser =>
        (situation) =>
          advise(situation, character),
    );
  return [
    flee,
    strike,
    ...officersOf(ship).map((station) => ADVISERS[station]),
    crewsOrder,
    gunneryOrder,
    ...eachCharacter(gunnersOrder),
    ...eachCharacter(handsOrder),
  ];
}

/** Fire and water have the first call on the groups that her guns would take. */
const partingShots: Adviser = (situation) => {
  const { fires, leaks } = situation.ship;
  if (!firesBeforeMoving(situation)) return undefined;
  const work = fires.length + leaks.length > 0 ? crewsOrder(situation) : undefined;
  const shots = work ? undefined : gunneryOrder(situation);
  return work ?? (shots && { ...shots, reason: `${shots.reason}, before she moves` });
};

const gettingUnderWay: Adviser = (situation) =>
  worksBeforeMoving(situation) ? crewsOrder(situation) : undefined;

/** In initiative order: only what is done by the character whose turn it is, or else by the crew. */
function turnAdvisers(battle: Battle, ship: Ship): Adviser[] {
  const actor = actorOf(battle);
  const holds = (station: Station) => isTurnOf(battle, ship, handAt(ship, station)?.character);
  const only = (theirs: boolean, ...advisers: Adviser[]) => (theirs ? advisers : []);
  const steers = isHelmsmansTurn(battle, ship);
  const unmoved = steers && !ship.spent.stations.includes("helm");
  const own = ship.characters.filter((character) => character === actor);
  return [
    ...only(steers, flee),
    ...only(holds("captain"), strike),
    ...officersOf(ship)
      .filter(holds)
      .map((station) => ADVISERS[station]),
    ...only(unmoved && !actor, reliefAtHelm, gettingUnderWay, partingShots),
    ...only(unmoved, lieFast),
    ...only(steers && !isMadeFast(ship), helmOrder),
    ...only(unmoved, holdCourse),
    ...only(!actor, crewsOrder),
    ...only(!actor || holds("masterGunner"), gunneryOrder),
    ...own.map(
      (character): Adviser =>
        (situation) =>
          gunnersOrder(situation, character) ?? handsOrder(situation, character),
    ),
  ];
}

function advisersNow(battle: Battle, ship: Ship): Adviser[] {
  if (battle.phase === "turn") return turnAdvisers(battle, ship);
  return battle.phase === "helm"
    ? [flee, strike, lieFast, reliefAtHelm, helmOrder, holdCourse]
    : actionAdvisers(ship);
}

function firstAdvice(situation: Situation, advisers: readonly Adviser[]): Suggestion | null {
  for (const adviser of advisers) {
    const advice = adviser(situation);
    if (advice) return { command: advice.command, reason: advice.reason };
  }
  return null;
}

/**
 * A ship's next command. In her turn there always is one, and following them ends the turn. A ship that is out of
 * the fight has some only while her people have something left to do this round.
 */
export function suggest(battle: Battle, shipId: string, bot?: Captaincy): Suggestion | null {
  const ship = findShip(battle, shipId);
  if (!ship || !isAfloat(ship)) return null;
  if (!isActive(ship))
    return isActionTime(battle)
      ? firstAdvice(situationOf(battle, ship, doctrineOf(bot)), [wrecksOrder])
      : null;
  if (actingShip(battle) !== ship) return null;
  const done: Suggestion = { command: { type: "endTurn", ship: ship.id }, reason: "Has nothing more to do" };
  const situation = situationOf(battle, ship, doctrineOf(bot));
  return firstAdvice(situation, situation.doctrine.atRandom ? [anyOrder] : advisersNow(battle, ship)) ?? done;
}

function adviserFor(ship: Ship, member: Member): Adviser | undefined {
  if (isStation(member)) return ADVISERS[member];
  const character = member.startsWith("character:") ? findCharacter(ship, idIn(member)) : undefined;
  if (!character) return undefined;
  const station = stationOf(ship, character);
  // Without officers' actions, only the helm keeps anyone from lending a hand.
  return (situation) =>
    station && (station === "helm" || situation.battle.rules.officers)
      ? ADVISERS[station](situation)
      : (gunnersOrder(situation, character) ?? handsOrder(situation, character));
}

/** The best that one station or named character can do now, if anything is worth doing. */
export function suggestFor(
  battle: Battle,
  shipId: string,
  member: Member,
  bot?: Captaincy,
): Suggestion | null {
  const ship = actingShip(battle);
  const adviser = ship?.id === shipId ? adviserFor(ship, member) : undefined;
  return ship && adviser ? firstAdvice(situationOf(battle, ship, doctrineOf(bot)), [adviser]) : null;
}
