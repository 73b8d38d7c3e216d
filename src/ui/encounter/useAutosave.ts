import { useEffect, useState } from "react";
import { messageOf, saveDocument } from "../../store";
import { useDesk } from "./desk";
import type { Encounter } from "./edits";

/** Typing is saved at a pause, and anything else at once. */
const PAUSE_MS = 400;

export type Saving = "saved" | "saving" | { trouble: string; retry: () => void };

/** Keeps the open encounter in the library as it changes. */
export function useAutosave(id: string): Saving {
  const [saving, setSaving] = useState<Saving>("saved");
  useEffect(() => {
    let unsaved: Encounter | null = null;
    let timer: ReturnType<typeof setTimeout> | undefined;

    function save() {
      clearTimeout(timer);
      const encounter = unsaved;
      if (!encounter) return;
      saveDocument("encounter", id, encounter).then(
        () => {
          if (unsaved !== encounter) return;
          unsaved = null;
          setSaving("saved");
        },
        (error: unknown) => setSaving({ trouble: messageOf(error), retry: save }),
      );
    }

    const stopWatching = useDesk.subscribe(({ id: open, present, typingIn }, before) => {
      if (open !== id || present === before.present) return;
      unsaved = present;
      setSaving("saving");
      clearTimeout(timer);
      timer = setTimeout(save, typingIn === null ? 0 : PAUSE_MS);
    });
    const holdThePage = (event: Event) => {
      if (unsaved) event.preventDefault();
      save();
    };
    addEventListener("beforeunload", holdThePage);
    return () => {
      stopWatching();
      removeEventListener("beforeunload", holdThePage);
      save();
    };
  }, [id]);
  return saving;
}
