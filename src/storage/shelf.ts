import type { Design } from "../engine";
import type { Game } from "../table";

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

export interface KeptDesign {
  id: string;
  design: Design;
}

/** Where battles and ship designs are kept. */
export interface Shelf {
  /** The latest first. */
  list(): Promise<Spine[]>;
  /** Always a new battle, with an id of its own. */
  add(game: Game): Promise<string>;
  open(id: string): Promise<Opened | undefined>;
  remove(id: string): Promise<void>;
  /** The latest first. */
  designs(): Promise<KeptDesign[]>;
  addDesign(design: Design): Promise<string>;
  removeDesign(id: string): Promise<void>;
}
