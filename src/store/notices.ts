import { create } from "zustand";
import { messageOf } from "../common/errors";

/** The last thing that went wrong, for a person to read. */
export const useNotice = create<{ notice: { text: string } | null }>(() => ({ notice: null }));

export const notify = (text: string): void => useNotice.setState({ notice: { text } });

export const dismissNotice = (): void => useNotice.setState({ notice: null });

/** Takes the notice down if it gives this cause, which has passed. */
export function withdrawNotice(cause: string): void {
  if (useNotice.getState().notice?.text.includes(cause)) dismissNotice();
}

/** Starts work that nothing waits for, so that its failure is still seen. */
export function inBackground(work: Promise<unknown>): void {
  work.catch((error: unknown) => notify(messageOf(error)));
}
