/** A flat-top hex in axial coordinates. */
export type Hex = readonly [q: number, r: number];

export const ORIGIN: Hex = [0, 0];

/** Clockwise from north. */
export const FACINGS = ["N", "NE", "SE", "S", "SW", "NW"] as const;
export type Facing = (typeof FACINGS)[number];

export interface Pose {
  at: Hex;
  facing: Facing;
}

/** Its place in `FACINGS`. The helm search asks this more than anything else, and a switch is the quickest way. */
export function faceOf(facing: Facing): number {
  switch (facing) {
    case "N":
      return 0;
    case "NE":
      return 1;
    case "SE":
      return 2;
    case "S":
      return 3;
    case "SW":
      return 4;
    case "NW":
      return 5;
  }
}

/** One hex on each facing. */
export const STEPS = { q: [0, 1, 1, 0, -1, -1], r: [-1, -1, 0, 1, 1, 0] };

export function ahead(from: Hex, facing: Facing, hexes = 1): Hex {
  const face = faceOf(facing);
  // A plain product can be -0, after which the JavaScript engine would keep every hex as a pair of fractions.
  return [from[0] + Math.imul(STEPS.q[face] ?? 0, hexes), from[1] + Math.imul(STEPS.r[face] ?? 0, hexes)];
}

/** Positive faces turn to starboard, negative to port. */
export const turned = (facing: Facing, faces: number): Facing =>
  FACINGS[(faceOf(facing) + (faces % 6) + 6) % 6] ?? facing;

export function distance(a: Hex, b: Hex): number {
  const q = b[0] - a[0];
  const r = b[1] - a[1];
  return Math.max(Math.abs(q), Math.abs(r), Math.abs(q + r));
}

export const sameHex = (a: Hex, b: Hex): boolean => a[0] === b[0] && a[1] === b[1];

export const hexKey = ([q, r]: Hex): string => `${q},${r}`;

/** Wider than any map. */
const SPAN = 2 ** 15;

/** As `hexKey`, where a number is quicker to look up than a name. */
export const offsetKey = (q: number, r: number): number => Math.imul(q, SPAN) + r;

/** The least of each coordinate, and the greatest. */
export function cornersOf(hexes: readonly Hex[]): [least: Hex, most: Hex] {
  const corner = (pick: (a: number, b: number) => number) =>
    hexes.reduce((far, hex): Hex => [pick(far[0], hex[0]), pick(far[1], hex[1])], hexes[0] ?? ORIGIN);
  return [corner(Math.min), corner(Math.max)];
}

export function hexesWithin([q, r]: Hex, radius: number): Hex[] {
  const hexes: Hex[] = [];
  for (let dq = -radius; dq <= radius; dq++) {
    for (let dr = Math.max(-radius, -dq - radius); dr <= Math.min(radius, radius - dq); dr++) {
      hexes.push([q + dq, r + dr]);
    }
  }
  return hexes;
}

/** The facing that points most nearly from one hex to another. */
export function bearing(from: Hex, to: Hex): Facing {
  const q = to[0] - from[0];
  const r = to[1] - from[1];
  const clockwiseFromNorth = Math.atan2(1.5 * q, -Math.sqrt(3) * (r + q / 2));
  return turned("N", Math.round(clockwiseFromNorth / (Math.PI / 3)));
}
