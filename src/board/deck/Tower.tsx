import { sideOf } from "../art/sides";
import { LEVELS } from "./profile";

/** What a submersible has in place of masts: a conning tower, a periscope and a rail. */
export function Tower({ flag }: { flag: number }) {
  const { cut, colour } = sideOf(flag);
  return (
    <g>
      <path className="deck-rope" d="M62 59L140 19M184 19L264 62M150 18V4" />
      <path className="deck-spar" d="M172 18V7q0-3 3-3h5v2M156 18q6-6 12 0" />
      <path d={cut} fill={colour} transform="translate(150 8) scale(-.55 .55)" />
      <path
        className="deck-timber"
        d={`M126 ${LEVELS.deck}Q138 48 139 18H180Q185 18 186 26L191 ${LEVELS.deck}Z`}
      />
      <circle className="deck-gunports" cx="178" cy="28" r="3" />
    </g>
  );
}
