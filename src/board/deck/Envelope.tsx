import { useId } from "react";
import { sideOf } from "../art/sides";
import { times } from "../geometry/points";
import type { Deck } from "./deck";
import { LEVELS } from "./profile";

const SILK = "M74 20C100 8 140 3 185 3C222 3 247 9 247 20C247 31 222 36 185 36C140 36 100 32 74 20Z";
const FINS = "M106 10L86 3H73L79 20L73 37H86L106 29Z";
const SLINGS = "M60 59L112 30L104 59L146 35L160 59L182 36L208 59L216 34L244 59";
const CELLS = { from: 92, to: 247 };
const JET = "M-4 0l3-3l1 2l4-2l-1 4l-3-1l-1 3ZM-6 5q-3 3-6 1t-6 1M-2 7q-2 4-6 3";
const MOST_LEAKS_DRAWN = 4;
const CORE = "M0-7L5-2L3 5H-3L-5-2Z";

/** An airship's envelope has a cell for each flood stage, and they empty from the tail. */
export function Envelope({ hold, flag }: Pick<Deck, "hold" | "flag">) {
  const silk = useId();
  const { stage, stages, leaks } = hold ?? { stage: 0, stages: 1, leaks: 0 };
  const width = (CELLS.to - CELLS.from) / stages;
  return (
    <g>
      <clipPath id={silk}>
        <path d={SILK} />
      </clipPath>
      <path className="deck-rope" d={SLINGS} />
      <path className="deck-fin" d={FINS} fill={sideOf(flag).colour} />
      <path className="deck-cloth" d={SILK} />
      <g clipPath={`url(#${silk})`}>
        {times(stages, (cell) => (
          <g key={cell} transform={`translate(${CELLS.from + cell * width} 0)`}>
            <path className="deck-cell" data-empty={cell < stage} d={`M0 0q6 20 0 40h${width}q6-20 0-40Z`} />
            {cell < stage && <path className="deck-crease" d="M8 8q7 6 4 13t5 11M18 7q6 7 3 13t4 12" />}
          </g>
        ))}
      </g>
      <path className="deck-spar" d={SILK} />
      {times(Math.min(leaks, MOST_LEAKS_DRAWN), (leak) => (
        <path
          key={leak}
          className="deck-jet"
          d={JET}
          transform={`translate(${234 - leak * 19} ${22 + leak * 2})`}
        />
      ))}
    </g>
  );
}

/** They stand in her hold, forward of its lettering. */
export function Cores({ count }: { count: number }) {
  const step = Math.min(13, 48 / count);
  return times(count, (core) => (
    <g key={core} transform={`translate(${238 - core * step} ${LEVELS.keel - 9})`}>
      <path className="deck-core" d={CORE} />
      <path className="deck-rope" d="M-5-2H5M0-7L-1.5-2L0 5L1.5-2Z" />
    </g>
  ));
}
