import { useApplication } from "@pixi/react";
import { CanvasRenderer, Ticker, WebGLRenderer, type Application } from "pixi.js";
import { useLayoutEffect } from "react";
import type { Frames } from "../Frames";
import type { Size } from "../geometry/boxes";
import { allBaked, baked } from "./textures";

const AMBIENT_MS = 40;
/** On a slow machine, idle waves get no more than about a quarter of its time. */
const SLOWDOWN = 3;
const MOST_RESOLUTION = 2;

function paint(
  { renderer, ticker }: Application,
  { width, height }: Size,
  stretch: number,
  still: boolean,
): void {
  // Pixi would throw at the first shader that it had to compile.
  if (renderer instanceof WebGLRenderer && renderer.context.isLost) return;
  const resolution = Math.min(MOST_RESOLUTION, devicePixelRatio) * stretch;
  const { screen } = renderer;
  if (
    Math.round(screen.width) !== width ||
    Math.round(screen.height) !== height ||
    renderer.resolution !== resolution
  ) {
    renderer.resize(width, height, resolution);
  }
  // A plain canvas shrinks textures either smoothly or quickly.
  if (renderer instanceof CanvasRenderer)
    renderer.canvasContext.rootContext.imageSmoothingQuality = still ? "medium" : "low";
  Ticker.system.update();
  ticker.update();
}

/** Paints when something has changed, and at an easy pace in between unless the board is `still`. */
export function usePainter(
  frames: Frames,
  size: Size,
  stretch: number,
  still: boolean,
  onDrawn: () => void,
): void {
  const { app } = useApplication();

  useLayoutEffect(() => {
    // Pixi's housekeeping would otherwise wake the page sixty times a second for ever.
    Ticker.system.stop();
    let timer: ReturnType<typeof setTimeout> | undefined;
    const rest = (start: number) => {
      timer = setTimeout(frames.request, Math.max(AMBIENT_MS, (performance.now() - start) * SLOWDOWN));
    };
    const stopPainting = frames.paint.subscribe(() => {
      const start = performance.now();
      paint(app, size, stretch, still);
      if (allBaked()) onDrawn();
      clearTimeout(timer);
      // The browser has its own share of the work to do before the frame's cost is known.
      if (!still) timer = setTimeout(rest, 0, start);
    });
    const stopWatching = baked.subscribe(frames.request);
    return () => {
      stopPainting();
      stopWatching();
      clearTimeout(timer);
    };
  }, [app, frames, size, stretch, still, onDrawn]);

  // Whatever made the world render again has changed what it looks like.
  useLayoutEffect(() => {
    frames.request();
  });
}
