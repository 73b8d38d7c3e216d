import type { BattleRecord } from "../../formats";
import type { Topic } from "../../content";
import type { Reader } from "../log/entry";
import { lineFor } from "../log/lines";
import { seenEvents } from "../log/narrate";

export interface Outcome {
  action: Topic;
  success: boolean;
  text: string;
}

/** How her officers' actions have gone this round, the latest first. */
export function outcomesOf({ steps }: BattleRecord, reader: Reader, ship: string): Outcome[] {
  const start = steps.findLastIndex(({ events }) => events.some(({ type }) => type === "roundStarted"));
  return steps
    .slice(start + 1)
    .flatMap(({ events }) => seenEvents(events, reader))
    .flatMap((event) =>
      event.type === "acted" && event.ship === ship
        ? { action: event.action, success: event.success, text: lineFor(event, reader)?.text ?? "" }
        : [],
    )
    .reverse();
}
