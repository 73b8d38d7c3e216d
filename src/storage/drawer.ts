import type { Database } from "./database";
import type { Drawer } from "./documents";

/** Documents in this browser's IndexedDB. */
export function browserDrawer(database: Database): Drawer {
  const mark = (id: string, removedAt?: number) =>
    database("readwrite", async (tx) => {
      const dockets = tx.objectStore("dockets");
      const docket = await dockets.get(Number(id));
      if (docket) await dockets.put({ ...docket, removedAt }, Number(id));
    });

  return {
    list: () =>
      database("readonly", async (tx) => {
        const store = tx.objectStore("dockets");
        const [keys, dockets] = await Promise.all([store.getAllKeys(), store.getAll()]);
        return dockets
          .map((docket, index) => ({ ...docket, id: String(keys[index]) }))
          .filter(({ removedAt }) => removedAt === undefined)
          .reverse();
      }),

    read: (id) =>
      database("readonly", async (tx) => {
        const [docket, text = ""] = await Promise.all([
          tx.objectStore("dockets").get(Number(id)),
          tx.objectStore("texts").get(Number(id)),
        ]);
        return docket ? { ...docket, id, text } : null;
      }),

    add: ({ kind, name, text }, savedAt = Date.now()) =>
      database("readwrite", async (tx) => {
        const docket = { kind, name, savedAt, revision: 0 };
        const key = await tx.objectStore("dockets").add(docket);
        await tx.objectStore("texts").put(text, key);
        return { ...docket, id: String(key) };
      }),

    replace: (id, revision, { kind, name, text }) =>
      database("readwrite", async (tx) => {
        const key = Number(id);
        if ((await tx.objectStore("dockets").get(key))?.revision !== revision) return null;
        const docket = { kind, name, savedAt: Date.now(), revision: revision + 1 };
        await Promise.all([
          tx.objectStore("dockets").put(docket, key),
          tx.objectStore("texts").put(text, key),
        ]);
        return { ...docket, id };
      }),

    remove: (id) => mark(id, Date.now()),
    restore: (id) => mark(id),
  };
}
