import { isGroup } from "../../engine/schema/shapes";

/** The fields that `saved` follows from. The name, briefing and notes may be edited freely. */
const SEALED = [
  "seed",
  "rules",
  "wind",
  "weather",
  "terrain",
  "objectives",
  "windShifts",
  "party",
  "ships",
  "commands",
];

const inKeyOrder = (_key: string, value: unknown): unknown =>
  isGroup(value) ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1))) : value;

/**
 * Changes when a file's battle is edited, but not when the file is only laid out anew. It is taken over the
 * file's own values, so that a later change to a default cannot invalidate it. The hash is 32-bit FNV-1a.
 */
export function fingerprintOf(file: Record<string, unknown>): string {
  const text = JSON.stringify(
    SEALED.map((field) => file[field]),
    inKeyOrder,
  );
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}
