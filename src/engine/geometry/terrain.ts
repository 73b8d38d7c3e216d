import type { Zone } from "../schema/terrain";
import { perObject } from "../memo";
import { Grounds } from "./grounds";
import type { Hex } from "./hex";
import { alongLine, lineCrosses } from "./lines";

export const GROUNDS = ["shoal", "dock", "land"] as const;
export type Ground = (typeof GROUNDS)[number];

/** Never changed in place, so battles share it and its index is built once. */
export type Terrain = Readonly<Record<Ground, readonly Hex[]> & { zones?: readonly Zone[] }>;
export type { Zone };

export const OPEN_SEA: Terrain = { land: [], shoal: [], dock: [] };

const isOpenSea = ({ land, shoal, dock }: Terrain) => land.length + shoal.length + dock.length === 0;

/** Zones come and go in a battle, and the same ground stays under them. */
const byLand = new WeakMap<readonly Hex[], Grounds>();

const groundsOf = perObject((terrain: Terrain) => {
  const lists = GROUNDS.map((ground) => terrain[ground]);
  const known = byLand.get(terrain.land);
  const grounds = known?.lists.every((list, index) => list === lists[index]) ? known : new Grounds(lists);
  byLand.set(terrain.land, grounds);
  return grounds;
});

const NUMBERED = [undefined, ...GROUNDS];

export const groundAt = (terrain: Terrain, hex: Hex): Ground | undefined =>
  NUMBERED[groundsOf(terrain).at(hex[0], hex[1])];

/** No ground of any kind lies this near to a hex. */
export const isOpenWater = (terrain: Terrain, from: Hex, hexes: number): boolean =>
  isOpenSea(terrain) || groundsOf(terrain).offing(from) > hexes;

const SHALLOWEST_DEEP_CLASS = 2;

/** The ground that keeps a ship of this class out of a hex, if any. */
export function obstacleAt(terrain: Terrain, hex: Hex, shipClass: number): Ground | undefined {
  const ground = groundAt(terrain, hex);
  return ground === "shoal" && shipClass < SHALLOWEST_DEEP_CLASS ? undefined : ground;
}

function landIn(terrain: Terrain): (q: number, r: number) => boolean {
  const grounds = groundsOf(terrain);
  return (q, r) => NUMBERED[grounds.at(q, r)] === "land";
}

export const landBetween = (terrain: Terrain, from: Hex, to: Hex): boolean =>
  terrain.land.length > 0 && lineCrosses(from, to, landIn(terrain));

/** The same, but the land that either end stands on doesn't count, as far along the line as the first water. */
export function otherLandBetween(terrain: Terrain, from: Hex, to: Hex): boolean {
  if (terrain.land.length === 0) return false;
  const isLand = landIn(terrain);
  if (!isLand(from[0], from[1]) && !isLand(to[0], to[1])) return lineCrosses(from, to, isLand);
  const overLand = alongLine(from, to, isLand);
  return overLand.slice(overLand.indexOf(false), overLand.lastIndexOf(false)).includes(true);
}
