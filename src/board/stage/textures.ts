import { CanvasSource, Texture } from "pixi.js";
import { urlOf, type Drawing } from "../art/drawing";
import { Emitter } from "../Emitter";

/** Texture pixels to a pixel of the sea: enough to stay sharp when zoomed in. */
const RESOLUTION = 3;

const textures = new Map<string, Texture>();
let baking = 0;

export const baked = new Emitter();

export const allBaked = (): boolean => baking === 0;

/** The texture is blank at first and fills in a moment later, so nothing has to wait for it. */
export function textureOf(drawing: Drawing): Texture {
  const texture = textures.get(drawing.body) ?? bake(drawing);
  textures.set(drawing.body, texture);
  return texture;
}

function bake(drawing: Drawing): Texture {
  const { width, height } = drawing.box;
  const canvas = Object.assign(document.createElement("canvas"), {
    width: width * RESOLUTION,
    height: height * RESOLUTION,
  });
  const source = new CanvasSource({ resource: canvas, resolution: RESOLUTION, autoGenerateMipmaps: true });
  const image = Object.assign(new Image(), { src: urlOf(drawing) });
  baking++;
  image
    .decode()
    .then(() => {
      // A canvas kept in memory is painted once, here; an accelerated one would replay the blurs later.
      canvas
        .getContext("2d", { willReadFrequently: true })
        ?.drawImage(image, 0, 0, canvas.width, canvas.height);
      source.update();
    })
    .catch(reportError)
    .finally(() => {
      baking--;
      baked.emit();
    });
  return new Texture({ source });
}
