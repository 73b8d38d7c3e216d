import type { Graphics, TilingSprite } from "pixi.js";
import { useCallback } from "react";
import { SWELL } from "../art/weather";
import type { Camera } from "../camera/Camera";
import type { Size } from "../geometry/boxes";
import { clamp } from "../geometry/points";
import { HEX_RADIUS, HEX_STEP } from "../layout";
import { PALETTE } from "../palette";
import { allBaked, textureOf } from "./textures";
import { usePaint } from "./usePaint";

interface SeaProps {
  camera: Camera;
  size: Size;
}

const SWELL_SCALE = 20;

export function Sea({ camera, size }: SeaProps) {
  const ref = usePaint<TilingSprite>((sea) => {
    const { x, y, scale } = camera.view;
    const period = SWELL.box.width * SWELL_SCALE * scale;
    // The canvas renderer keeps the first pattern that it makes, so it must not see a blank texture.
    sea.visible ||= allBaked();
    sea.tileScale.set(SWELL_SCALE * scale);
    sea.tilePosition.set(x % period, y % period);
  });
  return <pixiTilingSprite ref={ref} texture={textureOf(SWELL)} visible={false} {...size} />;
}

interface GridProps extends SeaProps {
  scale: number;
  stretch: number;
  /** It has to show on a picture, or be painted on. */
  bold: boolean;
}

/** The grid repeats every two columns and every row. */
const PERIOD = { x: HEX_RADIUS * 3, y: HEX_STEP };
const GRID_FADE = { faint: { gone: 0.26, full: 0.55 }, bold: { gone: 0.18, full: 0.5 } };

/**
 * A line that winds down a column, round each hex on the other side from the last. The two of each column trace
 * every edge twice between them, and a few long lines are much quicker to paint than a short one for each hex.
 */
function meander(column: number, rows: number, firstSide: number): number[] {
  const x = (column * PERIOD.x) / 2;
  return Array.from({ length: rows }, (_, row) => {
    const y = (row + (column % 2) / 2) * PERIOD.y;
    const [out, top] = [firstSide * (-1) ** row * HEX_RADIUS, y - PERIOD.y / 2];
    return [x - out / 2, top, x + out / 2, top, x + out, y];
  }).flat();
}

/** One screenful of hexes, which slides along under the camera. */
export function Grid({ camera, size, scale, stretch, bold }: GridProps) {
  const fade = GRID_FADE[bold ? "bold" : "faint"];
  const [gone, full] = [fade.gone / stretch, fade.full / stretch];
  // Rounded up generously, so that zooming seldom redraws it.
  const count = (pixels: number, period: number) =>
    Math.ceil(pixels / Math.max(scale, gone) / period / 2) * 2 + 4;
  const [columns, rows] = [count(size.width, PERIOD.x) * 2, count(size.height, PERIOD.y)];

  const draw = useCallback(
    (grid: Graphics) => {
      grid.clear();
      for (let column = 0; column < columns; column++)
        for (const side of [1, -1]) grid.poly(meander(column, rows, side), false);
      grid.stroke({ color: PALETTE.hexLine, alpha: bold ? 0.26 : 0.057, pixelLine: true });
    },
    [columns, rows, bold],
  );

  const ref = usePaint<Graphics>((grid) => {
    const { view } = camera;
    const offset = (axis: "x" | "y") =>
      (view[axis] % (PERIOD[axis] * view.scale)) - 2 * PERIOD[axis] * view.scale;
    grid.position.set(offset("x"), offset("y"));
    grid.scale.set(view.scale);
    grid.alpha = clamp((view.scale - gone) / (full - gone), 0, 1);
    grid.visible = grid.alpha > 0;
  });
  return <pixiGraphics ref={ref} draw={draw} />;
}
