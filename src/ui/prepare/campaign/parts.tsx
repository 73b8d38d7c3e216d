import type { ReactNode } from "react";
import type { Topic } from "../../../content";
import { SILVER_A_GOLD, type FleetShip } from "../../../campaign";
import { NumberInput } from "../../kit/fields";
import { RuleLink } from "../../reference/RuleLink";

export interface ShipProps {
  ship: FleetShip;
}

export function Heading({ topic, children }: { topic?: Topic; children: ReactNode }) {
  return (
    <div className="row port-heading">
      <h3 className="eyebrow grow">{children}</h3>
      {topic && <RuleLink topic={topic} />}
    </div>
  );
}

interface AmountProps {
  label: string;
  initial: number;
  onChange: (value: number) => void;
}

export function Amount({ label, initial, onChange }: AmountProps) {
  return <NumberInput label={label} initial={initial} onNumber={onChange} />;
}

export const silverIn = (gold: number): number => Math.round(gold * SILVER_A_GOLD);

/** Typed in gold, and given in silver. A blank is nothing. */
export function Price({ label, onChange }: Pick<AmountProps, "label" | "onChange">) {
  return <NumberInput label={`${label} (gp)`} blank={0} onNumber={(gold) => onChange(silverIn(gold))} />;
}
