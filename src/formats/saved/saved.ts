import { z } from "zod";
import { migratedExport } from "../migrations/files";
import { STORED_VERSION } from "../migrations/list";
import { isFault, orFault, reject } from "../../engine/schema/problems";
import { BOT_LEVELS, BOT_STYLES, CONTROLS, type BattleRecord } from "../record";
import type { BattleFile } from "../schema/battle";
import { commandForm, commandIn } from "../../engine/schema/command";
import { parse } from "../../engine/schema/parse";
import { isGroup, list } from "../../engine/schema/shapes";
import type { Stock } from "../../engine/schema/stock";
import { fingerprintOf } from "./fingerprint";
import { checkSteps, history } from "./history";
import { answer, text } from "../../engine/schema/saved/parts";

const seating = z.object({
  /** The players' side, whose view the shared screen shows. */
  party: text,
  /** A ship that isn't listed is manual, and has the usual bot. */
  controls: list(
    z.object({
      ship: text,
      control: z.enum(CONTROLS),
      level: z.enum(BOT_LEVELS).optional(),
      style: z.enum(BOT_STYLES).optional(),
    }),
  ),
  realDice: list(z.object({ ship: text, character: text.optional() })),
  sharedScreen: z.boolean(),
  /** The GM has chosen to go on after the battle was decided. */
  playOn: z.boolean(),
});

/** How the people at a table play the battle. It is no part of the rules, so undo leaves it alone. */
export interface Seating extends z.output<typeof seating> {}

const savedIn = (stock: Stock) =>
  z.object({
    version: z.literal(STORED_VERSION),
    fingerprint: text,
    seating,
    unfinished: z.object({ command: commandIn(stock), answers: list(answer) }).nullable(),
  });

/** What `saved` holds besides the history, which an export too large for it leaves out. */
export const tableForm = ({ seating, unfinished }: BattleRecord, file: Record<string, unknown>) => ({
  version: STORED_VERSION,
  fingerprint: fingerprintOf(file),
  seating,
  unfinished: unfinished && { ...unfinished, command: commandForm(unfinished.command) },
});

export const historyForm = ({ state, steps }: BattleRecord) => ({
  state,
  steps: steps.map(({ events, redo, undo }) => ({ events, redo, undo })),
});

interface Saved extends Pick<BattleRecord, "seating" | "unfinished"> {
  history?: Pick<BattleRecord, "state" | "steps">;
}

const REMEDY = 'Delete "saved", and the battle is rebuilt from its commands.';

/** An export from an earlier version, brought up to this one. With `commandsOnly`, the rest of `saved` is ignored. */
export function upToDate(raw: Record<string, unknown>, commandsOnly: boolean): Record<string, unknown> {
  const { saved } = raw;
  if (!isGroup(saved) || saved.version === STORED_VERSION) return raw;
  const file = commandsOnly ? { ...raw, saved: { version: saved.version } } : raw;
  return undamaged(() => migratedExport(file));
}

/** Reads the `saved` of a file without running a rule. `raw` is the file before any default was filled in. */
export function readSaved(file: BattleFile, raw: Record<string, unknown>, stock: Stock): Saved {
  const { saved } = file;
  if (isGroup(saved) && typeof saved.version === "number" && saved.version > STORED_VERSION) {
    reject(["saved", "version"], `This was saved by a newer Weather Gage, so update yours. Or: ${REMEDY}`);
  }
  const { fingerprint, seating, unfinished } = undamaged(() => parse(savedIn(stock), saved, ["saved"]));
  if (fingerprint !== fingerprintOf(raw)) {
    reject(
      ["saved"],
      `The set-up or the commands were edited after the export, so this no longer matches them. ${REMEDY}`,
    );
  }
  const hasHistory = isGroup(saved) && ("state" in saved || "steps" in saved);
  return { seating, unfinished, history: hasHistory ? undamaged(() => historyOf(file)) : undefined };
}

function historyOf({ saved, commands }: BattleFile): Pick<BattleRecord, "state" | "steps"> {
  const { state, steps: kept } = parse(history, saved, ["saved"]);
  const uneven = () =>
    reject(["saved", "steps"], `There are ${kept.length} steps for ${commands.length} commands.`);
  if (kept.length < commands.length) uneven();
  const steps = kept.map((step, index) => ({ command: commands[index] ?? uneven(), ...step }));
  checkSteps(state, steps);
  return { state, steps };
}

/** Nobody mends `saved` by hand, so one fault and the way out say enough. */
function undamaged<T extends object>(read: () => T): T {
  const result = orFault(read);
  return isFault(result)
    ? reject(result.path, `The saved game is damaged. ${result.reason} ${REMEDY}`)
    : result;
}
