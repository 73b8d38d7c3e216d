import { z } from "zod";
import { faultText, shown } from "./problems";
import { readFile, type Contents } from "./read";
import { isGroup } from "./schema/shapes";
import type { Stock } from "./stock";

const BACKUP_FORMAT = "weathergage/backup@1";

/** About the longest text that a browser can hold. */
export const MAX_BACKUP_BYTES = 500 * 1024 * 1024;

/** Tells a backup from any other file by the beginning of its text. */
export const looksLikeBackup = (start: string): boolean => /"format"\s*:\s*"weathergage\/backup@/.test(start);

/** Takes the texts of exports. One that is no longer JSON goes in as text, so that it spoils no other. */
export function writeBackup(texts: readonly string[]): string {
  const files = texts.map((text) =>
    attempted((): unknown => JSON.parse(text)) === undefined ? `${JSON.stringify(text)}\n` : text,
  );
  return `{ "format": "${BACKUP_FORMAT}", "files": [\n${files.join(",")}] }\n`;
}

export type BackupEntry = Contents | { kind: "refused"; reason: string };

const backup = z.object({ format: z.literal(BACKUP_FORMAT), files: z.array(z.unknown()) });

/** Each file is read apart, when its turn comes, so that one bad battle costs no other. */
export function* readBackup(text: string, stock: Stock): Generator<BackupEntry> {
  const value = attempted((): unknown => JSON.parse(text));
  const files = backup.safeParse(value).data?.files;
  if (!files) yield { kind: "refused", reason: whyNot(text, value) };
  for (const [index, file] of files?.entries() ?? []) yield entryOf(file, index, stock);
}

function attempted<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

function whyNot(text: string, value: unknown): string {
  if (!looksLikeBackup(text)) return "This is not a Weather Gage backup. For a single file, use Import.";
  return isGroup(value) && value.format !== BACKUP_FORMAT
    ? `This version cannot read ${shown(value.format)}.`
    : "This backup is damaged. It may be cut off.";
}

function entryOf(file: unknown, index: number, stock: Stock): BackupEntry {
  const title = isGroup(file) && typeof file.name === "string" ? shown(file.name) : `File ${index + 1}`;
  // Brackets nested deeply enough overflow the stack.
  const text = attempted(() => JSON.stringify(file));
  if (text === undefined) return { kind: "refused", reason: `${title} is damaged.` };
  const reading = readFile(new TextEncoder().encode(text), stock);
  return reading.kind === "refused"
    ? { kind: "refused", reason: `${title}: ${reading.problems.slice(0, 1).map(faultText).join()}` }
    : reading;
}
