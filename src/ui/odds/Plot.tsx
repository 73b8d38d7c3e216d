import type { ReactElement } from "react";
import { CartesianGrid, ResponsiveContainer } from "recharts";
import { fillOf, UNDECIDED_FILL } from "./colours";
import "./odds.css";

export const AXIS = { tickLine: false, stroke: "var(--edge)", tick: { fill: "var(--soft)" } } as const;

export const PER_CENT = { ...AXIS, axisLine: false, width: 42, unit: "%" } as const;

export const WHOLE_SCALE = { domain: [0, 100], ticks: [0, 25, 50, 75, 100] };

/** The picture is one image to a screen reader, so nothing in it takes the focus. */
export const FRAME = { margin: { top: 8, right: 12, bottom: 0, left: 0 }, accessibilityLayer: false };

export const TIP = {
  isAnimationActive: false,
  separator: ": ",
  contentStyle: {
    background: "var(--raised)",
    borderColor: "var(--edge)",
    borderRadius: 6,
    padding: "4px 8px",
  },
  itemStyle: { color: "var(--text)", padding: 0 },
} as const;

export const below = (value: string) => ({
  height: 40,
  label: { value, position: "insideBottom", fill: "var(--soft)" } as const,
});

export const Grid = () => <CartesianGrid vertical={false} stroke="var(--line)" />;

/** `says` is what the chart shows, in words. */
export function Plot({ says, low, children }: { says: string; low?: boolean; children: ReactElement }) {
  return (
    <div className={low ? "plot low" : "plot"} role="img" aria-label={says}>
      <ResponsiveContainer>{children}</ResponsiveContainer>
    </div>
  );
}

export function Legend({ names, undecided }: { names: string[]; undecided?: boolean }) {
  const entries = names.map((name, side) => ({ name, background: fillOf(side) }));
  return (
    <ul className="legend">
      {[...entries, ...(undecided ? [{ name: "Undecided", background: UNDECIDED_FILL }] : [])].map(
        ({ name, background }, index) => (
          <li key={index} className="row">
            <i style={{ background }} /> <span className="clip">{name}</span>
          </li>
        ),
      )}
    </ul>
  );
}
