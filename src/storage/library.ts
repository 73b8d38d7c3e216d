import { refuse, type Design } from "../engine";
import { writeBattle, type BattleRecord } from "../formats";
import { gameOf } from "../table";
import { NO_SUCH_BATTLE } from "../wire";
import type { KeptDesign, Shelf, Spine } from "./shelf";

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
  designs(): Promise<KeptDesign[]>;
  /** One that is already there is not kept twice. */
  addDesign(design: Design): Promise<string>;
  removeDesign(id: string): Promise<void>;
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
  designs: () => shelf.designs(),
  async addDesign(design) {
    const text = JSON.stringify(design);
    const same = (await shelf.designs()).find((kept) => JSON.stringify(kept.design) === text);
    return same?.id ?? shelf.addDesign(design);
  },
  removeDesign: (id) => shelf.removeDesign(id),
});
