import { refuse } from "..";
import { shown } from "./problems";
import { A_NAME, findWord, readName, reading } from "./values";

const NOBODY = ["crew", "vacant"] as const;

// Ids become keys of plain objects, where these names already mean something.
const isReserved = (id: string): boolean => id in Object.prototype || findWord(id, NOBODY) !== undefined;

export const id = reading(A_NAME, (value) => {
  const text = readName(value);
  return text === "__proto__" ? refuse(`${shown(text)} cannot be an id. Choose another.`) : text;
});

export const characterId = reading(A_NAME, (value) => {
  const text = readName(value);
  return isReserved(text) ? refuse(`${shown(text)} cannot be a character's id. Choose another.`) : text;
});

/** A character's id, "crew" or "vacant". */
export const holder = reading(
  A_NAME.meta({ examples: NOBODY, description: "a character's id, `crew` or `vacant`" }),
  (value) => findWord(value, NOBODY) ?? readName(value),
);

const LONGEST_STEM = 40;

/** An id made from a name, numbered if it is among those taken. */
export function freshId(name: string, taken: ReadonlySet<string | undefined> = new Set()): string {
  const words = name.toLowerCase().match(/[\p{L}\p{M}\p{N}]+/gu) ?? ["unnamed"];
  const stem = Array.from(words.join("-")).slice(0, LONGEST_STEM).join("");
  let fresh = stem;
  for (let count = 2; taken.has(fresh) || isReserved(fresh); count++) fresh = `${stem}-${count}`;
  return fresh;
}

/** Gives an id to each entry that has none. Ids that were written out are left alone, clashing or not. */
export function withIds<Entry extends { id?: string }>(
  entries: readonly Entry[],
  nameOf: (entry: Entry) => string,
): (Entry & { id: string })[] {
  const taken = new Set(entries.map((entry) => entry.id));
  return entries.map((entry) => {
    const given = entry.id ?? freshId(nameOf(entry), taken);
    taken.add(given);
    return { ...entry, id: given };
  });
}
