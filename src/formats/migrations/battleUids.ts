import type { Migration } from "./migration";

/** The uid of a battle that version 1 kept. After a restore another battle may have had its row, but not its seed. */
export const uidOfRow = (seed: number, row: string): string => `${seed}-${row}`;

/** A campaign knew its battle by the number of its row. */
export const battleUids: Migration = {
  version: 2,
  campaign(state: { engagement?: { battle?: unknown; seed: number } | null }) {
    const { engagement } = state;
    if (typeof engagement?.battle !== "string" || !/^\d+$/.test(engagement.battle)) return state;
    return { ...state, engagement: { ...engagement, battle: uidOfRow(engagement.seed, engagement.battle) } };
  },
};
