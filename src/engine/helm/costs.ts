// What it costs a ship to enter a hex.
import type { Battle } from "../battle";
import { distance, faceOf, FACINGS, offsetKey, type Facing, type Hex } from "../geometry/hex";
import { keyOfKinds, zoneKindsAt, zonesOn, type KnownZone } from "../geometry/zones";
import { LIMITS } from "../limits";
import { Memo } from "../memo";
import { moving } from "../modifiers/occasion";
import { adjusted, mayBeModified, modifiersOn } from "../modifiers/query";
import { holds } from "../modifiers/when";
import type { Ship } from "../ships/ship";
import { rigOf } from "../ships/speed";
import type { Handling } from "./handling";

export const usualCost = (facing: Facing, upwind: Facing | undefined): number => (facing === upwind ? 2 : 1);

/** More than any ship has to spend. */
const DEAREST = LIMITS.boostedSpeed + 1;

/** By face, in a hex or in none. Nothing, if no modifier could change them. */
function costsAt(battle: Battle, ship: Ship, oars: boolean, upwind: Facing | undefined, at: Hex | null) {
  const occasion = moving(oars, rigOf(ship));
  occasion.at = at;
  occasion.regardless = true;
  const possible = modifiersOn(battle, ship, "hexCost", occasion);
  if (possible.length === 0) return undefined;
  const rig = rigOf(ship);
  const heading = moving(oars, rig);
  return FACINGS.map((facing) => {
    rig.facing = facing;
    const modifiers = possible.filter(({ when }) => holds(when, battle, ship, heading));
    if (modifiers.some(({ forbid }) => forbid)) return Infinity;
    return Math.max(1, Math.min(DEAREST, adjusted(usualCost(facing, upwind), modifiers)));
  });
}

export const costsByFace = (battle: Battle, ship: Ship, oars: boolean, upwind?: Facing): Handling["costs"] =>
  mayBeModified(battle, ship, "hexCost") ? costsAt(battle, ship, oars, upwind, null) : undefined;

export function costsInZones(
  battle: Battle,
  ship: Ship,
  oars: boolean,
  upwind: Facing | undefined,
  speed: number,
): Handling["costAt"] {
  if (!battle.terrain.zones) return undefined;
  const isInTheWay = ({ zone, kind }: KnownZone) =>
    kind.modifiers.some(({ on }) => on === "hexCost") &&
    (zone.everywhere || zone.hexes.some((hex) => distance(ship.at, hex) <= speed));
  if (!zonesOn(battle, ship.level).some(isInTheWay)) return undefined;
  // Hexes that lie in the same kinds of zone cost the same.
  const byKinds = new Memo<number[]>(Infinity);
  const byHex = new Memo<number[]>(Infinity);
  const costsIn = (at: Hex) =>
    byKinds.get(
      keyOfKinds(zoneKindsAt(battle, { at, level: ship.level }), byKinds.keyOf("kinds")),
      () => costsAt(battle, ship, oars, upwind, at) ?? [],
    );
  return (at, facing) =>
    byHex.get(offsetKey(at[0], at[1]), () => costsIn(at))[faceOf(facing)] ?? usualCost(facing, upwind);
}
