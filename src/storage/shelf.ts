import type { Game } from "../table";
import type { Drawer } from "./documents";

/** Enough of a kept battle to list it. */
export interface Spine {
  id: string;
  name: string;
  round: number;
  ships: string[];
  /** `null` while it is undecided. */
  outcome: { winner: string | null } | null;
  savedAt: number;
}

/** A battle taken down to play. */
export interface Opened {
  game: Game;
  /** Keeps the game in one transaction. Rejects with `MovedOn` if another writer has saved since this one did. */
  save: (game: Game) => Promise<void>;
}

export class MovedOn extends Error {
  constructor() {
    super("This battle was changed or deleted in another window.");
  }
}

/** How long what is removed can be restored. It is erased when the shelf is next opened after that. */
export const BIN_MS = 24 * 60 * 60 * 1000;

/** Where battles and documents are kept. */
export interface Shelf {
  /** The latest first. */
  list(): Promise<Spine[]>;
  /** Always a new battle, with an id of its own. */
  add(game: Game): Promise<string>;
  open(id: string): Promise<Opened | undefined>;
  remove(id: string): Promise<void>;
  /** Brings back a removed battle just as it was, with its players and their links. */
  restore(id: string): Promise<void>;
  documents: Drawer;
}
