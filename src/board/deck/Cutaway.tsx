import "./drawing.css";
import { useId } from "react";
import { clamp, times } from "../geometry/points";
import type { Deck } from "./deck";
import { LEVELS, PROFILE, repairOf, SHEET, waterLevelOf } from "./profile";

interface CutawayProps {
  hullShare: number;
  helmShare: number;
  armed: boolean;
  hold: Deck["hold"];
}

const RIBS = times(27, (rib) => `M${20 + rib * 10} 47V${LEVELS.keel}`).join("");
const GUNPORTS = times(7, (port) => `M${52 + port * 30} 68h6v6h-6Z`).join("");
const SPOKES = "M-9 0H9M0-9V9M-6.4-6.4L6.4 6.4M-6.4 6.4L6.4-6.4";
const SHOT_HOLE = "M-6-1l3-.5l-1-1.5l5-.5l1 1.5l4 .5l-3 1.5l2 1.5l-5 1l-1-1.5l-4 .5l2-1.5Z";
/** Clear of the crew and the lettering, in the order that she gets them. */
const SHOT_HOLES = ["276 60", "21 57", "250 93", "44 54", "46 95"];
const LEAK = "M0 0V-11M0 0Q-1-11-6-8M0 0Q1-11 6-8";
const MOST_LEAKS_DRAWN = 4;

export function Cutaway({ hullShare, helmShare, armed, hold }: CutawayProps) {
  const inboard = useId();
  const holes = Math.round((1 - clamp(hullShare, 0, 1)) * SHOT_HOLES.length);
  return (
    <g>
      <clipPath id={inboard}>
        <path d={PROFILE} />
      </clipPath>
      <path className="deck-spar" d="M284 56L330 42" />
      <Helm share={helmShare} />
      <path className="deck-inboard" d={PROFILE} />
      <g clipPath={`url(#${inboard})`}>
        <path className="deck-ribs" d={RIBS} />
        {armed && <path className="deck-gunports" d={GUNPORTS} />}
        <path
          className="deck-floor"
          d={`M0 ${LEVELS.deck}H${SHEET.width}M0 ${LEVELS.orlop}H${SHEET.width}`}
        />
        {hold && <Water hold={hold} />}
      </g>
      <path className="deck-planking" d={PROFILE} />
      <path className="deck-wale" d={PROFILE} data-repair={repairOf({ share: hullShare })} />
      {SHOT_HOLES.slice(0, holes).map((at) => (
        <path key={at} className="deck-hole" d={SHOT_HOLE} transform={`translate(${at})`} />
      ))}
    </g>
  );
}

/** Her wheel and rudder, which hang askew once they are lost. */
function Helm({ share }: { share: number }) {
  const repair = repairOf({ share });
  const lost = repair === "destroyed";
  return (
    <g className="deck-helm" data-repair={repair}>
      <path
        className="deck-timber"
        d={lost ? "M24 76L33 85L30 92L27 88L23 91Z" : "M24 76L33 85L35 104H20Q19 92 24 88Z"}
      />
      <g transform={lost ? "translate(47 41) skewX(-25) scale(1 .7)" : "translate(48 38)"}>
        <path d={SPOKES} />
        <circle r="5.8" strokeDasharray={lost ? "7 5" : undefined} />
      </g>
    </g>
  );
}

function Water({ hold }: { hold: NonNullable<Deck["hold"]> }) {
  const surface = `M0 ${waterLevelOf(hold)}${"q4-2.5 8 0t8 0".repeat(19)}`;
  return (
    <g>
      {hold.stage > 0 && <path className="deck-water" d={`${surface}V${SHEET.height}H0Z`} />}
      {times(Math.min(hold.leaks, MOST_LEAKS_DRAWN), (leak) => (
        <path
          key={leak}
          className="deck-leak"
          d={LEAK}
          transform={`translate(${194 + leak * 14} ${LEVELS.keel - 2})`}
        />
      ))}
    </g>
  );
}
