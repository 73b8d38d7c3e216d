import type { Split } from "../../lab";
import { fillOf, UNDECIDED_FILL } from "./colours";
import "./odds.css";

/** Each side's wins from left to right, with the undecided after the first. Its figures belong beside it. */
export function ShareBar({ wins, undecided, of }: Split & { of?: number }) {
  const [first, ...rest] = wins.map((battles, side) => ({ battles, background: fillOf(side) }));
  const parts = [...(first ? [first] : []), { battles: undecided, background: UNDECIDED_FILL }, ...rest];
  const battles = parts.reduce((sum, part) => sum + part.battles, 0);
  return (
    <span className="share-bar" style={{ width: `${(100 * battles) / (of ?? battles)}%` }} aria-hidden>
      {parts.map(
        ({ battles, background }, index) =>
          battles > 0 && <span key={index} style={{ flexGrow: battles, background }} />,
      )}
    </span>
  );
}
