// Which zones lie where. One of a kind that the battle's rules lack does nothing.
import { gather } from "../../common/lists";
import type { Battle } from "../battle";
import { perObject, type Key } from "../memo";
import { compiled } from "../packs/compiled";
import type { ZoneKind } from "../packs/pack";
import { cornersOf, offsetKey, sameHex, type Hex } from "./hex";
import { rangeBetween, type Spot } from "./levels";
import { lineCrosses } from "./lines";
import type { Zone } from "./terrain";

type Waters = Pick<Battle, "rules" | "terrain">;

/** A zone's hexes by `offsetKey`, and the least and greatest of each coordinate. */
class ZoneIndex {
  private readonly keys: Set<number>;
  readonly least: Hex;
  readonly most: Hex;

  constructor(hexes: readonly Hex[]) {
    this.keys = new Set(hexes.map(([q, r]) => offsetKey(q, r)));
    [this.least, this.most] = cornersOf(hexes);
  }

  readonly has = (q: number, r: number): boolean =>
    q >= this.least[0] && q <= this.most[0] && this.keys.has(offsetKey(q, r));
}

const indexOf = perObject(({ hexes }: Zone) => new ZoneIndex(hexes));

export const isInZone = (zone: Zone, hex: Hex): boolean =>
  !!zone.everywhere || indexOf(zone).has(hex[0], hex[1]);

/** A helmsman asks this of every move, and most lines pass nowhere near. */
function crosses(zone: Zone, from: Hex, to: Hex): boolean {
  if (zone.everywhere) return true;
  const { least, most, has } = indexOf(zone);
  const spans = (axis: 0 | 1) =>
    Math.min(from[axis], to[axis]) <= most[axis] && Math.max(from[axis], to[axis]) >= least[axis];
  return spans(0) && spans(1) && lineCrosses(from, to, has);
}

export interface KnownZone {
  zone: Zone;
  kind: ZoneKind;
}

const NO_ZONES: readonly KnownZone[] = [];

const knownUnder = perObject((rules: Waters["rules"]) =>
  perObject((zones: readonly Zone[]) => {
    const afloat = gather(zones, (zone) => {
      const kind = compiled(rules).zones.find(zone.kind);
      return kind ? [{ zone, kind }] : [];
    });
    return { afloat, aloft: afloat.filter(({ kind }) => kind.aloft) };
  }),
);

/** Those that affect a ship at this level. */
export function zonesOn({ rules, terrain: { zones } }: Waters, level: number): readonly KnownZone[] {
  if (!zones) return NO_ZONES;
  const known = knownUnder(rules)(zones);
  return level > 0 ? known.aloft : known.afloat;
}

export const zonesAt = (waters: Waters, { at, level }: Spot): KnownZone[] =>
  zonesOn(waters, level).filter(({ zone }) => isInZone(zone, at));

function kindsOf(zones: KnownZone[]): ZoneKind[] {
  const kinds = zones.map(({ kind }) => kind);
  return kinds.length > 1 ? [...new Set(kinds)] : kinds;
}

/** Two zones of one kind that overlap count once. */
export const zoneKindsAt = (waters: Waters, spot: Spot): ZoneKind[] => kindsOf(zonesAt(waters, spot));

export const keyOfKinds = (kinds: readonly ZoneKind[], start: Key): Key =>
  kinds.reduce((key, { id }) => key.and(id), start.and(kinds.length));

/** The kinds of zone whose hexes a track enters. Its first place is where she starts. */
export function zoneKindsEntered(waters: Waters, track: readonly { at: Hex }[], level: number): ZoneKind[] {
  if (!waters.terrain.zones) return [];
  const entered = track.filter(({ at }, index) => index > 0 && !sameHex(at, track[index - 1]?.at ?? at));
  return kindsOf(zonesOn(waters, level).filter(({ zone }) => entered.some(({ at }) => isInZone(zone, at))));
}

/** How many hexes someone sees through a kind of zone. */
export type Eyesight = (kind: ZoneKind) => number;

const USUAL_EYESIGHT: Eyesight = ({ sight = Infinity }) => sight;

/** The kind of zone that hides one place from another, if any does. */
export function veilBetween(
  waters: Waters,
  from: Spot,
  to: Spot,
  sightIn = USUAL_EYESIGHT,
): ZoneKind | undefined {
  if (!waters.terrain.zones) return undefined;
  const range = rangeBetween(from, to);
  for (const { zone, kind } of zonesOn(waters, Math.min(from.level, to.level)))
    if (range > sightIn(kind) && crosses(zone, from.at, to.at)) return kind;
  return undefined;
}
