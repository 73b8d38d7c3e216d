import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction } from "idb";
import type { Design } from "../engine";
import type { Step } from "../formats";
import type { Game } from "../table";
import { allSteps, firstChanged, gameFrom, headOf, spineOf, type Head } from "./parts";
import { MovedOn, type Shelf, type Spine } from "./shelf";

interface Schema extends DBSchema {
  spines: { key: number; value: Omit<Spine, "id"> };
  heads: { key: number; value: Head & { revision: number } };
  steps: { key: [battle: number, index: number]; value: Step };
  designs: { key: number; value: Design };
}

const VERSION = 2;
const STORES = ["spines", "heads", "steps"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

const stepsFrom = (key: number, index: number) => IDBKeyRange.bound([key, index], [key, Infinity]);

function write(
  tx: Writing,
  key: number,
  game: Game,
  revision: number,
  kept: readonly Step[],
): Promise<unknown> {
  const all = allSteps(game);
  const from = firstChanged(all, kept);
  return Promise.all([
    tx.objectStore("spines").put(spineOf(game), key),
    tx.objectStore("heads").put({ ...headOf(game), revision }, key),
    tx.objectStore("steps").delete(stepsFrom(key, from)),
    ...all.slice(from).map((step, index) => tx.objectStore("steps").put(step, [key, from + index])),
    tx.done,
  ]);
}

/** Battles and designs in this browser's IndexedDB. */
export function browserShelf(name = "weathergage"): Shelf {
  const database: Promise<IDBPDatabase<Schema>> = openDB<Schema>(name, VERSION, {
    upgrade(db, from) {
      if (from < 1) {
        db.createObjectStore("spines", { autoIncrement: true });
        db.createObjectStore("heads");
        db.createObjectStore("steps");
      }
      if (from < 2) db.createObjectStore("designs", { autoIncrement: true });
    },
    // A newer version in another window can't upgrade until this one lets go.
    blocking: () => void database.then((db) => db.close()),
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
      const { revision, ...rest } = head;
      let kept = { steps, revision };
      return {
        game: gameFrom(rest, steps),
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

    async designs() {
      const { store } = (await database).transaction("designs");
      const [keys, designs] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return designs.map((design, index) => ({ id: String(keys[index]), design })).reverse();
    },

    addDesign: async (design) => String(await (await database).add("designs", design)),

    removeDesign: async (id) => (await database).delete("designs", Number(id)),
  };
}
