import { useApplication } from "@pixi/react";
import { Ticker } from "pixi.js";
import { useLayoutEffect } from "react";
import type { Frames } from "../Frames";
import type { Size } from "../geometry/boxes";
import { allBaked, baked } from "./textures";

const AMBIENT_MS = 40;
/** On a slow machine, idle waves get no more than about a fifth of its time. */
const REST_PER_WORK = 4;

/** Paints when something has changed, and at an easy pace in between unless the board is `still`. */
export function usePainter(frames: Frames, size: Size, still: boolean, onDrawn: () => void): void {
  const { app } = useApplication();

  useLayoutEffect(() => {
    // Pixi's housekeeping would otherwise wake the page sixty times a second for ever.
    Ticker.system.stop();
    let rest: ReturnType<typeof setTimeout> | undefined;
    const stopPainting = frames.paint.subscribe(() => {
      const start = performance.now();
      const resolution = Math.min(2, devicePixelRatio);
      const { renderer } = app;
      if (
        renderer.screen.width !== size.width ||
        renderer.screen.height !== size.height ||
        renderer.resolution !== resolution
      ) {
        renderer.resize(size.width, size.height, resolution);
      }
      Ticker.system.update(start);
      app.ticker.update(start);
      if (allBaked()) onDrawn();
      clearTimeout(rest);
      if (!still)
        rest = setTimeout(frames.request, Math.max(AMBIENT_MS, (performance.now() - start) * REST_PER_WORK));
    });
    const stopWatching = baked.subscribe(frames.request);
    return () => {
      stopPainting();
      stopWatching();
      clearTimeout(rest);
    };
  }, [app, frames, size, still, onDrawn]);

  // Whatever made the world render again has changed what it looks like.
  useLayoutEffect(() => {
    frames.request();
  });
}
