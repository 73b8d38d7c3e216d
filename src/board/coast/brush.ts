import type { Point } from "../geometry/points";

export type Brush = CanvasRenderingContext2D;

export function pathOf(rings: readonly Point[][]): Path2D {
  const path = new Path2D();
  for (const ring of rings) {
    ring.forEach(({ x, y }, index) => {
      if (index === 0) path.moveTo(x, y);
      else path.lineTo(x, y);
    });
    path.closePath();
  }
  return path;
}

export function fill(brush: Brush, path: Path2D, colour: string): void {
  brush.fillStyle = colour;
  brush.fill(path, "evenodd");
}

export function stroke(brush: Brush, path: Path2D, colour: string, width: number): void {
  brush.strokeStyle = colour;
  brush.lineWidth = width;
  brush.stroke(path);
}

export function dot(brush: Brush, { x, y }: Point, radius: number, colour: string): void {
  brush.fillStyle = colour;
  brush.beginPath();
  brush.arc(x, y, radius, 0, Math.PI * 2);
  brush.fill();
}
