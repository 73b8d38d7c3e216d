// When a legendary action may be taken.
import { actorOf, findShip, type Battle } from "../battle";
import { helmsmanOf } from "../people/hands";
import { isActive, type Ship } from "../ships/ship";

/** Whether a named character could act in the turn that is ending. */
function wasCharacters(battle: Battle, ship: Ship): boolean {
  if (battle.phase === "turn") return actorOf(battle)?.life === "up";
  if (battle.phase === "helm") return helmsmanOf(ship)?.character !== undefined;
  return battle.ships.some(({ characters }) =>
    characters.some(({ home, life }) => home === ship.id && life === "up"),
  );
}

const hasLegendaryLeft = (ship: Ship | undefined) => !!ship && ship.legendaryLeft > 0 && isActive(ship);

export function offerLegendaryActions(battle: Battle, ending: Ship): void {
  if (!battle.ships.some(hasLegendaryLeft)) return;
  const able = battle.ships.filter((ship) => ship.side !== ending.side && hasLegendaryLeft(ship));
  if (able.length > 0 && isActive(ending) && wasCharacters(battle, ending))
    battle.openings = able.map(({ id }) => id);
}

/** Only a ship that could still take a legendary action keeps her chance of one. */
export function closeOpenings(battle: Battle): void {
  if (battle.openings.length > 0)
    battle.openings = battle.openings.filter((id) => hasLegendaryLeft(findShip(battle, id)));
}

/** The ship whose legendary action is on offer. */
export const legendIn = (battle: Battle): Ship | undefined =>
  battle.openings.map((id) => findShip(battle, id)).find((ship) => ship && isActive(ship));
