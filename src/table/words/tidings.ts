import type { Topic } from "../../content";
import type { BattleRecord } from "../../formats";
import type { LogEntry } from "./log";
import { entriesOf, wasRerolled } from "./log/narrate";
import type { Seat } from "../view/seat";

const HARBINGERS: (Topic | undefined)[] = ["fires", "flooding", "buoyancy"];
const AFTERMATH: (Topic | undefined)[] = ["disabled", "sinking"];

/** What fire and water did between the last round and this one. It is news until the guns begin, or the first turn ends. */
export function tidingsOf(record: BattleRecord, { battle, reader }: Seat): LogEntry[] {
  if (battle.phase === "action" || (battle.phase === "turn" && battle.turns.length < battle.order.length))
    return [];
  const { steps } = record;
  const ended = steps.findLastIndex(({ events }) => events.some(({ type }) => type === "roundEnded"));
  const start = Math.max(0, ended);
  const entries = steps.slice(start).flatMap(({ events }, offset) => {
    const index = start + offset;
    const turnsTheRound = index === ended || events.some(({ type }) => type === "roundStarted");
    return turnsTheRound && !wasRerolled(record, index) ? entriesOf(events, reader) : [];
  });
  const first = entries.findIndex(({ topic }) => HARBINGERS.includes(topic));
  return first < 0
    ? []
    : entries.slice(first).filter(({ topic }) => [...HARBINGERS, ...AFTERMATH].includes(topic));
}
