// Which actions there are aboard a ship, and whether one can be taken again.
import type { Battle } from "../battle";
import { BOARDING_ACTIONS } from "../packs/builtIn/boarding";
import { STATION_ACTIONS } from "../packs/builtIn/officers";
import { compiled } from "../packs/compiled";
import { isSameId } from "../packs/pack";
import type { Character } from "../people/character";
import { findCharacter } from "../people/hands";
import type { Rules } from "../rules";
import { featuresOf } from "../ships/features";
import { isCreature, type Ship, type Station } from "../ships/ship";
import { actionId, isChosen, type ActionSpec, type ListedAction } from "./spec";

/** An action, and who takes it: a station's holder, a character, or with neither the ship's crew or the creature. */
export interface OpenAction {
  id: string;
  action: ActionSpec;
  station?: Station;
  by?: string;
}

/** Her design's and her upgrades' come first, and take the place of any of the rules' with the same id. */
export function listedActions(rules: Rules, ship: Ship): readonly ListedAction[] {
  const { actions } = compiled(rules);
  const own = featuresOf(ship.design).actions;
  return own.length === 0
    ? actions.all
    : [...own, ...actions.all.filter(({ id }) => !own.some((hers) => isSameId(hers.id, id)))];
}

const withId = <Spec extends ActionSpec>(actions: readonly Spec[] | undefined, id: string) =>
  actions?.length ? actions.find((action) => isSameId(actionId(action), id)) : undefined;

export const actionListed = (rules: Rules, ship: Ship, id: string): ListedAction | undefined =>
  withId(featuresOf(ship.design).actions, id) ?? compiled(rules).actions.find(id);

/** A character's own comes before any other with that id. */
export function actionNamed(
  rules: Rules,
  ship: Ship,
  { action: id, by }: { action: string; by?: string },
): ActionSpec | undefined {
  const own = by === undefined ? undefined : findCharacter(ship, by)?.actions;
  return withId(own, id) ?? actionListed(rules, ship, id);
}

/** The built-in stations' own actions go with the `officers` option. */
export const isSwitchedOff = (rules: Rules, action: ActionSpec): boolean =>
  !rules.officers && STATION_ACTIONS.some(({ id }) => id === action.id);

export const stationFor = (rules: Rules, { station }: ActionSpec): Station | undefined =>
  station === undefined ? undefined : (compiled(rules).stations.find(station)?.id ?? station);

const BOARDING_IDS = new Set(BOARDING_ACTIONS.map(({ id }) => id));

/** Lines, boarders or someone in the sea give the actions of a boarding something to work on. */
const isMingled = ({ id, grapples, characters }: Ship) =>
  grapples.length > 0 || characters.some(({ home, place }) => home !== id || place === "overboard");

/** Those of her stations and her crew, or of the creature. Those at the helm are maneuvers. */
export function actionsOfShip({ rules }: Pick<Battle, "rules">, ship: Ship): OpenAction[] {
  const own = featuresOf(ship.design).actions;
  return (isCreature(ship) ? own : listedActions(rules, ship))
    .filter((action) => !action.anyone && isChosen(action) && !isSwitchedOff(rules, action))
    .map((action): OpenAction => ({ id: action.id, action, station: stationFor(rules, action) }))
    .filter(
      ({ station }) => station === undefined || (!isCreature(ship) && Object.hasOwn(ship.stations, station)),
    );
}

/** Every action that the rules give her or her characters to take in a turn, whether or not it can be taken now. */
export const actionsOf = (battle: Pick<Battle, "rules">, ship: Ship): OpenAction[] => [
  ...actionsOfShip(battle, ship),
  ...ship.characters.flatMap((character) => actionsOpenTo(battle.rules, ship, character)),
];

/** A character's own, and then those that anyone can take. */
export function actionsOpenTo(rules: Rules, ship: Ship, { id: by, actions }: Character): OpenAction[] {
  const open: OpenAction[] = [];
  for (const action of actions) if (isChosen(action)) open.push({ id: actionId(action), action, by });
  const isIdle = ({ id }: ListedAction) => BOARDING_IDS.has(id) && !isMingled(ship);
  for (const action of listedActions(rules, ship))
    if (action.anyone && isChosen(action) && !isIdle(action) && !withId(actions, action.id))
      open.push({ id: action.id, action, by });
  return open;
}
