import { Minus, Plus } from "lucide-react";
import type { ReactNode } from "react";
import { IconButton } from "./Button";

interface CounterProps {
  label: string;
  /** Shown in place of the label. */
  children?: ReactNode;
  value: number;
  most: number;
  onStep: (by: 1 | -1) => void;
}

export function Counter({ label, children = label, value, most, onStep }: CounterProps) {
  return (
    <div className="row" role="group" aria-label={label} data-repeats>
      <span className="grow clip">{children}</span>
      <IconButton
        label="Fewer"
        icon={Minus}
        className="quiet"
        disabled={value === 0}
        onClick={() => onStep(-1)}
      />
      <b>{value}</b>
      <IconButton
        label="More"
        icon={Plus}
        className="quiet"
        disabled={value >= most}
        onClick={() => onStep(1)}
      />
    </div>
  );
}
