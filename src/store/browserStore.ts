import { browserStore } from "../storage";

/** What this browser keeps: everything if there is no server, and else only what was played here without one. */
export const store = browserStore();
