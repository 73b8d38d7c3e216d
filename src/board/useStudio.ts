import { useLayoutEffect, useState } from "react";
import { Camera } from "./camera/Camera";
import { Frames } from "./Frames";
import { Projector } from "./reel/Projector";
import type { Scene } from "./scene";

/** The parts of the board that keep time, and so live outside React. */
export interface Studio {
  frames: Frames;
  camera: Camera;
  projector: Projector;
}

function studioFor(scene: Scene): Studio {
  const frames = new Frames();
  const camera = new Camera(frames.request);
  const projector = new Projector(scene, {
    requestFrame: frames.request,
    onStart: (hexes) => {
      camera.keepInView(hexes);
    },
  });
  frames.move.subscribe(camera.advance);
  frames.move.subscribe(projector.advance);
  return { frames, camera, projector };
}

export function useStudio(firstScene: Scene): Studio {
  const [studio] = useState(() => studioFor(firstScene));
  // The game must not be left waiting on a reel whose board has gone.
  useLayoutEffect(() => studio.projector.skip, [studio]);
  return studio;
}
