import type { BattleEvent, Character, Outcome } from "../../../engine";
import type { BattleRecord } from "../../../formats";
import type { Reader } from "../../view/entry";
import { seenEvents, wasRerolled } from "../log/narrate";
import type { Seat } from "../../view/seat";
import { characterKnownAs } from "../../view/people";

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

const isDecision = (event: BattleEvent) => event.type === "decided";

const changesASide = (event: BattleEvent) =>
  event.type === "statusChanged" ||
  event.type === "removed" ||
  (event.type === "edited" && "side" in event.changes);

/** The round in which this came to be the outcome. In playing on, one can take another's place unannounced. */
export function roundDecided(chapters: Chapter[], { winner }: Outcome): number {
  const latest = (test: (event: BattleEvent) => boolean) =>
    chapters.findLast(({ events }) => events.some(test));
  const decisive = latest(isDecision);
  const stands = decisive?.events.find(isDecision)?.winner === winner;
  return (stands ? decisive : latest(changesASide))?.round ?? 0;
}

export const characterNamed = (
  { battle }: Seat,
  name: string | undefined,
  deck: string,
): Character | undefined => characterKnownAs(battle, deck, (each) => each.name === name);
