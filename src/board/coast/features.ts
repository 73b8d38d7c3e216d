import { dashesOf, closed } from "../geometry/outline";
import { plus, times, toward, type Point } from "../geometry/points";
import { jitter, scatter } from "../geometry/scatter";
import { cornersAround, HEX_RADIUS } from "../layout";
import { dot, fill, pathOf, stroke, type Brush } from "./brush";

/** Spots within a hex, the same ones every time that it is painted. */
export const spotsIn = (centre: Point, count: number, radius: number): Point[] =>
  times(count, (spot) =>
    toward(
      centre,
      scatter(centre.x, centre.y, spot) * Math.PI * 2,
      Math.sqrt(scatter(centre.y, centre.x, spot, 1)) * radius,
    ),
  );

export function paintTree(brush: Brush, at: Point): void {
  const size = 5 + scatter(at.x, at.y) * 3.5;
  dot(brush, plus(at, { x: 2, y: 3 }), size, "rgb(28 52 30 / .4)");
  dot(brush, at, size, "#3f6543");
  dot(brush, plus(at, { x: -size * 0.22, y: -size * 0.25 }), size * 0.62, "#527d4e");
  dot(brush, plus(at, { x: -size * 0.35, y: -size * 0.4 }), size * 0.26, "#6c975e");
}

/** Rocks and a dashed edge tell a shoal hex from the harmless shallows along a beach. */
export function paintShoal(brush: Brush, centre: Point): void {
  stroke(
    brush,
    pathOf(dashesOf(closed(cornersAround(centre, 0.93)), 10, 0.45)),
    "rgb(255 248 220 / .6)",
    1.3,
  );
  for (const grain of spotsIn(centre, 22, 30)) dot(brush, grain, 0.9, "rgb(255 244 205 / .65)");
  for (const rock of spotsIn(centre, 3, 23)) {
    const size = 3.4 + jitter(rock.x, rock.y) * 1.4;
    const outline = pathOf([times(6, (n) => toward(rock, n * 1.05, size * (1 + jitter(rock.x, n) * 0.3)))]);
    stroke(brush, outline, "rgb(240 252 250 / .7)", 3.5);
    fill(brush, outline, "#55605f");
    dot(brush, plus(rock, { x: -0.8, y: -0.9 }), size * 0.4, "#8b948d");
  }
}

const PLANK = 7;
const PLANK_TONES = ["#b3854d", "#a67843", "#bf9257"];

export function paintDock(brush: Brush, centre: Point): void {
  const staging = pathOf([cornersAround(centre, 0.97)]);
  fill(brush, pathOf([cornersAround(plus(centre, { x: 2, y: 4 }))]), "rgb(3 20 31 / .35)");
  fill(brush, staging, "#4b2f16");
  brush.save();
  brush.clip(staging);
  for (let y = -HEX_RADIUS; y < HEX_RADIUS; y += PLANK) {
    brush.fillStyle = PLANK_TONES[Math.floor(scatter(centre.x, centre.y, y) * PLANK_TONES.length)] ?? "";
    brush.fillRect(centre.x - HEX_RADIUS, centre.y + y, HEX_RADIUS * 2, PLANK - 0.8);
  }
  brush.restore();
  stroke(brush, staging, "#4b2f16", 2);
  for (const pile of cornersAround(centre, 0.84)) {
    dot(brush, pile, 3.2, "#2c1a0d");
    dot(brush, pile, 2, "#d9b172");
  }
}
