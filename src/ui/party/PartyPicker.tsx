import { READY_MADE } from "../../content";
import type { Party } from "../../formats";
import { useDocuments } from "../../store";
import { Pick } from "../kit/fields";

export const READY_MADE_ID = "ready-made";

/** The GM's own parties, and then the ready-made one. */
export const useParties = (): { id: string; value: Party }[] => [
  ...useDocuments("party"),
  { id: READY_MADE_ID, value: READY_MADE },
];

interface PartyPickerProps {
  label?: string;
  /** An id from `useParties`, or "" for none of them. */
  value: string;
  /** What to call none of them, if that may be chosen. */
  none?: string;
  onPick: (party: Party | null, id: string) => void;
}

export function PartyPicker({ label = "Party", value, none, onPick }: PartyPickerProps) {
  const parties = useParties();
  return (
    <Pick
      label={label}
      options={[
        ...parties.map(({ id, value: { name } }) => [id, name] as const),
        ...(none === undefined ? [] : [["", none] as const]),
      ]}
      value={value}
      onPick={(id) => onPick(parties.find((party) => party.id === id)?.value ?? null, id)}
    />
  );
}
