import type { ReactNode } from "react";
import type { Topic } from "../../content";
import { SILVER_A_GOLD, type FleetShip } from "../../engine/port";
import { numberIn } from "../forms/choices";
import { Input } from "../kit/fields";
import { RuleLink } from "../reference/RuleLink";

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
  step?: number | "any";
  onChange: (value: number) => void;
}

export function Amount({ label, initial, step, onChange }: AmountProps) {
  return (
    <Input
      {...{ label, step, type: "number", min: 0, defaultValue: initial }}
      onChange={({ target }) => onChange(numberIn(target.value))}
    />
  );
}

export const silverIn = (gold: number): number => Math.round(gold * SILVER_A_GOLD);

/** Typed in gold, and given in silver. A blank is nothing. */
export function Price({ label, onChange }: Pick<AmountProps, "label" | "onChange">) {
  return (
    <Input
      {...{ label: `${label} (gp)`, type: "number", min: 0, step: 0.1, placeholder: "0" }}
      onChange={({ target }) => onChange(silverIn(Number(target.value)))}
    />
  );
}
