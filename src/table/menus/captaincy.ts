import type { Captaincy } from "../../bots";
import type { BattleEvent, EventOf, Ship } from "../../engine";
import { botOf, type BattleRecord } from "../../formats";

function threwTheLines({ steps }: BattleRecord, { id, grapples }: Ship): boolean {
  if (grapples.length === 0) return false;
  const joinsHer = (event: BattleEvent): event is EventOf<"worked"> =>
    event.type === "worked" &&
    event.task === "grapple" &&
    event.success &&
    [event.ship, event.target].includes(id);
  return steps.findLast(({ events }) => events.some(joinsHer))?.events.findLast(joinsHer)?.ship === id;
}

/** Whose advice fills in her crew's work. People who have grappled mean to board, whatever a bot makes of the odds. */
export const captaincyOf = (record: BattleRecord, ship: Ship): Captaincy =>
  threwTheLines(record, ship)
    ? { style: "crippleAndBoard" }
    : { style: botOf(record.seating, ship.id).style };
