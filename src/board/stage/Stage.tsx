import "./elements";
import { Application } from "@pixi/react";
import {
  WebGLRenderer,
  type Application as PixiApplication,
  type ApplicationOptions,
  type RendererPreference,
} from "pixi.js";
import { useEffect, useEffectEvent, useState, type ComponentType, type PropsWithChildren } from "react";
import { PALETTE } from "../palette";
import { watchContext } from "./contextLoss";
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

interface SurfaceProps extends WorldProps {
  webGl: boolean;
  onWebGlGone: () => void;
}

function Surface({ webGl, onWebGlGone, ...world }: SurfaceProps) {
  const [canvas, setCanvas] = useState<HTMLCanvasElement>();
  const [preference] = useState((): RendererPreference[] => (webGl ? ["webgl", "canvas"] : ["canvas"]));
  const onGone = useEffectEvent(onWebGlGone);
  const { request } = world.studio.frames;
  useEffect(
    () => canvas && watchContext(canvas, { onRestored: request, onGone: () => onGone() }),
    [canvas, request],
  );

  function start({ renderer }: PixiApplication) {
    // The labels already serve screen readers. On a phone, Pixi would add a button that does nothing.
    if (renderer instanceof WebGLRenderer) renderer.accessibility.destroy();
    setCanvas(renderer.canvas);
  }

  return (
    <Canvas autoStart={false} background={PALETTE.sea} preference={preference} antialias onInit={start}>
      {canvas && <World {...world} />}
    </Canvas>
  );
}

/** The canvas. Nothing outside it depends on the renderer starting. If WebGL is lost for good, a plain one takes over. */
export function Stage(props: WorldProps) {
  const [webGl, setWebGl] = useState(() => props.still || !webGlIsEmulated());
  return <Surface key={String(webGl)} {...props} webGl={webGl} onWebGlGone={() => setWebGl(false)} />;
}
