// Who is asked for her next command, and in what order.
import {
  actorOf,
  findCharacter,
  handAt,
  idIn,
  isActionTime,
  isHelmsmansTurn,
  isMadeFast,
  isStation,
  isTurnOf,
  stationOf,
  STATIONS,
  type Battle,
  type Command,
  type Member,
  type Ship,
  type Station,
} from "../engine";
import { ownOrder } from "./actions/characters";
import { BUILT_IN_ORDERS, orderAt } from "./actions/duties";
import { houseActionsOf } from "./actions/repertoire";
import { crewsOrder, handsOrder, spareGroupsOrder } from "./crew/orders";
import { helmOrder } from "./helm/helm";
import { reliefAtHelm } from "./helm/relief";
import { firesBeforeMoving, worksBeforeMoving } from "./helm/sequence";
import { gunnersOrder } from "./officers/gunners";
import { isRattled } from "./officers/harassment";
import { anyOrder } from "./random";
import type { Situation } from "./situation";
import { isFleeing } from "./stance";
import { ifLegal, type Advice } from "./suggestion";

export type Adviser = (situation: Situation) => Advice | undefined;

export function firstAdvice(situation: Situation, advisers: readonly Adviser[]): Advice | undefined {
  for (const adviser of advisers) {
    const advice = adviser(situation);
    if (advice) return advice;
  }
  return undefined;
}

type Officer = keyof typeof BUILT_IN_ORDERS;

/** The advisers of a ship's stations. */
interface Staff extends Record<Officer, Adviser> {
  /** For a pack's stations, and for the actions that are her crew's own. */
  others: Adviser[];
}

const USUAL_STAFF: Staff = { ...BUILT_IN_ORDERS, others: [] };

const at =
  (duty: Station): Adviser =>
  (situation) =>
    orderAt(situation, duty);

function staffOf(battle: Battle, ship: Ship): Staff {
  const actions = houseActionsOf(battle, ship);
  if (actions.length === 0) return USUAL_STAFF;
  const duties = new Set(actions.map(({ station = "crew" }) => station));
  return {
    captain: at("captain"),
    boatswain: at("boatswain"),
    carpenter: at("carpenter"),
    masterGunner: at("masterGunner"),
    others: [...duties].filter((duty) => !STATIONS.some((usual) => usual === duty)).map(at),
  };
}

const plainly = (battle: Battle, command: Command, reason: string) =>
  ifLegal(battle, { command, reason: () => reason });

const flee: Adviser = ({ battle, ship, stance, isPursued }) =>
  isFleeing({ stance }) && !isPursued
    ? plainly(battle, { type: "flee", ship: ship.id }, "Has got clear away")
    : undefined;

const strike: Adviser = ({ battle, ship, stance }) =>
  stance === "yield"
    ? plainly(battle, { type: "strike", ship: ship.id }, "Is beaten and can't get away")
    : undefined;

const holdCourse: Adviser = ({ battle, ship }) =>
  plainly(battle, { type: "hold", ship: ship.id }, "Holds her course, with nobody free to steer");

const lieFast: Adviser = ({ battle, ship }) =>
  isMadeFast(ship)
    ? plainly(battle, { type: "hold", ship: ship.id }, "Is made fast, and lies where she is")
    : undefined;

/** A taunt spoils the next roll aboard, so the least important one is made first. */
const officersOf = (ship: Ship): Officer[] =>
  isRattled(ship) ? ["boatswain", "captain", "carpenter"] : ["captain", "boatswain", "carpenter"];

/** Help comes before the shots that it helps. */
function actionAdvisers(staff: Staff, ship: Ship): Adviser[] {
  const advisers = [flee, strike];
  for (const station of officersOf(ship)) advisers.push(staff[station]);
  for (const adviser of staff.others) advisers.push(adviser);
  advisers.push(crewsOrder, staff.masterGunner, spareGroupsOrder);
  for (const character of ship.characters) advisers.push((situation) => gunnersOrder(situation, character));
  for (const character of ship.characters) advisers.push((situation) => handsOrder(situation, character));
  // What would have spoiled her own fire, such as a screen, is weighed again once she has fired.
  for (const adviser of staff.others) advisers.push(adviser);
  return advisers;
}

/** Fire and water have the first call on the groups that her guns would take. */
const partingShots: Adviser = (situation) => {
  const { fires, leaks } = situation.ship;
  if (!firesBeforeMoving(situation)) return undefined;
  const work = fires.length + leaks.length > 0 ? crewsOrder(situation) : undefined;
  const shots = work ? undefined : staffOf(situation.battle, situation.ship).masterGunner(situation);
  return work ?? (shots && { ...shots, reason: () => `${shots.reason()}, before she moves` });
};

const gettingUnderWay: Adviser = (situation) =>
  worksBeforeMoving(situation) ? crewsOrder(situation) : undefined;

/** In initiative order: only what is done by the character whose turn it is, or else by the crew. */
function turnAdvisers(battle: Battle, ship: Ship): Adviser[] {
  const staff = staffOf(battle, ship);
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
      .map((station) => staff[station]),
    ...staff.others,
    ...only(unmoved && !actor, reliefAtHelm, gettingUnderWay, partingShots),
    ...only(unmoved, lieFast),
    ...only(steers && !isMadeFast(ship), helmOrder),
    ...only(unmoved, holdCourse),
    ...only(!actor, crewsOrder),
    ...only(!actor || holds("masterGunner"), staff.masterGunner),
    ...own.map(
      (character): Adviser =>
        (situation) =>
          gunnersOrder(situation, character) ?? handsOrder(situation, character),
    ),
  ];
}

const HELM_ADVISERS = [flee, strike, lieFast, reliefAtHelm, helmOrder, holdCourse];

export function advisersIn({ battle, ship, doctrine }: Situation): Adviser[] {
  if (doctrine.atRandom) return [anyOrder];
  if (battle.phase === "turn") return turnAdvisers(battle, ship);
  return battle.phase === "helm" ? HELM_ADVISERS : actionAdvisers(staffOf(battle, ship), ship);
}

export function adviserFor(ship: Ship, member: Member): Adviser | undefined {
  if (member === "helm") return helmOrder;
  if (isStation(member) || member === "crew") return at(member);
  const character = member.startsWith("character:") ? findCharacter(ship, idIn(member)) : undefined;
  if (!character) return undefined;
  const station = stationOf(ship, character);
  return (situation) => {
    const deed = isActionTime(situation.battle) ? ownOrder(situation, { ship, character }) : undefined;
    if (deed ?? station === "helm") return deed ?? helmOrder(situation);
    const duty = station === undefined ? undefined : orderAt(situation, station);
    const isOfficer = situation.battle.rules.officers && STATIONS.some((usual) => usual === station);
    // Without officers, only a house rule gives a station anything to do, and the guns are the crew's.
    if (isOfficer || duty?.command.type === "act") return duty;
    return gunnersOrder(situation, character) ?? handsOrder(situation, character);
  };
}
