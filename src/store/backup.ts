import { messageOf } from "../common/errors";
import { STOCK } from "../content";
import { refuse } from "../engine";
import { picturesIn, showing, streamBackup, type BackupEntry, type Found } from "../formats";
import {
  entryFor,
  everythingIn,
  libraryOn,
  restore,
  withImages,
  type DocumentSummary,
  type Exported,
  type Listed,
  type TransferTally,
} from "../storage";
import { library, refreshKept } from "./kept";
import { hasServer } from "./transport/server";
import { recall, remember } from "./memory";
import { store } from "./browserStore";

type OnProgress = (share: number) => void;

/** As it is kept, so that one that can't be read can still be taken out and mended. */
export const exportDocument = async ({ id, name }: DocumentSummary): Promise<Exported> => ({
  name,
  text: ((await library.documents.read(id)) ?? refuse("It is no longer kept.")).text,
});

export const restoreBackup = (file: File, onProgress: OnProgress): Promise<TransferTally> =>
  restore(library, streamBackup(file, STOCK, onProgress)).finally(refreshKept);

const inBrowser = libraryOn(store);

const copyMark = ({ kind, id, savedAt }: Listed) => `copied/${kind}/${id}/${savedAt}`;

/** What was made in this browser without the server, and has not been copied to it. */
export async function leftToCopy(): Promise<Listed[]> {
  // A browser that can't store anything has nothing to offer.
  const strays = hasServer ? await everythingIn(inBrowser).catch(() => []) : [];
  return strays.filter((stray) => recall(copyMark(stray)) === undefined);
}

async function whole(stray: Listed): Promise<Found> {
  try {
    const entry = await entryFor(inBrowser, stray);
    if ("reason" in entry) refuse(entry.reason);
    return {
      ...entry,
      contents: showing(entry.contents, await withImages(inBrowser, picturesIn(entry.contents))),
    };
  } catch (error) {
    return { reason: `"${stray.name}": ${messageOf(error)}` };
  }
}

/** The browser keeps its own. */
export async function copyToServer(onProgress: OnProgress): Promise<TransferTally> {
  const strays = await leftToCopy();
  const marks = new WeakMap<Found, string>();
  async function* entries() {
    for (const [index, stray] of strays.entries()) {
      const entry = await whole(stray);
      marks.set(entry, copyMark(stray));
      yield entry;
      onProgress((index + 1) / strays.length);
    }
  }
  const mark = (entry: BackupEntry) => void remember(marks.get(entry) ?? "", "yes");
  return restore(library, entries(), mark).finally(refreshKept);
}
