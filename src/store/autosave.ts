import { messageOf } from "../common/errors";
import type { AnyDocument } from "../formats";
import { revisionSeen, saveDocument } from "./documents";
import { editOf, noteEdit } from "./unsaved";

export function saveEdit(id: string): void {
  const { document } = editOf(id) ?? {};
  if (!document) return;
  saveDocument(document.kind, id, document.value).catch((error: unknown) => {
    const edit = editOf(id);
    if (edit?.document === document) noteEdit(id, { ...edit, trouble: messageOf(error) });
  });
}

/** Saves a change, after a pause in which another may take its place. */
export function autosave(id: string, document: AnyDocument, pauseMs = 0): void {
  noteEdit(id, { document, over: revisionSeen(id), trouble: editOf(id)?.trouble });
  setTimeout(() => editOf(id)?.document === document && saveEdit(id), pauseMs);
}
