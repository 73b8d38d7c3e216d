// Where a target lies, as one small number: her distance, and which arcs hold her.
import { ARCS, distance, FACINGS, inArc, ORIGIN, turned, type Arc, type Hex } from "../../engine";

/** The helm takes no account of gunfire from farther off than this. */
export const FARTHEST = 40;
/** She lies in none, in one, or on the border between two. */
export const ARC_SETS = 1 + 2 * ARCS.length;
const CLOCKWISE: readonly Arc[] = ["bow", "starboard", "stern", "port"];
/** Any sighting is less than this. The last is for all that is out of sight. */
export const SIGHTINGS = (FARTHEST + 1) * ARC_SETS + 1;
export const OUT_OF_SIGHT = SIGHTINGS - 1;

function sighted(face: number, offset: Hex): number {
  const pose = { at: ORIGIN, facing: turned("N", face) };
  const hexes = distance(ORIGIN, offset);
  const holds = CLOCKWISE.map((arc) => inArc(pose, offset, arc));
  const first = holds.findIndex((held, index) => held && !holds.at(index - 1));
  const arcs = first < 0 ? 0 : 2 * first + holds.filter(Boolean).length;
  return hexes > FARTHEST ? OUT_OF_SIGHT : hexes * ARC_SETS + arcs;
}

const SPAN = 2 * FARTHEST + 1;
/** How many ways there are for her to head and for a target in sight to lie, and a number for each. */
export const OFFSETS = FACINGS.length * SPAN * SPAN;
const offsetNumber = (face: number, q: number, r: number): number =>
  (face * SPAN + q + FARTHEST) * SPAN + r + FARTHEST;

/** Filled in as it is asked for. */
const sightings = new Uint16Array(OFFSETS);

export function sightingOf(face: number, q: number, r: number): number {
  if (Math.abs(q) > FARTHEST || Math.abs(r) > FARTHEST) return OUT_OF_SIGHT;
  return (sightings[offsetNumber(face, q, r)] ||= sighted(face, [q, r]));
}

const fromHerBow = new Uint16Array(OFFSETS);

function turnedToNorth(face: number, q: number, r: number): number {
  return face === 0 ? offsetNumber(0, q, r) : turnedToNorth(face - 1, q + r, 0 - q);
}

/** A number under `OFFSETS / 6` that is the same for an offset and a heading that are turned together. */
export const offsetFromBow = (face: number, q: number, r: number): number =>
  (fromHerBow[offsetNumber(face, q, r)] ||= turnedToNorth(face, q, r));
