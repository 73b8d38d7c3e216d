import type { DocumentKind } from "../formats";
import type { Game } from "../table";
import type { DocumentStore } from "./documents";

/** What a battle keeps through a backup, besides itself. */
export interface Origin {
  /** How a campaign knows it. Its `id` is only its place on one store. */
  uid: string;
  savedAt: number;
}

/** Enough of a kept battle to list it. */
export interface BattleSummary extends Origin {
  id: string;
  name: string;
  /** The same in every copy of it. */
  seed: number;
  round: number;
  ships: string[];
  /** `null` while it is undecided. */
  outcome: { winner: string | null } | null;
  /** It can't be read. */
  damaged?: true;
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

export const BIN_DAYS = 30;

/** How long what is removed can be restored. It is erased when the store is next opened after that. */
export const BIN_MS = BIN_DAYS * 24 * 60 * 60 * 1000;

/** Something that was removed, and can still be restored. */
export interface Binned {
  kind: DocumentKind | "battle";
  id: string;
  name: string;
  removedAt: number;
}

/** Where battles and documents are kept. Reading a battle that is damaged rejects with a `Refusal`. */
export interface DataStore {
  /** The latest first. */
  list(): Promise<BattleSummary[]>;
  /** Always a new battle, with an id of its own. A picture that is kept already may be given by its digest. */
  add(game: Game, origin?: Partial<Origin>): Promise<string>;
  open(id: string): Promise<Opened | undefined>;
  /** With its pictures as digests. */
  read(id: string): Promise<Game | undefined>;
  image(digest: string): Promise<string | undefined>;
  /** Under its digest, in place of any that has been damaged. */
  keepImage(image: string): Promise<void>;
  remove(id: string): Promise<void>;
  /** Brings back a removed battle just as it was, with its players and their links. */
  restore(id: string): Promise<void>;
  /** In no order. */
  bin(): Promise<Binned[]>;
  emptyBin(): Promise<void>;
  documents: DocumentStore;
}
