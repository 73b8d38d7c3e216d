import type { Switch } from "../../engine";

/** One page of the rules reference. */
export interface ReferencePage {
  title: string;
  section: string;
  /** The house rule without which it isn't played. */
  needs?: Switch;
  /** What the source says, in our own words. Empty where the whole thing is ours. */
  rule: string[];
  /** What we decided where the source is silent. */
  rulings: string[];
}

/** Files entries under one heading, keeping their names for the compiler. */
export const section = <Name extends string>(
  heading: string,
  entries: Record<Name, Omit<ReferencePage, "section">>,
  needs?: Switch,
) =>
  Object.fromEntries(
    Object.entries<Omit<ReferencePage, "section">>(entries).map(([name, entry]) => [
      name,
      { needs, ...entry, section: heading },
    ]),
  ) as Record<Name, ReferencePage>;
