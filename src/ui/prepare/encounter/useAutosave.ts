import { useEffect } from "react";
import { autosave } from "../../../store";
import { useDesk } from "./desk";

/** Typing is saved at a pause, and anything else at once. */
const PAUSE_MS = 400;

/** Keeps the open encounter in the library as it changes. */
export function useAutosave(id: string): void {
  useEffect(
    () =>
      useDesk.subscribe(({ id: open, present, typingIn }, before) => {
        if (open === id && present && present !== before.present)
          autosave(id, { kind: "encounter", value: present }, typingIn === null ? 0 : PAUSE_MS);
      }),
    [id],
  );
}
