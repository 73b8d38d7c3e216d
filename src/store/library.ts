import { STOCK } from "../content";
import { beginBattle, type Design } from "../engine";
import {
  LENGTHS,
  MAX_FILE_BYTES,
  playCommands,
  problemText,
  readFile,
  TOO_LARGE,
  writeBattle,
  type BattleRecord,
} from "../formats";
import { gameOf } from "../table";
import { useBattle } from "./battle";
import { shelf } from "./shelf";

export { shelf };

const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Keeps a new battle, with dice of its own, and gives its id. */
export function startBattle(record: BattleRecord, { underWay }: { underWay: boolean }): Promise<string> {
  const scenario = { ...record.scenario, seed: freshSeed() };
  const opening = underWay
    ? playCommands(scenario, [{ type: "startRound" }])
    : { state: beginBattle(scenario), steps: [] };
  return shelf.add(gameOf({ ...record, scenario, ...opening }));
}

export type Imported = { battle: string } | { design: Design } | { problems: string[] };

export async function importFile(file: File): Promise<Imported> {
  if (file.size > MAX_FILE_BYTES) return { problems: [TOO_LARGE] };
  const reading = readFile(await file.arrayBuffer(), STOCK);
  if (reading.kind === "refused") return { problems: reading.problems.map(problemText) };
  if (reading.kind === "design") return { design: reading.design };
  // It opens paused, as it was left, instead of running on by itself.
  return { battle: await shelf.add({ ...gameOf(reading.record), paused: reading.record.steps.length > 0 }) };
}

export interface Exported {
  name: string;
  text: string;
}

const exported = (record: BattleRecord): Exported => ({ name: record.name, text: writeBattle(record) });

export async function exportBattle(id: string): Promise<Exported> {
  const opened = await shelf.open(id);
  if (!opened) throw new Error("This browser no longer holds that battle.");
  return exported(opened.game.record);
}

function recordAtTable(steps?: number): Promise<BattleRecord> {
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
  return shelf.add({
    ...gameOf({ ...record, name, seating: { ...record.seating, playOn: false } }),
    paused: true,
  });
}
