import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Pictures, Step } from "../formats";
import type { Docket } from "./documents";
import type { Head } from "./parts";
import { BIN_MS, type Spine } from "./shelf";

type Removable<Listed> = Omit<Listed, "id"> & { removedAt?: number };

export interface Schema extends DBSchema {
  spines: { key: number; value: Removable<Spine>; indexes: { removedAt: number } };
  heads: {
    key: number;
    value: Omit<Head, "record"> & { record: Omit<Head["record"], "pictures">; revision: number };
  };
  /** Apart from the head, which is written again at every step. */
  pictures: { key: number; value: Pictures };
  steps: { key: [battle: number, index: number]; value: Step };
  dockets: { key: number; value: Removable<Docket>; indexes: { removedAt: number } };
  texts: { key: number; value: string };
}

export type Database = () => Promise<IDBPDatabase<Schema>>;

export const STRICTLY = { durability: "strict" } as const;

export const stepsFrom = (key: number, index: number) => IDBKeyRange.bound([key, index], [key, Infinity]);

/** Those that aren't removed, the latest added first. */
export const standing = <Listed extends { removedAt?: number }>(keys: number[], rows: Listed[]) =>
  rows
    .map((row, index) => ({ ...row, id: String(keys[index]) }))
    .filter(({ removedAt }) => removedAt === undefined)
    .reverse();

async function emptyBin(db: IDBPDatabase<Schema>): Promise<void> {
  const tx = db.transaction(["spines", "heads", "pictures", "steps", "dockets", "texts"], "readwrite");
  const expired = IDBKeyRange.upperBound(Date.now() - BIN_MS);
  const battles = await tx.objectStore("spines").index("removedAt").getAllKeys(expired);
  const documents = await tx.objectStore("dockets").index("removedAt").getAllKeys(expired);
  await Promise.all([
    ...battles.flatMap((key) => [
      tx.objectStore("spines").delete(key),
      tx.objectStore("heads").delete(key),
      tx.objectStore("pictures").delete(key),
      tx.objectStore("steps").delete(stepsFrom(key, 0)),
    ]),
    ...documents.flatMap((key) => [
      tx.objectStore("dockets").delete(key),
      tx.objectStore("texts").delete(key),
    ]),
    tx.done,
  ]);
}

async function connect(name: string): Promise<IDBPDatabase<Schema>> {
  const db: IDBPDatabase<Schema> = await openDB<Schema>(name, 1, {
    upgrade(db) {
      db.createObjectStore("spines", { autoIncrement: true }).createIndex("removedAt", "removedAt");
      db.createObjectStore("heads");
      db.createObjectStore("pictures");
      db.createObjectStore("steps");
      db.createObjectStore("dockets", { autoIncrement: true }).createIndex("removedAt", "removedAt");
      db.createObjectStore("texts");
    },
    // A newer version in another window can't upgrade until this one lets go.
    blocking: () => db.close(),
  });
  // A bin that can't be emptied, as on a full disk, is no reason to keep anyone from their battles.
  await emptyBin(db).catch(() => undefined);
  return db;
}

/** Opens it when it is first wanted, and again after a failure. */
export function openDatabase(name: string): Database {
  let opening: ReturnType<Database> | undefined;
  return () =>
    (opening ??= connect(name).catch((error: unknown) => {
      opening = undefined;
      throw error;
    }));
}
