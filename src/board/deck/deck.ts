import type { Mount } from "../../engine";

/** What a deck plan draws. Like the board, it knows no rules. */
export interface Deck {
  /** An airship's flood stages are lost lift. */
  kind: "ship" | "airship" | "submersible";
  /** How many an airship has. */
  cores?: number;
  flag: number;
  /** The hull always; the rest only where the rules have sections. */
  sections: DeckSection[];
  furled: boolean;
  /** `null` where the rules have no flooding. */
  hold: { stage: number; stages: number; leaks: number } | null;
  groups: DeckGroup[];
}

export interface DeckSection {
  id: string;
  kind: "hull" | "sails" | "helm" | "battery";
  /** For a battery. */
  mount?: Mount;
  name: string;
  /** From 0 to 1. */
  share: number;
  /** Such as "40/62", or a word such as "battered". Empty if nothing is known of it. */
  text: string;
  /** From 0 to 5. */
  fire: number;
}

export interface DeckGroup {
  key: string;
  number: number;
  /** Boarders fly their own. */
  flag: number;
  /** `away` is aboard another ship. */
  place: "deck" | "below" | "away";
  /** From 0 to 1. */
  share: number;
  acted: boolean;
  cover: boolean;
  /** All of it in words, for a tooltip and a screen reader. */
  label: string;
}
