import { openDB, type DBSchema, type IDBPTransaction } from "idb";
import { outcomeOf } from "../engine";
import type { BattleRecord, Step } from "../formats";
import type { Game } from "../table";
import { MovedOn, type Shelf, type Spine } from "./shelf";

/** Everything but the steps, which are kept one to a row so that a save writes only the new one. */
interface Head extends Omit<Game, "record" | "undone"> {
  record: Omit<BattleRecord, "steps">;
  /** How many steps stand. The rest were undone. */
  cursor: number;
  revision: number;
}

interface Schema extends DBSchema {
  spines: { key: number; value: Omit<Spine, "id"> };
  heads: { key: number; value: Head };
  steps: { key: [battle: number, index: number]; value: Step };
}

const VERSION = 1;
const STORES = ["spines", "heads", "steps"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

const stepsFrom = (key: number, index: number) => IDBKeyRange.bound([key, index], [key, Infinity]);

const allSteps = ({ record, undone }: Game) => [...record.steps, ...undone];

/** The list is seen on a shared screen too, so it names no hidden ship. */
function spineOf({ record: { name, state } }: Game): Omit<Spine, "id"> {
  const ships = state.ships.filter(({ hidden }) => !hidden).map((ship) => ship.name);
  return { name, round: state.round, ships, outcome: outcomeOf(state), savedAt: Date.now() };
}

function write(
  tx: Writing,
  key: number,
  game: Game,
  revision: number,
  kept: readonly Step[],
): Promise<unknown> {
  const {
    record: { steps, ...record },
    undone,
    ...rest
  } = game;
  const all = allSteps(game);
  const changed = all.findIndex((step, index) => step !== kept[index]);
  const from = changed < 0 ? all.length : changed;
  return Promise.all([
    tx.objectStore("spines").put(spineOf(game), key),
    tx.objectStore("heads").put({ ...rest, record, cursor: steps.length, revision }, key),
    tx.objectStore("steps").delete(stepsFrom(key, from)),
    ...all.slice(from).map((step, index) => tx.objectStore("steps").put(step, [key, from + index])),
    tx.done,
  ]);
}

/** Battles in this browser's IndexedDB. */
export function browserShelf(name = "weathergage"): Shelf {
  const database = openDB<Schema>(name, VERSION, {
    upgrade(db) {
      db.createObjectStore("spines", { autoIncrement: true });
      db.createObjectStore("heads");
      db.createObjectStore("steps");
    },
  });
  const writing = async () => (await database).transaction(STORES, "readwrite", { durability: "strict" });

  return {
    async list() {
      const { store } = (await database).transaction("spines");
      const [keys, spines] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return spines
        .map((spine, index) => ({ ...spine, id: String(keys[index]) }))
        .sort((a, b) => b.savedAt - a.savedAt);
    },

    async add(game) {
      const tx = await writing();
      const key = await tx.objectStore("spines").add(spineOf(game));
      await write(tx, key, game, 0, []);
      return String(key);
    },

    async open(id) {
      const key = Number(id);
      if (!Number.isSafeInteger(key)) return undefined;
      const reading = (await database).transaction(["heads", "steps"]);
      const [head, steps] = await Promise.all([
        reading.objectStore("heads").get(key),
        reading.objectStore("steps").getAll(stepsFrom(key, 0)),
      ]);
      if (!head) return undefined;
      const { record, cursor, revision, ...rest } = head;
      let kept = { steps, revision };
      return {
        game: {
          record: { ...record, steps: steps.slice(0, cursor) },
          undone: steps.slice(cursor),
          ...rest,
        },
        async save(game) {
          const tx = await writing();
          if ((await tx.objectStore("heads").get(key))?.revision !== kept.revision) throw new MovedOn();
          await write(tx, key, game, kept.revision + 1, kept.steps);
          kept = { steps: allSteps(game), revision: kept.revision + 1 };
        },
      };
    },

    async remove(id) {
      const key = Number(id);
      const tx = await writing();
      await Promise.all([
        tx.objectStore("spines").delete(key),
        tx.objectStore("heads").delete(key),
        tx.objectStore("steps").delete(stepsFrom(key, 0)),
        tx.done,
      ]);
    },
  };
}
