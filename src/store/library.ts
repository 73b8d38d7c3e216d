import { STOCK } from "../content";
import { beginBattle } from "../engine";
import {
  LENGTHS,
  looksLikeBackup,
  MAX_FILE_BYTES,
  playCommands,
  problemText,
  readFile,
  TOO_LARGE,
  type BattleRecord,
  type Contents,
} from "../formats";
import { exported, type Exported } from "../storage";
import { useBattle } from "./battle";
import { takeInDocument } from "./documents";
import { library } from "./kept";

export type { Exported };

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Keeps a new battle, with dice of its own, and gives its id. */
export function startBattle(
  record: BattleRecord,
  { underWay, seed = freshSeed() }: { underWay: boolean; seed?: number },
): Promise<string> {
  const scenario = { ...record.scenario, seed };
  const opening = underWay
    ? playCommands(scenario, [{ type: "startRound" }])
    : { state: beginBattle(scenario), steps: [] };
  return library.addBattle({ ...record, scenario, ...opening }, { paused: false });
}

/** Keeps a battle from elsewhere. It opens paused, as it was left, instead of running on by itself. */
export const takeIn = (record: BattleRecord): Promise<string> =>
  library.addBattle(record, { paused: record.steps.length > 0 });

/** The id of what was kept, or why nothing was. */
export type Imported = { kind: Contents["kind"]; id: string } | { problems: string[] };

export async function importFile(file: File): Promise<Imported> {
  if (looksLikeBackup(await file.slice(0, 100).text()))
    return { problems: ["This is a backup of many files. Use “Restore a backup” for it."] };
  if (file.size > MAX_FILE_BYTES) return { problems: [TOO_LARGE] };
  const reading = readFile(await file.arrayBuffer(), STOCK);
  if (reading.kind === "refused") return { problems: reading.problems.map(problemText) };
  const id = await (reading.kind === "battle" ? takeIn(reading.record) : takeInDocument(reading));
  return { kind: reading.kind, id };
}

export function recordAtTable(steps?: number): Promise<BattleRecord> {
  const { connection } = useBattle.getState();
  return connection ? connection.record(steps) : Promise.reject(new Error("No battle is open."));
}

export const exportOpenBattle = async (): Promise<Exported> => exported(await recordAtTable());

/** Resuming from an earlier point makes a copy, so the battle as it was played is never lost. */
export async function resumeFrom(steps: number): Promise<string> {
  const record = await recordAtTable(steps);
  const suffix = ` (from round ${record.state.round})`;
  const name =
    record.name.replace(/ \(from round \d+\)$/, "").slice(0, LENGTHS.name - suffix.length) + suffix;
  return library.addBattle(
    { ...record, name, seating: { ...record.seating, playOn: false } },
    { paused: true },
  );
}
