import type { Graphics, TilingSprite } from "pixi.js";
import { useCallback } from "react";
import { SWELL } from "../art/weather";
import type { Camera } from "../camera/Camera";
import type { Size } from "../geometry/boxes";
import { clamp } from "../geometry/points";
import { cornersAround, HEX_RADIUS, HEX_STEP } from "../layout";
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
  /** It has to show on a picture. */
  bold: boolean;
}

/** The grid repeats every two columns and every row. */
const PERIOD = { x: HEX_RADIUS * 3, y: HEX_STEP };
const GRID_FADE = { gone: 0.26, full: 0.55 };

/** One screenful of hexes, which slides along under the camera. */
export function Grid({ camera, size, scale, stretch, bold }: GridProps) {
  const [gone, full] = [GRID_FADE.gone / stretch, GRID_FADE.full / stretch];
  // Rounded up generously, so that zooming seldom redraws it.
  const count = (pixels: number, period: number) =>
    Math.ceil(pixels / Math.max(scale, gone) / period / 4) * 4 + 6;
  const [columns, rows] = [count(size.width, PERIOD.x) * 2, count(size.height, PERIOD.y)];

  const draw = useCallback(
    (grid: Graphics) => {
      grid.clear();
      for (let column = 0; column < columns; column++) {
        for (let row = 0; row < rows; row++) {
          const corners = cornersAround({
            x: (column * PERIOD.x) / 2,
            y: (row + (column % 2) / 2) * PERIOD.y,
          });
          grid.poly(corners.slice(0, 4), false);
        }
      }
      grid.stroke({ color: PALETTE.hexLine, alpha: bold ? 0.45 : 0.11, pixelLine: true });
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
