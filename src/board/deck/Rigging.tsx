import type { Canvas } from "../art/canvas";
import { sideOf } from "../art/sides";
import { LEVELS } from "./profile";

/** Where each mast is stepped and its share of the mainmast's height. */
const MASTS = [
  { x: 103, size: 0.86 },
  { x: 160, size: 1 },
  { x: 217, size: 0.92 },
];

/** The topsail's and the course's, measured from the foot of the mast. */
const YARDS = "M-16-52H16M-23-36H23";

const WHOLE =
  "M-14-52H14Q21-46 20-38Q1-41-19-38Q-13-45-14-52ZM-21-36H21Q28-27 24-17Q2-22-21-17Q-17-27-21-36Z";
const HOLES = "M3-48l3-1l2 3l-2 2l-3-1ZM-13-31l3-2l3 2l-1 4l-4 0ZM11-29l3-1l2 3l-3 2l-2-1Z";

const CLOTH: Record<Exclude<Canvas, "bare">, string> = {
  set: WHOLE,
  holed: WHOLE + HOLES,
  torn: `M-14-52H14Q21-46 20-38L13-39L11-45L7-40L-5-40L-8-47L-12-39L-19-38Q-13-45-14-52ZM-21-36H21Q28-27 24-17L18-23L15-19L5-20L2-30L-3-20L-14-19L-16-24L-21-17Q-17-27-21-36Z${HOLES}`,
  rags: "M-14-52H14L15-43L10-48L6-41L2-49L-6-48L-10-42ZM-21-36H21L22-24L17-31L12-21L8-32L2-28L-4-33L-10-22L-14-31L-19-26Z",
  furled:
    "M-15-52H15q-4 6-7.5 2q-4 4-7.5 0q-4 4-7.5 0q-4 4-7.5-2ZM-22-36H22q-5 8-11 2.5q-5 5-11 0q-5 5-11 0q-5 5-11-2.5Z",
};

const STAYS = "M50 47L103 14L160 30M103 34L160 7L217 30M160 32L217 11L328 43";
const SHROUDS = "M-15 0L0-35L-10 0M15 0L0-35L10 0";
const JIB = "M250 21L318 41Q292 40 268 48Q264 33 250 21Z";

export function Rigging({ canvas, flag }: { canvas: Canvas; flag: number }) {
  if (canvas === "bare") return <Stumps />;
  const { cut, colour } = sideOf(flag);
  return (
    <g>
      <path className="deck-rope" d={STAYS} />
      {(canvas === "set" || canvas === "holed") && <path className="deck-cloth" d={JIB} />}
      {MASTS.map(({ x, size }) => (
        <g key={x} transform={`translate(${x} ${LEVELS.deck}) scale(${size})`}>
          <Mast canvas={canvas} />
        </g>
      ))}
      <path d={cut} fill={colour} transform="translate(103 6) scale(.55)" />
    </g>
  );
}

function Mast({ canvas }: { canvas: Exclude<Canvas, "bare"> }) {
  return (
    <>
      <path className="deck-rope" d={SHROUDS} />
      <path className="deck-spar" d="M0 0V-57" />
      <path className="deck-cloth" d={CLOTH[canvas]} data-canvas={canvas} />
      <path className="deck-spar" d={YARDS} />
    </>
  );
}

/** An airship has room for one small mast, ahead of her envelope. */
export function Foremast({ canvas }: { canvas: Canvas }) {
  return (
    <g transform={`translate(263 ${LEVELS.deck}) scale(.6)`}>
      {canvas === "bare" ? (
        <path className="deck-timber" d="M-3 0v-24l3 6l3-9V0Z" />
      ) : (
        <Mast canvas={canvas} />
      )}
    </g>
  );
}

function Stumps() {
  return (
    <g>
      <path className="deck-spar" d="M162 32L208 12M194 8L204 27M101 35L76 46" />
      <path className="deck-rope" d="M208 12Q222 44 268 53M194 8Q170 40 128 59" />
      {MASTS.map(({ x, size }) => (
        <path
          key={x}
          className="deck-timber"
          d={`M${x - 2} ${LEVELS.deck}v${-30 * size}l2 4l2-6V${LEVELS.deck}Z`}
        />
      ))}
    </g>
  );
}
