import { refuse } from "../engine";
import { writeBattle, type BattleRecord } from "../formats";
import { gameOf } from "../table";
import { NO_SUCH_BATTLE } from "../wire";
import type { Drawer } from "./documents";
import type { Shelf, Spine } from "./shelf";

/** A file to download. */
export interface Exported {
  name: string;
  text: string;
}

/** The GM's things, wherever they are kept. Lists have the latest first, and adding never overwrites. */
export interface Library {
  battles(): Promise<Spine[]>;
  addBattle(record: BattleRecord, how: { paused: boolean }): Promise<string>;
  exportBattle(id: string): Promise<Exported>;
  removeBattle(id: string): Promise<void>;
  restoreBattle(id: string): Promise<void>;
  documents: Drawer;
}

export const exported = (record: BattleRecord): Exported => ({
  name: record.name,
  text: writeBattle(record),
});

export const libraryOn = (shelf: Shelf): Library => ({
  battles: () => shelf.list(),
  addBattle: (record, { paused }) => shelf.add({ ...gameOf(record), paused }),
  exportBattle: async (id) => exported(((await shelf.open(id)) ?? refuse(NO_SUCH_BATTLE)).game.record),
  removeBattle: (id) => shelf.remove(id),
  restoreBattle: (id) => shelf.restore(id),
  documents: shelf.documents,
});
