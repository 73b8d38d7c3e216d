import { findShip, type Hex } from "../../engine";
import type { BattleRecord } from "../../formats";
import { seenEvents } from "../log/narrate";
import type { Seat } from "./seat";

export interface Sighting {
  name: string;
  at: Hex;
}

/** Where each vessel that hid herself, and is still unseen, was when she did. */
export function lastSeenOf({ steps }: BattleRecord, { battle, reader }: Seat): Sighting[] {
  const sightings = new Map<string, Hex>();
  for (const { events } of steps) {
    const seen = seenEvents(events, reader);
    for (const event of seen)
      if (event.type === "hiddenChanged" || event.type === "removed") sightings.delete(event.ship);
    for (const { ship } of events.filter((event) => event.type === "vanished")) {
      const move = seen.findLast((event) => event.type === "moved" && event.ship === ship);
      const at = move?.type === "moved" ? move.track.at(-1)?.at : undefined;
      if (at && !findShip(battle, ship)) sightings.set(ship, at);
    }
  }
  return [...sightings].map(([ship, at]) => ({ name: reader.nameOf(ship), at }));
}
