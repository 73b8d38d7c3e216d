import { CanvasSource, Texture } from "pixi.js";
import { useEffect, useState } from "react";

/** What every graphics card can hold. */
const MOST_PIXELS = 4096;

async function textureFrom(url: string): Promise<Texture> {
  const image = Object.assign(new Image(), { src: url });
  await image.decode();
  const shrunk = Math.min(1, MOST_PIXELS / Math.max(image.width, image.height));
  const canvas = Object.assign(document.createElement("canvas"), {
    width: Math.ceil(image.width * shrunk),
    height: Math.ceil(image.height * shrunk),
  });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  return new Texture({ source: new CanvasSource({ resource: canvas, autoGenerateMipmaps: true }) });
}

/** A picture of the GM's, once it is decoded. One that is damaged never is, and the board's own art stays. */
export function usePicture(url: string | undefined): Texture | undefined {
  const [ready, setReady] = useState<{ url: string; texture: Texture }>();
  useEffect(() => {
    if (url === undefined) return undefined;
    let wanted = true;
    const loading = textureFrom(url).catch(() => undefined);
    void loading.then((texture) => {
      if (texture && wanted) setReady({ url, texture });
    });
    return () => {
      wanted = false;
      setReady(undefined);
      void loading.then((texture) => texture?.destroy(true));
    };
  }, [url]);
  return ready?.url === url ? ready?.texture : undefined;
}
