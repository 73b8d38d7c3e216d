import { createContext } from "react";

/** What is wrong with each field of a form, and what each comes to when blank. */
export const Marking = createContext<{ faults?: Map<string, string>; defaults: object }>({ defaults: {} });
