import { seenBy, type Battle, type Ship } from "../../engine";
import type { Seating } from "../../formats";
import type { Game } from "../game";
import type { Reader } from "../log/entry";
import { readerFor } from "../log/narrate";

/** One place at the table, and what can be seen from it. Every view is built from this. */
export interface Seat {
  /** `null` for the GM. */
  side: string | null;
  battle: Battle;
  seating: Seating;
  reader: Reader;
  knows: (ship: Ship) => boolean;
}

export function seatAt({ record }: Game): Seat {
  const { state, seating } = record;
  const side = seating.sharedScreen ? seating.party : null;
  return {
    side,
    // The turn in progress is kept even when it is a hidden ship's, so that it is never taken for the next one's.
    battle: side === null ? state : { ...seenBy(state, side), turns: state.turns },
    seating,
    reader: readerFor(record, side),
    knows: (ship) => side === null || ship.side === side,
  };
}
