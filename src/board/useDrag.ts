import { useRef, type DOMAttributes, type PointerEvent } from "react";
import type { Camera } from "./camera/Camera";
import { HEX_STEP, hexAt } from "./layout";
import { pickedAt, shipPickedAt } from "./picking";
import type { Picture } from "./reel/Projector";
import type { BoardProps, Drag, Grip } from "./scene";

/** Offers each press to `onGrab` before the camera hears of it, and follows the drag that it gives back. */
export function useDrag(
  camera: Camera,
  picture: Picture,
  onGrab: BoardProps["onGrab"],
): DOMAttributes<HTMLElement> {
  const drag = useRef<Drag | null>(null);

  function gripAt(event: PointerEvent): Grip {
    const point = camera.seaUnder(event);
    return { hex: hexAt(point), x: point.x / HEX_STEP, y: point.y / HEX_STEP };
  }

  return {
    onPointerDownCapture(event) {
      if (!onGrab || event.button !== 0 || !event.isPrimary) return;
      const point = camera.seaUnder(event);
      const plate = event.target instanceof Element ? event.target.closest("[data-ship]") : null;
      const ship =
        plate?.getAttribute("data-ship") ??
        shipPickedAt(point, pickedAt(point, picture), picture.vessels, null);
      drag.current = onGrab(gripAt(event), ship);
      if (!drag.current) return;
      event.stopPropagation();
      event.currentTarget.setPointerCapture(event.pointerId);
    },
    onPointerMove(event) {
      if (event.isPrimary) drag.current?.move(gripAt(event));
    },
    onLostPointerCapture({ target, currentTarget }) {
      if (target !== currentTarget) return;
      drag.current?.end();
      drag.current = null;
    },
  };
}
