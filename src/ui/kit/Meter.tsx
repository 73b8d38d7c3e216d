interface MeterProps {
  /** From 0 to 1. */
  share: number;
  tone: "ours" | "foe" | "good" | "warn" | "bad";
  className?: string;
}

/** A bar. It always stands beside its figure, so a screen reader is spared it. */
export function Meter({ share, tone, className = "" }: MeterProps) {
  return (
    <span className={`meter ${tone} ${className}`}>
      <span style={{ width: `${Math.min(1, share) * 100}%` }} />
    </span>
  );
}
