// Where a file keeps the parts that a migration changes.
import { z } from "zod";
import { LIMITS } from "../../engine";
import { isFault, orFault, reject } from "../../engine/schema/problems";
import { fingerprintOf } from "../saved/fingerprint";
import { patch } from "../saved/history";
import { parse } from "../../engine/schema/parse";
import { isGroup, list } from "../../engine/schema/shapes";
import { STORED_VERSION } from "./list";
import { migrate } from "./migrate";

type File = Record<string, unknown>;

const group = z.custom<File>(isGroup);

const oldVersion = z
  .int()
  .min(1)
  .max(STORED_VERSION - 1);

const oldExport = z.looseObject({
  commands: list(group, LIMITS.commands).default([]),
  saved: z.looseObject({
    version: oldVersion,
    unfinished: z.looseObject({ command: group }).nullish(),
    state: group.optional(),
    steps: list(
      z.object({ events: list(group, Infinity), redo: patch, undo: patch }),
      LIMITS.commands,
    ).optional(),
  }),
});

const isOld = ({ saved }: File) => isGroup(saved) && oldVersion.safeParse(saved.version).success;

/** An export as this version would have written it. Any other battle is given back. Throws `BadInput`. */
export function migratedExport(file: File): File {
  if (!isOld(file)) return file;
  const { commands, saved, ...scenario } = parse(oldExport, file);
  const { version, unfinished, state, steps } = saved;
  const history = state && steps && { state, steps, cursor: steps.length };
  const { battle } = orDamaged(() =>
    migrate(version, { battle: { scenario, commands, waiting: unfinished?.command, history } }),
  );
  const migrated = { ...battle.scenario, commands: battle.commands };
  const wasEdited = saved.fingerprint !== fingerprintOf(file);
  return {
    ...migrated,
    saved: {
      ...saved,
      version: STORED_VERSION,
      fingerprint: wasEdited ? saved.fingerprint : fingerprintOf(migrated),
      unfinished: unfinished && { ...unfinished, command: battle.waiting },
      ...(battle.history && { state: battle.history.state, steps: battle.history.steps }),
    },
  };
}

function orDamaged<Result>(work: () => Result): Result {
  try {
    return work();
  } catch {
    return reject(["saved"], "It is not as an earlier version wrote it.");
  }
}

const oldEntries = list(z.looseObject({ patch: patch.default([]) })).default([]);

const oldCampaign = z.looseObject({ version: oldVersion.default(1), log: oldEntries, undone: oldEntries });

/** A campaign as this version would have written it. Any faults in it are left for its reader to name. */
export function migratedCampaign(file: unknown): unknown {
  const migrated = orFault(() => {
    const { version, log, undone, ...state } = parse(oldCampaign, file);
    return orDamaged(() => migrate(version, { campaign: { state, log, undone } }));
  });
  if (isFault(migrated)) return file;
  const { state, ...entries } = migrated.campaign;
  return { ...state, ...entries, version: STORED_VERSION };
}
