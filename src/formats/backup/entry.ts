// One file of a backup. It is also how a page hands a battle to the server, whole.
import { figure } from "../../common/words";
import { refuse } from "../../engine";
import { picturesIn, showing, type Contents } from "../contents";
import { documentForm } from "../documents";
import { imagesIn, NO_PICTURES } from "../pictures";
import { faultText, isFault, orFault, shown } from "../../engine/schema/problems";
import { readText } from "../read";
import { kept as keptFields, type Kept } from "../schema/kept";
import { parse } from "../../engine/schema/parse";
import { isGroup } from "../../engine/schema/shapes";
import type { Stock } from "../../engine/schema/stock";
import { laidOut, wholeExport } from "../write";

/** Ten times a file's, since a backup never leaves out a battle's history. */
export const MAX_ENTRY_BYTES = 200 * 1024 * 1024;

export const ENTRY_TOO_LARGE = `It is larger than the limit of ${figure(MAX_ENTRY_BYTES / 1024 / 1024)} MB.`;

/** A picture may be given by its digest. */
export interface BackupEntry extends Omit<Kept, "pictures"> {
  contents: Contents;
}

/** With `formOf`, a battle is spelt that way instead of as an export. */
export function entryForm({ contents, ...origin }: BackupEntry, formOf = wholeExport): object {
  const pictures = picturesIn(contents);
  const bare = showing(contents, NO_PICTURES);
  return {
    ...(bare.kind === "battle" ? formOf(bare.record) : documentForm(bare)),
    kept: { ...origin, ...(imagesIn(pictures).length > 0 && { pictures }) },
  };
}

export function writeEntry(entry: BackupEntry): string {
  const text = laidOut(entryForm(entry));
  return new TextEncoder().encode(text).length > MAX_ENTRY_BYTES ? refuse(ENTRY_TOO_LARGE) : text;
}

/** Reads an entry that is already parsed, or says what is wrong with it. `place` names one that has no name. */
export function readEntry(value: unknown, stock: Stock, place: string): BackupEntry | { reason: string } {
  const title = isGroup(value) && typeof value.name === "string" ? shown(value.name) : place;
  const { kept = {}, ...file } = isGroup(value) ? value : {};
  const extras = orFault(() => parse(keptFields, kept, ["kept"]));
  if (isFault(extras)) return { reason: `${title}: ${faultText(extras)}` };
  const text = textOf(isGroup(value) ? file : value);
  if (text === undefined) return { reason: `${title} is damaged.` };
  const contents = readText(text, stock);
  if (contents.kind === "refused")
    return { reason: `${title}: ${contents.problems.slice(0, 1).map(faultText).join()}` };
  const { pictures, ...origin } = extras;
  return { ...origin, contents: pictures ? showing(contents, pictures) : contents };
}

/** Brackets that are nested deeply enough overflow the stack. */
function textOf(value: unknown): string | undefined {
  try {
    return JSON.stringify(value);
  } catch {
    return undefined;
  }
}
