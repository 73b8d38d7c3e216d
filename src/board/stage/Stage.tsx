import "./elements";
import { Application } from "@pixi/react";
import {
  WebGLRenderer,
  type Application as PixiApplication,
  type ApplicationOptions,
  type RendererPreference,
} from "pixi.js";
import { useState, type ComponentType, type PropsWithChildren } from "react";
import { PALETTE } from "../palette";
import { World, type WorldProps } from "./World";

/** The types that come with `@pixi/react` are older than Pixi's canvas renderer, which it runs well enough. */
const Canvas = Application as ComponentType<
  PropsWithChildren<Partial<ApplicationOptions> & { onInit: (app: PixiApplication) => void }>
>;

/** Without a graphics card, WebGL is emulated, and animates several times more slowly than a plain canvas. */
function webGlIsEmulated(): boolean {
  const gl = document.createElement("canvas").getContext("webgl");
  const info = gl?.getExtension("WEBGL_debug_renderer_info");
  const driver: unknown = info && gl?.getParameter(info.UNMASKED_RENDERER_WEBGL);
  gl?.getExtension("WEBGL_lose_context")?.loseContext();
  return typeof driver === "string" && /swiftshader|llvmpipe|basic render/i.test(driver);
}

/** The canvas. Nothing outside it depends on the renderer starting. */
export function Stage(props: WorldProps) {
  const [started, setStarted] = useState(false);
  const [preference] = useState((): RendererPreference[] =>
    !props.still && webGlIsEmulated() ? ["canvas"] : ["webgl", "canvas"],
  );

  function start({ renderer }: PixiApplication) {
    // The labels already serve screen readers. On a phone, Pixi would add a button that does nothing.
    if (renderer instanceof WebGLRenderer) renderer.accessibility.destroy();
    setStarted(true);
  }

  return (
    <Canvas autoStart={false} background={PALETTE.sea} preference={preference} antialias onInit={start}>
      {started && <World {...props} />}
    </Canvas>
  );
}
