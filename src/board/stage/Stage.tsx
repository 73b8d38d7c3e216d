import "./elements";
import { Application } from "@pixi/react";
import { CanvasRenderer } from "pixi.js";
import { useState } from "react";
import { PALETTE } from "../palette";
import { World, type WorldProps } from "./World";

/** The canvas. Nothing outside it depends on the renderer starting. */
export function Stage(props: WorldProps) {
  const [started, setStarted] = useState(false);
  return (
    <Application
      autoStart={false}
      background={PALETTE.sea}
      preference={["webgl", "canvas"]}
      antialias
      onInit={({ renderer }) => {
        // Without WebGL, textures are shrunk by the browser, whose default way of doing so is jagged.
        if (renderer instanceof CanvasRenderer)
          renderer.runners.renderStart.add({
            renderStart() {
              renderer.canvasContext.rootContext.imageSmoothingQuality = "medium";
            },
          });
        setStarted(true);
      }}
    >
      {started && <World {...props} />}
    </Application>
  );
}
