// Which duties there are aboard a ship, and which of her actions fall to each.
import {
  actionsOfShip,
  actionsOpenTo,
  crewHand,
  findCharacter,
  handAt,
  handOf,
  hasOwnAction,
  hasStation,
  isCreature,
  isUsable,
  STATIONS,
  stationsOf,
  type Battle,
  type Character,
  type Hand,
  type OpenAction,
  type Ship,
  type Station,
} from "../../engine";
import type { Duty } from "./session";

type Rulebook = Pick<Battle, "rules">;

export const isUsual = (station: Station): boolean => STATIONS.some((usual) => usual === station);

const HELPERS = ["captain", "boatswain", "carpenter"];

/** The stations that act after the move. Help comes before shots, so they are in that order. */
export const actingStations = (ship: Ship): Station[] => [
  ...HELPERS.filter((station) => hasStation(ship.design, station)),
  ...stationsOf(ship).filter((station) => !isUsual(station)),
  "masterGunner",
];

/** In the order that they are done. */
export const dutiesAboard = (ship: Ship): Duty[] => [
  ...(hasStation(ship.design, "helm") ? ["helm"] : []),
  ...actingStations(ship).toSpliced(-1, 0, "crew"),
];

/** An action with no station is the crew's, or takes the place of a creature's attacks. */
export const dutyOfHerOwn = (ship: Ship): Duty => (isCreature(ship) ? "masterGunner" : "crew");

export const actionsAt = (battle: Rulebook, ship: Ship, station: Station): OpenAction[] =>
  actionsOfShip(battle, ship).filter((open) => open.station === station);

/** Those of her crew, or of the creature, that belong to no station. */
export const actionsOfHerOwn = (battle: Rulebook, ship: Ship): OpenAction[] =>
  actionsOfShip(battle, ship).filter(({ station }) => station === undefined);

export const actionsBy = ({ rules }: Rulebook, ship: Ship, character: Character): OpenAction[] =>
  actionsOpenTo(rules, ship, character);

/** All that can be taken by someone who has this duty and, if it is given, is this character. */
export const actionsFor = (battle: Rulebook, ship: Ship, duty: Duty, character?: Character): OpenAction[] => [
  ...actionsAt(battle, ship, duty),
  ...(duty === dutyOfHerOwn(ship) ? actionsOfHerOwn(battle, ship) : []),
  ...(character ? actionsBy(battle, ship, character) : []),
];

/** Whether a station has actions. Without officers, only a house rule gives it any. */
export const hasActions = (battle: Rulebook, ship: Ship, station: Station): boolean =>
  !isCreature(ship) &&
  hasStation(ship.design, station) &&
  ((battle.rules.officers && isUsual(station)) || actionsAt(battle, ship, station).length > 0);

/** Nobody, at a vacant station. */
export function takerOf(ship: Ship, { station, by }: OpenAction): Hand | undefined {
  const character = by === undefined ? undefined : findCharacter(ship, by);
  if (character) return handOf(ship, character);
  return station === undefined ? crewHand(ship) : handAt(ship, station);
}

function hasUseLeft(ship: Ship, open: OpenAction): boolean {
  const hand = takerOf(ship, open);
  return !!hand && isUsable({ ship, hand }, open.action);
}

/** Whether any of these could still be taken by one whose action is spent. */
export const hasFreeAction = (ship: Ship, actions: OpenAction[]): boolean =>
  actions.some((open) => open.action.free && open.station !== "helm" && hasUseLeft(ship, open));

/** Whether her crew, or the creature, could still take an action that belongs to no station. */
export const mayActHerself = (battle: Rulebook, ship: Ship): boolean =>
  actionsOfHerOwn(battle, ship).some(
    (open) => (!!open.action.free || hasOwnAction(ship)) && hasUseLeft(ship, open),
  );
