import { Emitter } from "./Emitter";

/** Animation frames on demand: however many ask, there is one frame, and none unless someone does. */
export class Frames {
  /** Things move first and are painted after, so the canvas and the labels show the same instant. */
  readonly move = new Emitter();
  readonly paint = new Emitter();
  private requested = false;

  readonly request = (): void => {
    if (this.requested) return;
    this.requested = true;
    requestAnimationFrame(() => {
      this.requested = false;
      this.move.emit();
      this.paint.emit();
    });
  };
}
