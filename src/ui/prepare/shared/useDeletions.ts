import { useState } from "react";

/** A list that goes on showing what has been deleted from it, each in its old place. */
export function useDeletions<Entry extends { id: string }>(
  standing: Entry[],
  order: (a: Entry, b: Entry) => number,
) {
  const [doomed, setDoomed] = useState<Entry[]>([]);
  const deleted = doomed.filter((entry) => !standing.some(({ id }) => id === entry.id));
  return {
    entries: [...standing, ...deleted].sort(order),
    isDeleted: (entry: Entry) => deleted.includes(entry),
    /** Call it just before deleting. */
    remember: (entry: Entry) => setDoomed((before) => [...before.filter(({ id }) => id !== entry.id), entry]),
  };
}
