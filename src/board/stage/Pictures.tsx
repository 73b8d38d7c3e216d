import type { Graphics, Texture } from "pixi.js";
import { sideOf } from "../art/sides";
import { HEX_STEP } from "../layout";
import { PALETTE } from "../palette";
import type { Scene } from "../scene";

/** The board's marks are pale, and would be lost on a bright picture. */
const DUSK = "#b0b8be";

/** The GM's picture, under the grid. */
export function Backdrop({ texture, x, y, width }: { texture: Texture } & NonNullable<Scene["backdrop"]>) {
  return (
    <pixiSprite
      texture={texture}
      tint={DUSK}
      anchor={0.5}
      x={x * HEX_STEP}
      y={y * HEX_STEP}
      scale={(width * HEX_STEP) / texture.width}
    />
  );
}

/** A long token may overhang her hex as a ship's drawing does, but a round one keeps within it. */
const ROOM = { width: HEX_STEP * 0.95, height: HEX_STEP * 1.3 };

/** A ship's own picture. It may be round, so an arrowhead in her side's colour marks her bow. */
export function Token({ texture, flag }: { texture: Texture; flag: number }) {
  const scale = Math.min(ROOM.width / texture.width, ROOM.height / texture.height);
  const draw = (pen: Graphics) =>
    pen
      .clear()
      .poly([0, -15, 13, 6, 0, 1, -13, 6], true)
      .fill(sideOf(flag).lit)
      .stroke({ color: PALETTE.night, width: 1.5, join: "round" });
  return (
    <>
      <pixiSprite texture={texture} anchor={0.5} scale={scale} />
      <pixiGraphics y={(-texture.height * scale) / 2} draw={draw} />
    </>
  );
}
