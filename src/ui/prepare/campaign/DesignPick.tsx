import type { Design } from "../../../engine";
import { Pick } from "../../kit/fields";
import { designOptions, useDesigns } from "../../fields/designs";

/** The design on offer under this id, or else the first. */
export function useDesign(berth: string): Design {
  const { designs } = useDesigns();
  const found = designs.find(({ id }) => id === berth) ?? designs[0];
  if (!found) throw new Error("No design is on offer.");
  return found.design;
}

interface DesignPickProps {
  label?: string;
  value: string;
  /** Creatures are offered too. */
  foes?: boolean;
  onPick: (berth: string) => void;
}

export function DesignPick({ label = "Design", foes, ...rest }: DesignPickProps) {
  const offered = useDesigns().designs.filter(({ design }) => foes ?? design.kind !== "creature");
  return <Pick label={label} options={designOptions(offered)} {...rest} />;
}
