import type { Graphics } from "pixi.js";
import { memo, useMemo } from "react";
import type { Look, Pose } from "../../engine";
import { ghostOf } from "../art/ghost";
import { minus } from "../geometry/points";
import { centreOf, headingOf, hexesAlong } from "../layout";
import { PALETTE } from "../palette";
import type { Plot } from "../scene";
import { HexMark, type Weighted } from "./Marks";
import { textureOf } from "./textures";

/** The part of a plot that lies on the water, under the ships. */
export const PlotLine = memo(function PlotLine({ plot, weight }: { plot: Plot } & Weighted) {
  const centres = hexesAlong(plot.track).map(centreOf);
  const end = centres.at(-1);
  if (!end) return null;
  const line = centres.map((centre) => minus(centre, end));
  const draw = (pen: Graphics) => {
    pen.clear();
    if (line.length < 2) return;
    pen.poly(line, false).stroke({ color: PALETTE.night, alpha: 0.55, width: 7.5 * weight, join: "round" });
    pen.poly(line, false).stroke({ color: PALETTE.brass, width: 4 * weight, join: "round" });
  };
  return (
    <>
      {plot.warnings.map(({ at }, index) => (
        <HexMark key={index} at={centreOf(at)} colour={PALETTE.danger} wash={0.22} weight={weight} />
      ))}
      <HexMark at={end} colour={PALETTE.brass} wash={0.28} weight={weight} />
      <pixiGraphics x={end.x} y={end.y} draw={draw} />
    </>
  );
});

export function Ghosts({ plot, look }: { plot: Plot; look: Look }) {
  const texture = useMemo(() => textureOf(ghostOf(look)), [look]);
  const ghost = (pose: Pose, alpha: number) => (
    <pixiSprite
      texture={texture}
      anchor={0.5}
      {...centreOf(pose.at)}
      rotation={headingOf(pose.facing)}
      alpha={alpha}
    />
  );
  // Until she has somewhere to go, a ghost would only hide her.
  const end = plot.track.length > 1 ? plot.track.at(-1) : undefined;
  return (
    <pixiContainer>
      {plot.ifFailed && ghost(plot.ifFailed, 0.42)}
      {end && ghost(end, 0.95)}
    </pixiContainer>
  );
}
