import "./groups.css";
import { sideOf } from "../art/sides";
import { clamp } from "../geometry/points";
import type { DeckGroup } from "./deck";

/** Each starts at the top, so that health runs clockwise from there. */
const OUTLINES = {
  crew: "M0-8.6A8.6 8.6 0 0 1 0 8.6A8.6 8.6 0 0 1 0-8.6Z",
  cover: "M0-9.5Q4-7.5 8.5-8Q10 6 0 10Q-10 6-8.5-8Q-4-7.5 0-9.5Z",
  boarder: "M0-11L10.5 0L0 11L-10.5 0Z",
};

/** Round for her own crew, a shield in cover and a diamond for boarders; ticked once it has acted. */
export function GroupToken({ group, boarder }: { group: DeckGroup; boarder: boolean }) {
  const dead = group.share <= 0;
  const form = boarder ? "boarder" : group.cover && !dead ? "cover" : "crew";
  const outline = OUTLINES[form];
  return (
    <span
      className="deck-token"
      role="img"
      aria-label={group.label}
      title={group.label}
      data-form={form}
      data-dead={dead}
      data-acted={group.acted}
      data-weak={group.weakened}
    >
      <svg viewBox="-11 -11 22 22" color={sideOf(group.flag).colour}>
        <path className="deck-token-face" d={outline} />
        {dead ? (
          <path className="deck-token-cross" d="M-9 9L-4.5 4.5M4.5-4.5L9-9M-9-9L-4.5-4.5M4.5 4.5L9 9" />
        ) : (
          <path
            className="deck-token-health"
            d={outline}
            pathLength={1}
            strokeDasharray={`${clamp(group.share, 0, 1)} 1`}
          />
        )}
        {group.acted && !dead && (
          <g className="deck-token-tick" transform="translate(6 -8)">
            <circle r="4.6" />
            <path d="M-2.3 0L-.6 1.8L2.4-1.7" />
          </g>
        )}
      </svg>
      <b>{group.number}</b>
    </span>
  );
}
