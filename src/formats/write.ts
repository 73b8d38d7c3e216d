import { PURPOSES, refuse, type Command, type Reroll } from "../engine";
import { MAX_FILE_BYTES } from "./bounds";
import { battleForm } from "./forms";
import type { BattleRecord } from "./record";
import { historyForm, tableForm } from "./saved/saved";

/** From the fullest export to the smallest. Each reads back as the same battle. */
const EXPORTS: ((record: BattleRecord) => object)[] = [
  (record) => exported(record, historyForm(record)),
  (record) => exported(record),
  (record) =>
    exported({
      ...record,
      steps: record.steps.map((step) => ({ ...step, command: typedOnly(step.command) })),
    }),
];

/** The text of an export that is small enough to import. Throws a `Refusal` if not even the commands fit. */
export function writeBattle(record: BattleRecord): string {
  for (const form of EXPORTS) {
    const text = laidOut(form(record));
    if (new TextEncoder().encode(text).length <= MAX_FILE_BYTES) return text;
  }
  return refuse("This battle's commands alone are more than the 20 MB that a file may hold.");
}

function exported(record: BattleRecord, history?: object): object {
  const file = battleForm(record);
  return { ...file, saved: { ...tableForm(record, file), ...history } };
}

/** Leaves out the rolls that the seed will give again. */
function typedOnly(command: Command | Reroll): Command | Reroll {
  const { rolls = {}, typed, ...rest } = command;
  if (!typed) return command;
  const kept = PURPOSES.flatMap((purpose) => {
    const positions = new Set(typed[purpose]);
    const entries = rolls[purpose]?.map((roll, position) => (positions.has(position) ? roll : null));
    return positions.size > 0 ? [[purpose, entries] as const] : [];
  });
  return { ...rest, rolls: Object.fromEntries(kept) };
}

/** One line for each field, ship and command: compact, yet a message's line number still finds the place. */
function laidOut(file: object): string {
  const lines = Object.entries<unknown>({ ...file })
    .filter(([, value]) => value !== undefined)
    .map(([field, value]) => `  "${field}": ${Array.isArray(value) ? listed(value) : JSON.stringify(value)}`);
  return `{\n${lines.join(",\n")}\n}\n`;
}

const listed = (entries: unknown[]): string =>
  entries.length === 0
    ? "[]"
    : `[\n${entries.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`;
