import type { DeckView, GroupView } from "../../table";

/** What a deck plan draws: the view of a deck, with a flag for each side. */
export interface Deck extends Omit<DeckView, "groups"> {
  flag: number;
  groups: DeckGroup[];
}

export interface DeckGroup extends Omit<GroupView, "side" | "boarder"> {
  /** Boarders fly their own. */
  flag: number;
}
