import type { IDBPTransaction } from "idb";
import type { Step } from "../formats";
import type { Game } from "../table";
import { openDatabase, standing, stepsFrom, STRICTLY, type Schema } from "./database";
import { browserDrawer } from "./drawer";
import { allSteps, firstChanged, gameFrom, headOf, spineOf } from "./parts";
import { MovedOn, type Shelf } from "./shelf";

const STORES = ["spines", "heads", "pictures", "steps"] as const;
type Writing = IDBPTransaction<Schema, typeof STORES, "readwrite">;

function write(
  tx: Writing,
  key: number,
  game: Game,
  revision: number,
  kept: readonly Step[],
): Promise<unknown> {
  const all = allSteps(game);
  const from = firstChanged(all, kept);
  const {
    record: { pictures, ...record },
    ...head
  } = headOf(game);
  return Promise.all([
    tx.objectStore("spines").put(spineOf(game), key),
    revision === 0 && tx.objectStore("pictures").put(pictures, key),
    tx.objectStore("heads").put({ ...head, record, revision }, key),
    tx.objectStore("steps").delete(stepsFrom(key, from)),
    ...all.slice(from).map((step, index) => tx.objectStore("steps").put(step, [key, from + index])),
    tx.done,
  ]);
}

/** Battles and documents in this browser's IndexedDB. */
export function browserShelf(name = "weathergage"): Shelf {
  const database = openDatabase(name);
  const writing = async () => (await database()).transaction(STORES, "readwrite", STRICTLY);

  async function mark(id: string, removedAt?: number): Promise<void> {
    const tx = await writing();
    const spines = tx.objectStore("spines");
    const spine = await spines.get(Number(id));
    await Promise.all([spine && spines.put({ ...spine, removedAt }, Number(id)), tx.done]);
  }

  return {
    async list() {
      const { store } = (await database()).transaction("spines");
      const [keys, spines] = await Promise.all([store.getAllKeys(), store.getAll()]);
      return standing(keys, spines).sort((a, b) => b.savedAt - a.savedAt);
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
      const reading = (await database()).transaction(STORES);
      const [spine, head, pictures, steps] = await Promise.all([
        reading.objectStore("spines").get(key),
        reading.objectStore("heads").get(key),
        reading.objectStore("pictures").get(key),
        reading.objectStore("steps").getAll(stepsFrom(key, 0)),
      ]);
      if (!head || !pictures || spine?.removedAt) return undefined;
      const { revision, record, ...rest } = head;
      let kept = { steps, revision };
      return {
        game: gameFrom({ ...rest, record: { ...record, pictures } }, steps),
        async save(game) {
          const tx = await writing();
          const [spine, head] = await Promise.all([
            tx.objectStore("spines").get(key),
            tx.objectStore("heads").get(key),
          ]);
          if (spine?.removedAt || head?.revision !== kept.revision) throw new MovedOn();
          await write(tx, key, game, kept.revision + 1, kept.steps);
          kept = { steps: allSteps(game), revision: kept.revision + 1 };
        },
      };
    },

    remove: (id) => mark(id, Date.now()),
    restore: (id) => mark(id),
    documents: browserDrawer(database),
  };
}
