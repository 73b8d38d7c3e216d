import type { LogEntry } from "../../../../table";

/** The latest entry first, but with each round's heading still above what happened in it. */
export function newestFirst(log: LogEntry[]): LogEntry[] {
  const firstRound = log.find(({ round }) => round !== undefined)?.round ?? 0;
  if (firstRound === 0) return log.toReversed();
  const earlier = firstRound > 1 ? `Round ${firstRound - 1}` : "Before the battle";
  const rounds: LogEntry[][] = [];
  // The log on screen may begin in the middle of a round.
  if (log[0]?.round === undefined)
    rounds.push([{ kind: "round", text: earlier, details: [], rerolled: false }]);
  for (const entry of log) {
    if (entry.round === undefined) rounds[0]?.splice(1, 0, entry);
    else rounds.unshift([entry]);
  }
  return rounds.flat();
}
