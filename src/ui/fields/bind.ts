import type { ChangeEvent } from "react";

type KeyHolding<Draft, Value> = {
  [Key in keyof Draft]-?: Draft[Key] extends Value ? Key : never;
}[keyof Draft];
type InputChange = ChangeEvent<HTMLInputElement>;

/** The props that tie an `Input`, a `Check` or a `Pick` to one key of a draft. */
export function bindTo<Draft>(draft: Draft, onChange: (changes: NoInfer<Partial<Draft>>) => void) {
  const set = (key: keyof Draft, value: unknown) => onChange({ [key]: value } as Partial<Draft>);
  return {
    input: (key: KeyHolding<Draft, string>) => ({
      value: String(draft[key]),
      onChange: ({ target }: InputChange) => set(key, target.value),
    }),
    check: (key: KeyHolding<Draft, boolean | undefined>) => ({
      checked: Boolean(draft[key]),
      onChange: ({ target }: InputChange) => set(key, target.checked),
    }),
    pick: <Key extends keyof Draft>(key: Key) => ({
      value: draft[key],
      onPick: (value: Draft[Key]) => set(key, value),
    }),
  };
}
