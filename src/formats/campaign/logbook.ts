// Writing in a campaign's log, and going back and forth through it. No rule is run.
import jsonPatch from "fast-json-patch";
import { figure } from "../../common/words";
import { refuse } from "../../engine";
import type { Campaign } from "../../campaign";
import { STORED_VERSION } from "../migrations/list";
import { BadInput } from "../../engine/schema/problems";
import { NO_STOCK } from "../../engine/schema/stock";
import { campaignFrom, MOST_ENTRIES, type Logbook, type LogbookEntry } from "./file";
import { stateForm } from "../../campaign/schema";

const formOf = (state: Campaign) => jsonPatch.deepClone(stateForm(state)) as object;

/** The logbook after one more change. What had been undone can no longer be redone. */
export function entered(
  book: Logbook,
  state: Campaign,
  words: Pick<LogbookEntry, "text" | "details">,
): Logbook {
  if (book.log.length >= MOST_ENTRIES) refuse(`A log holds ${figure(MOST_ENTRIES)} entries at most.`);
  const patch = jsonPatch.compare(formOf(state), formOf(book.state));
  return { ...book, state, log: [...book.log, { day: book.state.day, ...words, patch }], undone: [] };
}

/** Applies each entry's patch, the last first, and gives the entries with patches that lead back. */
function crossed(state: Campaign, entries: LogbookEntry[]): [Campaign, LogbookEntry[]] {
  try {
    let form = formOf(state);
    const turned = entries.toReversed().map((entry) => {
      const before = form;
      form = jsonPatch.applyPatch(before, structuredClone(entry.patch), true, false).newDocument;
      return { ...entry, patch: jsonPatch.compare(form, before) };
    });
    return [campaignFrom({ ...form, version: STORED_VERSION }, NO_STOCK).state, turned];
  } catch (error) {
    if (!(error instanceof jsonPatch.JsonPatchError || error instanceof BadInput)) throw error;
    return refuse("The log no longer fits the campaign there, since its file was edited by hand.");
  }
}

/** Undoes or redoes entries until the log has this many. Throws a `Refusal` if it can't. */
export function turnedTo(book: Logbook, length: number): Logbook {
  const { log, undone } = book;
  if (length <= log.length) {
    const [state, turned] = crossed(book.state, log.slice(length));
    return { ...book, state, log: log.slice(0, length), undone: [...undone, ...turned] };
  }
  const left = Math.max(0, undone.length - (length - log.length));
  const [state, turned] = crossed(book.state, undone.slice(left));
  return { ...book, state, log: [...log, ...turned], undone: undone.slice(0, left) };
}
