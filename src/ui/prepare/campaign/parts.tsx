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

export const silverIn = (gold: number): number => Math.round(gold * SILVER_A_GOLD);

/** Typed in gold, and given in silver. A blank is nothing. */
export function Price({ label, onChange }: { label: string; onChange: (silver: number) => void }) {
  return <NumberInput label={`${label} (gp)`} blank={0} onNumber={(gold) => onChange(silverIn(gold))} />;
}
