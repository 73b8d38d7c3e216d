import type { Battle } from "../battle";
import { distance } from "../geometry/hex";
import { rangeBetween } from "../geometry/levels";
import { refuse } from "../refusal";
import { isActive, isCreature, type Ship } from "../ships/ship";
import type { Objective } from "../schema/objective";

export type { Objective } from "../schema/objective";

export type Progress = "open" | "met" | "lost";

/** `objective` is the one that decided it: the winner's, met, or another side's, lost. */
export interface Outcome {
  winner: string | null;
  objective?: Objective;
}

/** Every ship, with those that are still to arrive. */
export const rosterOf = ({ ships, reinforcements }: Pick<Battle, "ships" | "reinforcements">): Ship[] =>
  reinforcements.length === 0 ? ships : [...ships, ...reinforcements.map(({ ship }) => ship)];

/** Whether it is this ship's to reach the area, or to survive. */
export const fallsTo = (objective: Objective, ship: Ship): boolean =>
  objective.type !== "take" && ship.side === objective.side && (objective.ship ?? ship.id) === ship.id;

function progressInTaking(battle: Battle, side: string, prize: Ship): Progress {
  if (prize.side === side || prize.status === "struck" || prize.status === "captured") return "met";
  if (prize.status !== "disabled") return isActive(prize) ? "open" : "lost";
  const isAlongside = (ship: Ship) => ship.side === side && isActive(ship) && rangeBetween(ship, prize) <= 1;
  return battle.ships.some(isAlongside) ? "met" : "open";
}

export const roundsOver = ({ round, phase }: Battle): number => (phase === "between" ? round : round - 1);

export function progressOf(battle: Battle, objective: Objective): Progress {
  const roster = rosterOf(battle);
  if (objective.type === "take") {
    const prize = roster.find(({ id }) => id === objective.ship);
    return prize ? progressInTaking(battle, objective.side, prize) : "lost";
  }
  const charged = roster.filter((ship) => fallsTo(objective, ship));
  const fighting = charged.filter(isActive);
  if (objective.type === "survive") {
    if (fighting.length === 0) return charged.some(({ status }) => status === "fled") ? "met" : "lost";
    return roundsOver(battle) >= objective.rounds ? "met" : "open";
  }
  const isThere = (ship: Ship) =>
    battle.ships.includes(ship) && distance(ship.at, objective.at) <= objective.radius;
  return fighting.length === 0 ? "lost" : fighting.some(isThere) ? "met" : "open";
}

/** The first objective to be met is kept, so that nothing which happens in playing on takes the victory back. */
export function attainObjective(battle: Battle): void {
  if (battle.round > 0 && battle.objectives.length > 0)
    battle.attained = battle.objectives.find((objective) => progressOf(battle, objective) === "met") ?? null;
}

/** The last of a side's objectives, once every one of them is lost. */
function forfeitOf(battle: Battle, side: string): Objective | undefined {
  const theirs = battle.objectives.filter((objective) => objective.side === side);
  return theirs.every((objective) => progressOf(battle, objective) === "lost") ? theirs.at(-1) : undefined;
}

function isContested(ships: readonly Ship[]): boolean {
  let side: string | undefined;
  for (const ship of ships) if (isActive(ship) && ship.side !== (side ??= ship.side)) return true;
  return false;
}

/** `null` while two sides can still win. Commands are accepted afterwards too, so a GM can play on. */
export function outcomeOf(battle: Battle): Outcome | null {
  if (battle.attained) return { winner: battle.attained.side, objective: battle.attained };
  if (battle.objectives.length === 0 && isContested(battle.ships)) return null;
  const standing: string[] = [];
  for (const ship of rosterOf(battle))
    if (isActive(ship) && !standing.includes(ship.side)) standing.push(ship.side);
  const forfeits = standing.flatMap((side) => forfeitOf(battle, side) ?? []);
  const contenders = standing.filter((side) => !forfeits.some((forfeit) => forfeit.side === side));
  if (contenders.length > 1) return null;
  return { winner: contenders[0] ?? null, ...(forfeits[0] && { objective: forfeits[0] }) };
}

/** An objective would give away the side that has it and the ship that it names, so it waits until they are seen. */
export const isKnownTo = (side: string, inSight: readonly Ship[], objective: Objective): boolean =>
  (objective.side === side || (!objective.secret && inSight.some((ship) => ship.side === objective.side))) &&
  (objective.ship === undefined || inSight.some(({ id }) => id === objective.ship));

export function requireObjective(battle: Battle, { type, side, ship: id }: Objective): void {
  const roster = rosterOf(battle);
  if (!roster.some((ship) => ship.side === side)) refuse(`No ship is on the side "${side}".`, ["side"]);
  if (id === undefined) return;
  const ship = roster.find((other) => other.id === id) ?? refuse(`There is no ship "${id}".`, ["ship"]);
  if (type !== "take" && ship.side !== side) refuse(`${ship.name} is not on the side "${side}".`, ["ship"]);
  if (type === "take" && ship.side === side) refuse(`${ship.name} is on that side already.`, ["ship"]);
  if (type === "take" && isCreature(ship))
    refuse(`${ship.name} is a creature, and can't be taken.`, ["ship"]);
}
