import { memo } from "react";
import type { Box } from "../geometry/boxes";
import { times } from "../geometry/points";
import { downwindOf } from "../layout";
import { detailOf, headlineOf, type WindShown } from "./forecast";
import { LevelTag } from "./LevelTag";

const BRASS = "#b99750";
const NIGHT = "#0a1a27";

const Card = memo(function Card() {
  return (
    <>
      <circle r="56" fill={NIGHT} fillOpacity=".8" stroke={BRASS} strokeWidth="1.5" />
      <circle r="50" fill="none" stroke={BRASS} strokeWidth=".6" />
      {times(36, (tick) => (
        <path
          key={tick}
          transform={`rotate(${tick * 10})`}
          d={`M0-50v${tick % 6 ? 3 : 6}`}
          stroke={BRASS}
          strokeWidth=".8"
        />
      ))}
      {times(6, (point) => (
        <g key={point} transform={`rotate(${point * 60})`}>
          <path transform="rotate(30)" d="M0-24L5-7H-5Z" fill="#56677080" />
          <path d="M0-34L6-10L0 0Z" fill="#8a7340" />
          <path d="M0-34L-6-10L0 0Z" fill="#d8c188" />
        </g>
      ))}
      <circle cy="-52" r="8.5" fill={NIGHT} stroke={BRASS} />
      <path d="M-3-48v-8l6 8v-8" fill="none" stroke="#f5eedc" strokeWidth="1.7" strokeLinejoin="round" />
    </>
  );
});

export function WindRose({
  forecast,
  box,
  captioned,
}: {
  forecast: WindShown;
  box: Box;
  captioned: boolean;
}) {
  const [headline, detail] = [headlineOf(forecast), detailOf(forecast)];
  return (
    <div
      className="board-rose"
      style={{ left: box.x, top: box.y, width: box.width, height: box.height, fontSize: box.width / 6.6 }}
    >
      <svg viewBox="-62 -62 124 124" role="img" aria-label={headline} aria-hidden={captioned}>
        <Card />
        <path
          style={{ rotate: `${downwindOf(forecast.windFrom)}rad` }}
          opacity={forecast.windStrength === "calm" ? 0.3 : 1}
          d="M0-44L10-24L2.5-27V24L9 32V43L0 36L-9 43V32L-2.5 24V-27L-10-24Z"
          fill="#e4f5f3"
          stroke={NIGHT}
          strokeWidth="1.5"
          strokeLinejoin="round"
        />
        <circle r="4" fill="#edbb55" stroke={NIGHT} />
      </svg>
      {forecast.windLevel > 0 && <LevelTag level={forecast.windLevel} />}
      {captioned && <span>{headline}</span>}
      {captioned && detail && <span className="board-rose-detail">{detail}</span>}
    </div>
  );
}
