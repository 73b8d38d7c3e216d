import { expect, it } from "vitest";
import { holds, sharedArea } from "../../src/board/geometry/boxes";
import { around, placer, type Request } from "../../src/board/labels/placement";
import { keptWithin } from "../../src/board/labels/PlotPins";

const clearing = { x: 0, y: 0, width: 1000, height: 800 };
const size = { width: 140, height: 36 };
const plateAt = (x: number, y: number): Request => ({
  anchor: { x, y },
  size,
  offsets: around({ width: 80, height: 80 }, size),
});

it("a plate goes below its ship when there is room", () => {
  expect(placer([], clearing)(plateAt(500, 400))?.offset).toEqual({ x: 0, y: 58 });
});

it("plates of ships side by side keep apart", () => {
  const place = placer([], clearing);
  const [first, second] = [place(plateAt(500, 400)), place(plateAt(560, 400))];
  expect(first && second && sharedArea(first.box, second.box)).toBe(0);
});

it("a plate keeps out from under a panel", () => {
  const placement = placer([], clearing)(plateAt(500, 780));
  expect(placement && holds(clearing, { x: placement.box.x, y: placement.box.y + size.height })).toBe(true);
});

it("only an optional plate gives way in a crowd", () => {
  const place = placer([{ box: clearing, weight: 1 }], clearing);
  expect(place({ ...plateAt(500, 400), optional: true })).toBeNull();
  expect(place(plateAt(500, 400))).not.toBeNull();
});

it("facing buttons that would fall off a small map move back on together", () => {
  const facings = [
    { facing: "S" as const, at: { x: 500, y: 830 }, current: true },
    { facing: "SE" as const, at: { x: 540, y: 805 }, current: false },
  ];
  expect(keptWithin(clearing, { size: 40, steps: [], facings }).facings.map(({ at }) => at)).toEqual([
    { x: 500, y: 780 },
    { x: 540, y: 755 },
  ]);
});
