// Where a target lies, as the two small numbers that the odds of a volley depend on.
import { ARCS, FACINGS, inArc, incrementsOf, Memo, ORIGIN, rangeSteps, turned, type Design, type Hex } from "../../engine";

export const ARC_SETS = 2 ** ARCS.length;

function arcsHolding(face: number, offset: Hex): number {
  const pose = { at: ORIGIN, facing: turned("N", face) };
  return ARCS.reduce((bits, arc) => bits * 2 + Number(inArc(pose, offset, arc)), 0);
}

/** `arcsHolding` for every facing and every offset up to this far, filled in as it is asked for. */
const REACH = 40;
const SPAN = 2 * REACH + 1;
const arcSets = new Uint8Array(FACINGS.length * SPAN * SPAN);

/** One bit for each arc that holds a hex so many hexes off. */
export function arcSetOf(face: number, q: number, r: number, hexes: number): number {
  if (hexes > REACH) return arcsHolding(face, [q, r]);
  return (arcSets[(face * SPAN + q + REACH) * SPAN + r + REACH] ||= arcsHolding(face, [q, r]));
}

interface Armament {
  /** The same for designs that are alike, as are those which a worker is sent with each batch. */
  serial: number;
  /** By range, as far as any gun reaches. Ranges in one band are in the same increment of every battery. */
  bands: Uint16Array;
}

let serials = 0;
const byContents = new Memo<Armament>(200);
const byIdentity = new WeakMap<Design, Armament>();

function surveyed({ batteries }: Design): Armament {
  const reach = Math.max(0, ...batteries.map((battery) => battery.range * incrementsOf(battery)));
  const bands = new Uint16Array(reach + 1);
  for (let range = 1; range <= reach; range++) {
    const lengthens = batteries.some((battery) => rangeSteps(battery, range) > rangeSteps(battery, range - 1));
    bands[range] = (bands[range - 1] ?? 0) + Number(lengthens);
  }
  return { serial: ++serials, bands };
}

export function armamentOf(design: Design): Armament {
  const known = byIdentity.get(design);
  if (known) return known;
  const armament = byContents.get(JSON.stringify(design), () => surveyed(design));
  byIdentity.set(design, armament);
  return armament;
}
