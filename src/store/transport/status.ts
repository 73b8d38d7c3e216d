import { create } from "zustand";

/** Whether the table can be heard. A line that is down mends itself. */
export const useTransport = create<{ up: boolean }>(() => ({ up: true }));
