import { HIGHEST_LEVEL, type Breeze } from "../../../engine";
import { FACING_OPTIONS, numberIn, STRENGTH_OPTIONS } from "../../fields/choices";
import { Entry, Pick } from "../../kit/fields";
import { useEncounter } from "./desk";
import { sidesOf } from "./edits";

export const HEIGHTS = Array.from({ length: HIGHEST_LEVEL }, (_, index) => index + 1);

interface NumberProps {
  label: string;
  value: number | undefined;
  narrow?: boolean;
  step?: number;
  onEnter: (value: number) => void;
}

/** A blank changes nothing. */
export function NumberEntry({ value, onEnter, ...rest }: NumberProps) {
  return (
    <Entry
      type="number"
      value={value ?? ""}
      onEnter={(text) => text !== "" && onEnter(numberIn(text))}
      {...rest}
    />
  );
}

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

interface BreezeProps {
  /** Such as "Wind". */
  name: string;
  breeze: Breeze;
  onChange: (breeze: Breeze) => void;
}

export function BreezeFields({ name, breeze: { from, strength }, onChange }: BreezeProps) {
  const { seamanship } = useEncounter().scenario.rules;
  return (
    <>
      <Pick
        label={`${name} from`}
        options={FACING_OPTIONS}
        value={from}
        onPick={(from) => onChange({ from, strength })}
      />
      {seamanship && (
        <Pick
          label={`${name} strength`}
          options={STRENGTH_OPTIONS}
          value={strength}
          onPick={(strength) => onChange({ from, strength })}
        />
      )}
    </>
  );
}
