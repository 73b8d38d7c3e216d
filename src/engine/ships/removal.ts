import { tell, type Play } from "../play";
import { dropAbsentees } from "../rounds/roster";
import type { Ship } from "./ship";

/** Takes her out of the battle. Those who called her home now belong to the heir, or else to the ship they are on. */
export function strikeOff(play: Play, ship: Ship, heir?: Ship): void {
  const { battle } = play;
  tell(play, ship, { type: "removed", name: ship.name, side: ship.side });
  battle.ships = battle.ships.filter((other) => other !== ship);
  for (const other of battle.ships) {
    if (other.boatOf === ship.id) other.boatOf = null;
    for (const character of other.characters)
      if (character.home === ship.id) character.home = (heir ?? other).id;
  }
  battle.objectives = battle.objectives.filter((objective) => objective.ship !== ship.id);
  dropAbsentees(battle);
}
