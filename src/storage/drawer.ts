import { standing, STRICTLY, type Database } from "./database";
import type { Drawer } from "./documents";

const STORES = ["dockets", "texts"] as const;

/** Documents in this browser's IndexedDB. */
export function browserDrawer(database: Database): Drawer {
  const writing = async () => (await database()).transaction(STORES, "readwrite", STRICTLY);

  async function mark(id: string, removedAt?: number): Promise<void> {
    const tx = await writing();
    const dockets = tx.objectStore("dockets");
    const docket = await dockets.get(Number(id));
    await Promise.all([docket && dockets.put({ ...docket, removedAt }, Number(id)), tx.done]);
  }

  return {
    async list() {
      const { store } = (await database()).transaction("dockets");
      return standing(...(await Promise.all([store.getAllKeys(), store.getAll()])));
    },

    async read(id) {
      const tx = (await database()).transaction(STORES);
      const [docket, text = ""] = await Promise.all([
        tx.objectStore("dockets").get(Number(id)),
        tx.objectStore("texts").get(Number(id)),
      ]);
      return docket ? { ...docket, id, text } : null;
    },

    async add({ kind, name, text }) {
      const tx = await writing();
      const docket = { kind, name, savedAt: Date.now(), revision: 0 };
      const key = await tx.objectStore("dockets").add(docket);
      await Promise.all([tx.objectStore("texts").put(text, key), tx.done]);
      return { ...docket, id: String(key) };
    },

    async replace(id, revision, { kind, name, text }) {
      const key = Number(id);
      const tx = await writing();
      if ((await tx.objectStore("dockets").get(key))?.revision !== revision) return null;
      const docket = { kind, name, savedAt: Date.now(), revision: revision + 1 };
      await Promise.all([
        tx.objectStore("dockets").put(docket, key),
        tx.objectStore("texts").put(text, key),
        tx.done,
      ]);
      return { ...docket, id };
    },

    remove: (id) => mark(id, Date.now()),
    restore: (id) => mark(id),
  };
}
