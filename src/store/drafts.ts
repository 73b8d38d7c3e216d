// What was typed into a form that has not been sent. It stays in this browser, through Back and a reload.
import { useState } from "react";
import type { z } from "zod";
import { forget, recall, remember } from "./memory";

export interface FormDraft<Value> {
  name: string;
  /** Between the value and JSON, both ways. It may throw on what is stale or damaged. */
  schema: z.ZodType<Value>;
}

/** No draft may crowd out the keys that are stored beside it. */
const MOST_CHARACTERS = 500_000;

type Named = Pick<FormDraft<unknown>, "name">;

export const hasDraft = ({ name }: Named): boolean => recall(name) !== undefined;

export const dropDraft = ({ name }: Named): void => forget(name);

export function keepDraft<Value>(draft: FormDraft<Value>, value: Value): void {
  const text = JSON.stringify(draft.schema.encode(value));
  if (text.length > MOST_CHARACTERS) dropDraft(draft);
  else remember(draft.name, text);
}

/** One that can't be read is as good as none. */
export function readDraft<Value>(draft: FormDraft<Value>): Value | undefined {
  const text = recall(draft.name);
  try {
    return text === undefined ? undefined : draft.schema.parse(JSON.parse(text));
  } catch {
    dropDraft(draft);
    return undefined;
  }
}

/** State that begins as it was last left. */
export function useDraft<Value>(draft: FormDraft<Value>, blank: Value) {
  const [value, setValue] = useState(() => readDraft(draft) ?? blank);
  function change(next: Value) {
    if (next === blank) dropDraft(draft);
    else keepDraft(draft, next);
    setValue(next);
  }
  return [value, change] as const;
}
