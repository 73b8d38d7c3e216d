import { appendFileSync, statSync } from "node:fs";
import { basename } from "node:path";
import { codeOf } from "../../common/errors";
import { STORED_VERSION } from "../../formats";
import { ServerError } from "../errors";
import { PRIVATE } from "./disk";
import { inspect, salvage, setAside } from "./salvage";

const sizeOf = (file: string) => statSync(file, { throwIfNoEntry: false })?.size;

const asideFrom = (file: string) =>
  file.replace(/\.db$/, `.damaged-${new Date().toISOString().replace(/\D/g, "").slice(0, 14)}.db`);

const EMPTIED =
  "The database was empty or missing when Weather Gage started, though its data folder has been used before. " +
  "If you had battles there, restore a backup, or stop Weather Gage and put back a copy of weathergage.db.";

function inspected(file: string): ReturnType<typeof inspect> {
  try {
    return inspect(file);
  } catch (error) {
    if (!/^SQLITE_(CORRUPT|NOTADB)/.test(codeOf(error))) throw error;
    throw new ServerError(
      "The database is so damaged that nothing in it can be read. Move it aside, and restore a backup.",
    );
  }
}

/** Leaves a database there that can be opened, if it can. Gives what the GM has to be told. */
export function checkUp(file: string, wasUsed: boolean): string[] {
  const [size, aside] = [sizeOf(file), asideFrom(file)];
  // SQLite would delete the log of an empty database, which may be all that is left of it.
  if (!size && sizeOf(`${file}-wal`)) setAside(file, aside);
  // It would also make the file readable by all, and gives its log the same mode.
  appendFileSync(file, "", PRIVATE);
  const { version, isSound } = inspected(file);
  if (version === 0) return wasUsed || size !== undefined ? [EMPTIED] : [];
  if (isSound || version > STORED_VERSION) return [];
  salvage(file, version, aside);
  return [
    "Part of the database was damaged. All that could still be read has been kept, and the damaged file is now " +
      `${basename(aside)} in the data folder. Restoring a backup brings back whatever is missing or marked as damaged.`,
  ];
}
