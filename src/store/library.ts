import { beginBattle } from "../engine";
import { playCommands, withRemark, type BattleRecord } from "../formats";
import { exported, type Exported } from "../storage";
import { useBattle } from "./battle";
import { library } from "./kept";

export type { Exported };

export const freshSeed = () => crypto.getRandomValues(new Uint32Array(1))[0] ?? 0;

/** Keeps a new battle, with dice of its own, and gives its id. */
export function startBattle(
  record: BattleRecord,
  { underWay, seed = freshSeed(), uid }: { underWay: boolean; seed?: number; uid?: string },
): Promise<string> {
  const scenario = { ...record.scenario, seed };
  const opening = underWay
    ? playCommands(scenario, [{ type: "startRound" }])
    : { state: beginBattle(scenario), steps: [] };
  return library.addBattle({ ...record, scenario, ...opening }, { paused: false, uid });
}

/** Keeps a battle from elsewhere. It opens paused, as it was left, instead of running on by itself. */
export const takeIn = (record: BattleRecord): Promise<string> =>
  library.addBattle(record, { paused: record.steps.length > 0 });

export function recordAtTable(steps?: number): Promise<BattleRecord> {
  const { connection } = useBattle.getState();
  return connection ? connection.record(steps) : Promise.reject(new Error("No battle is open."));
}

export const exportOpenBattle = async (): Promise<Exported> => exported(await recordAtTable());

/** Resuming from an earlier point makes a copy, so the battle as it was played is never lost. */
export async function resumeFrom(steps: number): Promise<string> {
  const record = await recordAtTable(steps);
  const name = withRemark(
    record.name.replace(/ \(from round \d+\)$/, ""),
    `from round ${record.state.round}`,
  );
  return library.addBattle(
    { ...record, name, seating: { ...record.seating, playOn: false } },
    { paused: true },
  );
}
