// What was typed into a document's form, until the library has it.
import { z } from "zod";
import { codec, upgradeForm, upgradeFrom, type UpgradeInput } from "../../../formats";
import { dropDraft, hasDraft, keepDraft, readDraft, whenSaved, type FormDraft } from "../../../store";
import { NEW_GUNS } from "./values";

const typedIn = (id: string) => ({ name: `draft/${id}` });

/** What the library may hold if nobody else has changed it: the version typed over, and those on their way. */
const basesOf = (id: string): FormDraft<string[]> => ({
  name: `draft-over/${id}`,
  schema: z.array(z.string()),
});

export const hasUnfinished = (id: string): boolean => hasDraft(typedIn(id));

/** How an entry of each of a form's lists is read. */
const ENTRIES: Partial<Record<string, (entry: unknown) => unknown>> = {
  batteries: (entry) => shapedLike(NEW_GUNS, entry),
  upgrades: (entry) => upgradeForm(upgradeFrom(entry as UpgradeInput)),
};

/** Whatever is missing, as from a draft that is older than a field, or is of the wrong type, comes from the model. */
function shapedLike(model: unknown, stored: unknown, field = ""): unknown {
  if (Array.isArray(model)) return Array.isArray(stored) ? stored.map(ENTRIES[field] ?? String) : model;
  if (typeof model !== "object" || model === null) return typeof stored === typeof model ? stored : model;
  const fields = z.looseObject({}).parse(stored);
  const known = Object.entries(model).map(
    ([key, value]) => [key, shapedLike(value, fields[key], key)] as const,
  );
  return { ...fields, ...Object.fromEntries(known) };
}

const draftLike = <Values>(id: string, model: Values): FormDraft<Values> => ({
  ...typedIn(id),
  schema: codec(
    (stored) => shapedLike(model, stored) as Values,
    (values) => values,
  ),
});

/** `opened` is the form as the library would fill it, and `text` is that document's file. */
export function unfinishedIn<Values>(id: string, opened: Values, text: string) {
  const typed = readDraft(draftLike(id, opened));
  return typed && { typed, isOutdated: readDraft(basesOf(id))?.includes(text) === false };
}

const waiting = new Map<string, () => void>();

/** One that is `onItsWay` to the library is dropped when it gets there, whichever screen is open by then. */
export function keepUnfinished(
  id: string,
  values: object,
  { bases, onItsWay }: { bases: string[]; onItsWay: boolean },
): void {
  keepDraft(draftLike(id, values), values);
  keepDraft(basesOf(id), bases);
  waiting.get(id)?.();
  if (onItsWay)
    waiting.set(
      id,
      whenSaved(id, () => [typedIn(id), basesOf(id)].forEach(dropDraft)),
    );
}
