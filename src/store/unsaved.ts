// Edits on their way to the library. They outlive their editor, so leaving it while a save fails loses nothing.
import { create } from "zustand";
import type { AnyDocument } from "../formats";

export interface Edit {
  document: AnyDocument;
  /** The revision that it was made to. */
  over: number;
  /** Why it couldn't be saved. */
  trouble?: string;
}

/** By the id of the document. */
export const useUnsaved = create<{ edits: ReadonlyMap<string, Edit> }>(() => ({ edits: new Map() }));

export const editOf = (id: string): Edit | undefined => useUnsaved.getState().edits.get(id);

const holdThePage = (event: Event) => event.preventDefault();

export function noteEdit(id: string, edit: Edit | null): void {
  const edits = new Map(useUnsaved.getState().edits);
  if (edit) edits.set(id, edit);
  else edits.delete(id);
  useUnsaved.setState({ edits });
  (edits.size > 0 ? addEventListener : removeEventListener)("beforeunload", holdThePage);
}

/** Calls back once, when no edit of the document is waiting any more. Gives the function that calls it off. */
export function whenSaved(id: string, then: () => void): () => void {
  const stop = useUnsaved.subscribe(({ edits }) => {
    if (edits.has(id)) return;
    stop();
    then();
  });
  return stop;
}
