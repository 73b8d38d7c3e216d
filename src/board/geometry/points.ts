export { clamp } from "../../common/numbers";

export interface Point {
  x: number;
  y: number;
}

export const ORIGIN: Point = { x: 0, y: 0 };

export const plus = (a: Point, b: Point): Point => ({ x: a.x + b.x, y: a.y + b.y });

export const minus = (a: Point, b: Point): Point => ({ x: a.x - b.x, y: a.y - b.y });

export const gap = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);

export const mix = (from: number, to: number, share: number): number => from + (to - from) * share;

export const between = (a: Point, b: Point, share: number): Point => ({
  x: mix(a.x, b.x, share),
  y: mix(a.y, b.y, share),
});

/** Headings are radians clockwise from north, throughout the board. */
export const toward = (from: Point, heading: number, length: number): Point => ({
  x: from.x + Math.sin(heading) * length,
  y: from.y - Math.cos(heading) * length,
});

export const headingTo = (from: Point, to: Point): number => Math.atan2(to.x - from.x, from.y - to.y);

/** The shorter way round from one heading to another; positive is to starboard. */
export const swing = (from: number, to: number): number =>
  Math.atan2(Math.sin(to - from), Math.cos(to - from));

export const rotated = ({ x, y }: Point, angle: number): Point => ({
  x: x * Math.cos(angle) - y * Math.sin(angle),
  y: x * Math.sin(angle) + y * Math.cos(angle),
});

/** Each item with the one that follows it. */
export function pairs<T>(items: readonly T[]): [T, T][] {
  return items.flatMap((item, index): [T, T][] => {
    const next = items[index + 1];
    return next === undefined ? [] : [[item, next]];
  });
}

export const times = <T>(count: number, make: (index: number) => T): T[] =>
  Array.from({ length: count }, (_, index) => make(index));
