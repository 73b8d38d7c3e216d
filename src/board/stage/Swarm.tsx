import { Sprite, type Container } from "pixi.js";
import type { Speck } from "../effects/speck";
import { textureOf } from "./textures";
import { usePaint } from "./usePaint";

/** Draws whatever specks there are at each frame, from a pool of sprites. */
export function Swarm({ specks }: { specks: () => Speck[] }) {
  const ref = usePaint<Container>((pool) => {
    const shown = specks();
    while (pool.children.length < shown.length) pool.addChild(new Sprite({ anchor: 0.5 }));
    pool.children.forEach((sprite, index) => {
      const speck = shown[index];
      sprite.visible = speck !== undefined;
      if (speck && sprite instanceof Sprite) dress(sprite, speck);
    });
  });
  return <pixiContainer ref={ref} />;
}

function dress(sprite: Sprite, { drawing, at, scale, alpha, heading = 0, spread = 1 }: Speck): void {
  sprite.texture = textureOf(drawing);
  sprite.position.copyFrom(at);
  sprite.scale.set(scale * spread, scale);
  sprite.rotation = heading;
  sprite.alpha = alpha;
}
