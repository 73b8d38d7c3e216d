import { findShip, isActive, isCreature } from "../../../src/engine";
import { playedIn, type Game } from "./games";

/** The ships that moved again with no additional action, or that were under way for a whole round and never moved. */
export function wronglyMoved(game: Game): string[] {
  const faults: string[] = [];
  const moved = new Set<string>();
  let due: string[] = [];
  for (const { before, command, result } of playedIn([game])) {
    const { battle, events } = result;
    if (command.type === "startRound") {
      moved.clear();
      due = before.ships.map(({ id }) => id);
    }
    for (const event of events) {
      if (event.type === "joined") moved.delete(event.ship);
      const isHerMove = event.type === "moved" && ["sail", "hold"].includes(event.how);
      if (!isHerMove || command.type === "legendary") continue;
      if (moved.has(event.ship) && findShip(before, event.ship)?.motivated.length === 0)
        faults.push(`${event.ship} moved twice in round ${battle.round}`);
      moved.add(event.ship);
    }
    due = due.filter((id) =>
      [before, battle].every(({ ships }) =>
        ships.some((ship) => ship.id === id && isActive(ship) && !isCreature(ship) && ship.way > 0),
      ),
    );
    if (events.some(({ type }) => type === "roundEnded"))
      faults.push(...due.filter((id) => !moved.has(id)).map((id) => `${id} missed round ${battle.round}`));
  }
  return faults;
}
