// Who takes an action, and the action of theirs that it spends.
import type { Battle } from "../battle";
import { hasCrew } from "../crew/complement";
import type { Victim } from "../damage/victim";
import type { FactOf } from "../events";
import { aimKindOf, rolledBy } from "../modifiers/occasion";
import { holds } from "../modifiers/when";
import { compiled } from "../packs/compiled";
import { isFresh, officerAt, requireConscious, requireOwnTurn, shipInTurn } from "../people/actions";
import { characterNamed, crewHand, handOf, personOf, stationName, type Hand } from "../people/hands";
import { tell, type Play } from "../play";
import { refuse } from "../refusal";
import { requireTurnOf } from "../rounds/order";
import { featuresOf } from "../ships/features";
import { isCreature, type Ship, type Station } from "../ships/ship";
import { requireTime, type Taker } from "./costs";
import type { OpenAction } from "./repertoire";
import { actionId, costOf, isChosen, isSpell, type ActionSpec } from "./spec";

/** A character who can take this action now. Only a `free` one needn't wait for their turn. */
export function readyCharacter(battle: Battle, ship: Ship, id: string, action: ActionSpec): Hand {
  const character = characterNamed(ship, id);
  const hand = handOf(ship, character);
  requireConscious(character);
  if (!action.free) requireOwnTurn(battle, character);
  requireTime({ ship, hand }, action);
  return hand;
}

/** The holder of a station, in their turn. With `free` it doesn't ask whether they have acted. */
export function officerInTurn(battle: Battle, id: string, station: Station, free = false): Taker {
  const ship = shipInTurn(battle, id, "action");
  const hand = officerAt(battle.rules, ship, station, free);
  requireTurnOf(battle, ship, hand.character);
  return { ship, hand, station };
}

/** Her crew as a whole, or the creature. */
export const asHerself = (ship: Ship): Taker => ({ ship, hand: crewHand(ship, [], "crew") });

function shipHerself(battle: Battle, id: string, action: ActionSpec): Taker {
  const ship = shipInTurn(battle, id, "action");
  if (action.anyone) refuse(`Say which character takes ${action.name}.`, ["by"]);
  if (isCreature(ship) && !featuresOf(ship.design).actions.some((own) => own === action))
    refuse(`${action.name} is for a ship's crew.`);
  requireTurnOf(battle, ship, undefined);
  if (!hasCrew(ship)) refuse(`${ship.name} has too few hands.`);
  requireTime(asHerself(ship), action);
  return asHerself(ship);
}

export function takerOf(battle: Battle, ship: Ship, { action, station, by }: OpenAction): Taker {
  if (!isChosen(action))
    refuse(
      `${action.name} is ${action.trigger ? "offered when something sets it off" : "a legendary action"}.`,
    );
  if (station === undefined)
    return by === undefined
      ? shipHerself(battle, ship.id, action)
      : { ship, hand: readyCharacter(battle, ship, by, action) };
  const officer = officerInTurn(battle, ship.id, station, true);
  requireTime(officer, action, compiled(battle.rules).stations.find(station));
  if (by !== undefined && officer.hand.character?.id !== by)
    refuse(
      `${action.name} is for whoever holds the ${stationName(battle.rules, station).toLowerCase()}'s station.`,
      ["by"],
    );
  return officer;
}

export type Particulars = Pick<
  FactOf<"acted">,
  "on" | "target" | "slot" | "again" | "trigger" | "area" | "forGm"
>;

/** Says who took an action, and how it went. */
export function tellAct(
  play: Play,
  { ship, hand, station }: Taker,
  action: Pick<ActionSpec, "id" | "name" | "slot">,
  success: boolean,
  { on, target, slot, again, trigger, area, forGm }: Particulars = {},
): void {
  const name = hand.character?.name ?? (station ? stationName(play.battle.rules, station) : ship.name);
  const fact: FactOf<"acted"> = {
    type: "acted",
    action: actionId(action),
    label: action.name,
    name,
    success,
  };
  if (station) fact.station = station;
  if (on) fact.on = on;
  if (target) fact.target = target;
  if (hand.character) fact.character = personOf(hand.character);
  if (isSpell(action)) fact.spell = true;
  if (again) fact.again = again;
  if (slot) fact.slot = slot;
  if (trigger) fact.trigger = trigger;
  if (area) fact.area = area;
  if (forGm) fact.forGm = forGm;
  tell(play, ship, fact);
}

export function requireOpportune(
  battle: Battle,
  { ship, hand, station }: Taker,
  action: ActionSpec,
  first?: Victim,
): void {
  const { name, when } = action;
  const other = first?.ship === ship ? undefined : first?.ship;
  if (
    when &&
    !holds(when, battle, ship, Object.assign(rolledBy(hand), { other, aim: first && aimKindOf(first) }))
  )
    refuse(unmetReason(name));
  // Two who could give each other one would never finish.
  if (action.extraAction && costOf(action) === "action" && !isFresh(ship, hand, station))
    refuse("An extra action can't be spent on giving another.");
}

/** The rules can't put a `when` into words, so a screen that can looks for this. */
export const unmetReason = (action: string): string => `${action} can't be done as things stand.`;
