import type { BattleEvent } from "../../engine";
import type { BattleRecord } from "../../formats";
import type { Reader } from "../log/entry";
import { seenEvents, wasRerolled } from "../log/narrate";

/** What was seen of one command that still stands. */
export interface Chapter {
  round: number;
  events: BattleEvent[];
}

export function chaptersOf(record: BattleRecord, reader: Reader): Chapter[] {
  let round = 0;
  return record.steps.flatMap(({ events }, index) => {
    round = events.find((event) => event.type === "roundStarted")?.round ?? round;
    return wasRerolled(record, index) ? [] : { round, events: seenEvents(events, reader) };
  });
}

/** To hulls and sections, of the ships that `counts`. */
export const damageIn = (events: BattleEvent[], counts: (ship: string) => boolean): number =>
  events.reduce(
    (total, event) =>
      (event.type === "damaged" || event.type === "sectionDamaged") && counts(event.ship)
        ? total + event.taken
        : total,
    0,
  );
