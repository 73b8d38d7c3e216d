// Dice that are typed but not yet entered. They outlast their form, and a reload of the tab.
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";

export interface Typed {
  dice: string;
  bonus: string;
}

/** By the key of the roll. */
export const useTypedDice = create<Partial<Record<string, Typed>>>()(
  persist(() => ({}), { name: "weathergage/typed-dice", storage: createJSONStorage(() => sessionStorage) }),
);

export function noteTyped(key: string, typed: Typed): void {
  useTypedDice.setState({ [key]: typed });
}

/** Forgets what was typed, which is all of it unless some is given. What has been changed since stays. */
export function forgetTyped(spent = useTypedDice.getState()): void {
  const all = Object.entries(useTypedDice.getState());
  const kept = all.filter(([key, typed]) => typed !== spent[key]);
  if (kept.length < all.length) useTypedDice.setState(Object.fromEntries(kept), true);
}
