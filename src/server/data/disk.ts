import { codeOf } from "../../common/errors";
import { ServerError } from "../errors";

/** A file that only its owner can read. */
export const PRIVATE = { mode: 0o600 };

/** The system's codes and SQLite's. */
const CAUSES: [code: RegExp, cause: string][] = [
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)/, "The server’s disk is full."],
  [/^(EROFS|EACCES|EPERM|SQLITE_(READONLY|PERM|CANTOPEN))/, "The server’s data folder is read-only."],
  [/^(EIO|EFBIG|SQLITE_IOERR)/, "The server’s disk could not be written to. It may be full or failing."],
  [/^(EEXIST|ENOTDIR)/, "That is a file, not a folder."],
  [
    /^SQLITE_(BUSY|LOCKED)/,
    "Another Weather Gage is using it. Stop that one, or choose a folder with --data.",
  ],
  [
    /^SQLITE_CORRUPT/,
    "Part of the server’s database is damaged. Start Weather Gage again, and it keeps all the rest.",
  ],
];

/** Does some work with the disk, and puts its failure into plain words if there are any. */
export function onDisk<Result>(work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    const cause = CAUSES.find(([code]) => code.test(codeOf(error)))?.[1];
    throw cause ? new ServerError(cause, { cause: error }) : error;
  }
}
