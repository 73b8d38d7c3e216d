// An order that is waiting for real dice. It outlasts a reload of the tab, and changes nothing until the last is in.
import { create } from "zustand";
import { createJSONStorage, persist } from "zustand/middleware";
import type { RollAnswer, Roller } from "../../../engine";
import type { PortOrder } from "../../../campaign";
import { forgetTyped } from "../../../store";

/** Whose dice are real. */
export const DICE = {
  app: () => false,
  party: ({ character }: Roller) => character !== undefined,
  all: () => true,
};

export interface Rolling {
  campaign: string;
  /** The length of its log when the order was given. */
  at: number;
  order: PortOrder;
  dice: keyof typeof DICE;
  answers: RollAnswer[];
}

export const useRolling = create<{ waiting: Rolling | null }>()(
  persist((): { waiting: Rolling | null } => ({ waiting: null }), {
    name: "weathergage/port-dice",
    storage: createJSONStorage(() => sessionStorage),
  }),
);

export function keepRolling(waiting: Rolling): void {
  useRolling.setState({ waiting });
}

export function stopRolling(): void {
  useRolling.setState({ waiting: null });
  forgetTyped();
}
