import { create } from "zustand";

/** Whether the table can be heard. A line that is down mends itself. */
export const useLine = create<{ up: boolean }>(() => ({ up: true }));
