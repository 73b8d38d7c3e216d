type KeyHolding<Draft, Value> = {
  [Key in keyof Draft]-?: Draft[Key] extends Value ? Key : never;
}[keyof Draft];

/** The props that tie an `Input`, a `Check` or a `Pick` to one key of a draft. */
export function bindTo<Draft>(draft: Draft, onChange: (changes: NoInfer<Partial<Draft>>) => void) {
  const set = (key: keyof Draft, value: unknown) => onChange({ [key]: value } as Partial<Draft>);
  return {
    input: (key: KeyHolding<Draft, string>) => ({
      value: String(draft[key]),
      onText: (text: string) => set(key, text),
    }),
    check: (key: KeyHolding<Draft, boolean | undefined>) => ({
      checked: Boolean(draft[key]),
      onToggle: (on: boolean) => set(key, on),
    }),
    pick: <Key extends keyof Draft>(key: Key) => ({
      value: draft[key],
      onPick: (value: Draft[Key]) => set(key, value),
    }),
  };
}
