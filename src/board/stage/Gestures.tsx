import { useApplication } from "@pixi/react";
import type { Viewport } from "pixi-viewport";
import { FederatedPointerEvent, type FederatedEvent } from "pixi.js";
import { useLayoutEffect, useRef, type ReactNode } from "react";
import type { Camera } from "../camera/Camera";
import { ZOOM } from "../camera/framing";
import type { Size } from "../geometry/boxes";
import type { Point } from "../geometry/points";

interface GesturesProps {
  camera: Camera;
  size: Size;
  canDrag: boolean;
  onTap: (sea: Point) => void;
  children: ReactNode;
}

const ENDLESS = { contains: () => true };
/** A press that wanders less than this many pixels is still a click. A finger wanders more than a mouse. */
const SLOP = matchMedia("(pointer: coarse)").matches ? 12 : 7;

/** Shows its children through the camera, and lets a drag, a pinch or the wheel move that camera. */
export function Gestures({ camera, size, canDrag, onTap, children }: GesturesProps) {
  const { events } = useApplication().app.renderer;
  const ref = useRef<Viewport>(null);

  useLayoutEffect(() => {
    const viewport = ref.current;
    if (!viewport) return;
    const follow = () => {
      viewport.position.copyFrom(camera.view);
      viewport.scale.set(camera.view.scale);
    };
    const lead = () => {
      camera.moveByHand({ x: viewport.x, y: viewport.y, scale: viewport.scale.x });
    };
    follow();
    viewport.forceHitArea = ENDLESS;
    viewport.interactiveChildren = false;
    viewport.drag({ wheel: false }).pinch().wheel().clampZoom({ minScale: ZOOM.least, maxScale: ZOOM.most });
    viewport.on("moved", lead);
    const unsubscribe = camera.changed.subscribe(follow);
    return () => {
      unsubscribe();
      viewport.off("moved", lead);
    };
  }, [camera]);

  useLayoutEffect(() => {
    const viewport = ref.current;
    const tap = ({ event, world }: { event: FederatedEvent; world: Point }) => {
      if (event instanceof FederatedPointerEvent && event.button === 0) onTap(world);
    };
    viewport?.on("clicked", tap);
    return () => {
      viewport?.off("clicked", tap);
    };
  }, [onTap]);

  useLayoutEffect(() => {
    ref.current?.plugins[canDrag ? "resume" : "pause"]("drag");
  }, [canDrag]);

  return (
    <pixiViewport
      ref={ref}
      events={events}
      screenWidth={size.width}
      screenHeight={size.height}
      threshold={SLOP}
      passiveWheel={false}
      allowPreserveDragOutside
      noTicker
    >
      {children}
    </pixiViewport>
  );
}
