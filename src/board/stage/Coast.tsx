import { useApplication } from "@pixi/react";
import { CanvasSource, Sprite, Texture, type Container } from "pixi.js";
import { useEffect, useMemo, useState } from "react";
import type { Terrain } from "../../engine";
import type { Camera } from "../camera/Camera";
import { seaInView, toScreen, type Viewpoint } from "../camera/framing";
import { chartOf, type Tile } from "../coast/chart";
import { paintTile } from "../coast/paintTile";
import type { Box, Size } from "../geometry/boxes";
import { usePaint } from "./usePaint";

/** Painted tiles kept off screen, at a megabyte each. */
const SPARE_TILES = 40;

interface CoastProps {
  terrain: Terrain;
  camera: Camera;
  size: Size;
}

/** Islands, shoals and docks, painted a tile at a time as they come into view. */
export function Coast({ terrain, camera, size }: CoastProps) {
  const { resolution } = useApplication().app.renderer;
  const chart = useMemo(() => chartOf(terrain), [terrain]);
  const [painted] = useState(() => new Map<string, Sprite>());

  useEffect(
    () => () => {
      discard(painted, 0);
    },
    [painted],
  );

  const ref = usePaint<Container>((coast) => {
    const tiles = chart(seaInView(camera.view, size), camera.view.scale * resolution);
    for (const sprite of coast.children) sprite.visible = false;
    for (const tile of tiles) {
      const sprite = painted.get(tile.key) ?? coast.addChild(spriteOf(tile));
      // Putting it back last keeps the map in order of use.
      painted.delete(tile.key);
      painted.set(tile.key, sprite);
      lay(sprite, tile.square, camera.view, resolution);
    }
    discard(painted, tiles.length + SPARE_TILES);
  });
  return <pixiContainer ref={ref} />;
}

const spriteOf = ({ square, grounds }: Tile) =>
  new Sprite(new Texture({ source: new CanvasSource({ resource: paintTile(square, grounds) }) }));

/** Edges fall on whole pixels, or a seam would show between tiles. */
function lay(sprite: Sprite, square: Box, view: Viewpoint, resolution: number): void {
  const snap = (value: number) => Math.round(value * resolution) / resolution;
  const near = toScreen(view, square);
  const far = toScreen(view, { x: square.x + square.width, y: square.y + square.height });
  sprite.position.set(snap(near.x), snap(near.y));
  sprite.setSize(snap(far.x) - snap(near.x), snap(far.y) - snap(near.y));
  sprite.visible = true;
}

function discard(painted: Map<string, Sprite>, keep: number): void {
  for (const [key, sprite] of painted) {
    if (painted.size <= keep) return;
    painted.delete(key);
    sprite.destroy({ texture: true, textureSource: true });
  }
}
