import { refuse } from "../engine";
import { writeBattle, type BattleRecord } from "../formats";
import { gameOf } from "../table";
import { NO_SUCH_BATTLE } from "../table/wire";
import type { Drawer } from "./documents";
import type { Binned, Origin, Shelf, Spine } from "./shelf";

/** A file to download. */
export interface Exported {
  name: string;
  text: string;
}

/** The GM's things, wherever they are kept. Lists have the latest first, and adding never overwrites. */
export interface Library {
  battles(): Promise<Spine[]>;
  /** A picture that is kept already may be given by its digest. */
  addBattle(record: BattleRecord, how: { paused: boolean } & Partial<Origin>): Promise<string>;
  /** With its pictures as digests. */
  readBattle(id: string): Promise<BattleRecord>;
  image(digest: string): Promise<string | null>;
  exportBattle(id: string): Promise<Exported>;
  removeBattle(id: string): Promise<void>;
  restoreBattle(id: string): Promise<void>;
  bin(): Promise<Binned[]>;
  emptyBin(): Promise<void>;
  documents: Drawer;
}

export const exported = (record: BattleRecord): Exported => ({
  name: record.name,
  text: writeBattle(record),
});

export const libraryOn = (shelf: Shelf): Library => ({
  battles: () => shelf.list(),
  addBattle: (record, { paused, ...origin }) => shelf.add({ ...gameOf(record), paused }, origin),
  readBattle: async (id) => ((await shelf.read(id)) ?? refuse(NO_SUCH_BATTLE)).record,
  image: async (digest) => (await shelf.image(digest)) ?? null,
  exportBattle: async (id) => exported(((await shelf.open(id)) ?? refuse(NO_SUCH_BATTLE)).game.record),
  removeBattle: (id) => shelf.remove(id),
  restoreBattle: (id) => shelf.restore(id),
  bin: async () => (await shelf.bin()).sort((a, b) => b.removedAt - a.removedAt),
  emptyBin: () => shelf.emptyBin(),
  documents: shelf.documents,
});

/** A campaign's own battle or, if that came here by itself or is gone, the latest copy of it. */
export function battleFor(
  { battle, seed, name }: { battle: string; seed: number; name: string },
  spines: readonly Spine[],
): Spine | undefined {
  const copies = spines.filter((spine) => spine.seed === seed && !spine.damaged);
  return (
    copies.find(({ uid }) => uid === battle) ??
    copies.find((spine) => spine.name === name) ??
    copies.find((spine) => spine.name.startsWith(name)) ??
    copies[0]
  );
}
