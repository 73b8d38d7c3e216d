import { NumberEntry, type NumberEntryProps } from "../../fields/controls";
import { Pick } from "../../kit/fields";
import { useEncounter } from "./desk";
import { sidesOf } from "./edits";

/** A blank changes nothing. */
export const Figure = (props: NumberEntryProps) => <NumberEntry onBlank={() => undefined} {...props} />;

/** Any side that has a ship, or a new one. */
export function SidePick({
  label,
  value,
  onPick,
}: {
  label: string;
  value: string;
  onPick: (side: string) => void;
}) {
  const sides = [...new Set([...sidesOf(useEncounter()), value])];
  let number = sides.length + 1;
  while (sides.includes(`Side ${number}`)) number += 1;
  return (
    <Pick
      label={label}
      value={value}
      onPick={onPick}
      options={[...sides.map((side) => [side, side] as const), [`Side ${number}`, "A new side"]]}
    />
  );
}
