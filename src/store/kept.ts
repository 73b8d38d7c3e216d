import { create } from "zustand";
import { messageOf } from "../common/errors";
import { queue } from "../common/queue";
import type { AnyDocument } from "../formats";
import { documentIn, libraryOn, type Docket, type Spine } from "../storage";
import { hasServer } from "./lines/server";
import { serversLibrary } from "./lines/serversLibrary";
import { shelf } from "./shelf";

export const library = hasServer ? serversLibrary : libraryOn(shelf);

/** One that can't be read has a `problem`, and no value. */
export type KeptDocument = (Docket & AnyDocument) | (Docket & { problem: string });

interface Kept {
  battles: Spine[];
  /** The latest added first. */
  documents: KeptDocument[];
  /** Why the library can't be read, if it can't. */
  trouble: string | null;
}

/** What the library held when it was last looked at. */
export const useKept = create<Kept>(() => ({ battles: [], documents: [], trouble: null }));

/** A document can be large, so it is read again only when it has changed. */
export async function takeDown(docket: Docket): Promise<KeptDocument> {
  const known = useKept.getState().documents.find(({ id }) => id === docket.id);
  if (known?.revision === docket.revision && "value" in known) return known;
  try {
    const { text, ...latest } = (await library.documents.read(docket.id)) ?? { ...docket, text: "" };
    const document = documentIn(text);
    return document.kind === "unreadable"
      ? { ...latest, problem: document.reason }
      : { ...latest, ...document };
  } catch (error) {
    return { ...docket, problem: messageOf(error) };
  }
}

/** Work on the library is done in the order it was asked for, so that no save races the one before it. */
export const inTurn = queue();

/** Not while a document is being edited: its next save would pass for one made after seeing another window's. */
export const refreshKept = (): Promise<void> =>
  inTurn(async () => {
    try {
      const [battles, dockets] = await Promise.all([library.battles(), library.documents.list()]);
      useKept.setState({ battles, documents: await Promise.all(dockets.map(takeDown)), trouble: null });
    } catch (error) {
      useKept.setState({ trouble: messageOf(error) });
    }
  });

/** Asks the browser not to clear what it keeps when space is short, and gives whether it has agreed. */
export const askToLast = async (): Promise<boolean> => isSecureContext && navigator.storage.persist();
