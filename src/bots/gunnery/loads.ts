// What it gains to load a battery with a kind of shot that has to be loaded.
import { bestBy, sumOf } from "../../common/lists";
import {
  ahead,
  estimateBroadside,
  estimateVolley,
  npcGuns,
  rangeBetween,
  stateOf,
  supposed,
  takesShot,
  withOwnGuns,
  type Battery,
  type Share,
  type Ship,
  type ShotKind,
} from "../../engine";
import { isIncendiary, isPlain, lockerOf, mayPayWith } from "./kinds";
import { hullOf, KINDLING, salvoOf, type Allotment, type Gunnery, type Mark } from "./shots";

export interface Load {
  shot: ShotKind;
  gain: number;
}

/** With that shot in those of the guns that take it and hold no other. */
export function loadedWith(ship: Ship, shares: readonly Share[], shot: ShotKind): Ship {
  const loaded = withOwnGuns(ship);
  for (const { battery } of shares)
    if (takesShot(ship, battery, shot) && stateOf(ship, battery).loaded === 0)
      Object.assign(stateOf(loaded, battery), { shot: shot.id, loaded: battery.guns });
  return loaded;
}

function harmWith(
  { battle, ship }: Gunnery,
  { shares, broadside }: Pick<Allotment, "shares" | "broadside">,
  mark: Mark,
  shot?: ShotKind,
): number {
  const shooter = shot ? loadedWith(ship, shares, shot) : ship;
  const rolls =
    broadside && (mark.aim ?? "sails") === "sails"
      ? estimateBroadside(battle, shooter, shares, mark.victim, broadside)
      : estimateVolley(battle, shooter, shares, mark.victim);
  return salvoOf(mark, rolls, shot, broadside ? "broadside" : "gun")?.harm ?? 0;
}

/** The built-in rules' only such shot is for starting fires, and a wet hull resists it. */
export const mayPayAt = ({ battle, ship }: Gunnery, mark: Mark): boolean =>
  mark.kindles || !isPlain(battle, ship, mark.target);

function gainIn(gunnery: Gunnery, salvo: Allotment, shot: ShotKind): number {
  const { battle, ship, marks } = gunnery;
  const { mark, harm } = salvo;
  if (isPlain(battle, ship, mark.target)) return mark.kindles ? harm * KINDLING : 0;
  // It may be worth firing at another part of her.
  const others = isIncendiary(shot) ? [] : marks(mark.target);
  return Math.max(...[mark, ...others].map((each) => harmWith(gunnery, salvo, each, shot))) - harm;
}

function bestLoad({ battle, ship }: Gunnery, battery: Battery, gainOf: (shot: ShotKind) => number) {
  const kinds = lockerOf(battle.rules).toLoad.filter((shot) => takesShot(ship, battery, shot));
  const best = bestBy(
    kinds.map((shot): Load => ({ shot, gain: gainOf(shot) })),
    ({ gain }) => gain,
  );
  return best && best.gain > LEAST_GAIN ? best : undefined;
}

/** Less than this is the rounding of two sums that are the same. */
const LEAST_GAIN = 1e-6;

/** For a battery that is about to fire these salvos. */
export const loadFor = (gunnery: Gunnery, battery: Battery, salvos: readonly Allotment[]): Load | undefined =>
  bestLoad(gunnery, battery, (shot) =>
    sumOf(salvos, (salvo) => {
      const guns = salvo.shares.find((share) => share.battery === battery)?.guns ?? 0;
      return guns && (gainIn(gunnery, salvo, shot) * guns) / sumOf(salvo.shares, (share) => share.guns);
    }),
  );

/** For one that has nothing to fire at yet, supposing that it comes within a range increment of the nearest enemy. */
export function loadAgainstNeed(gunnery: Gunnery, battery: Battery): Load | undefined {
  const { battle, ship, targets } = gunnery;
  const [nearest] = targets;
  if (!nearest || isPlain(battle, ship, nearest)) return undefined;
  const hexes = Math.min(battery.range, rangeBetween(ship, nearest));
  const mark = hullOf(battle, supposed(nearest, { at: ahead(ship.at, ship.facing, hexes) }), 1);
  const salvo = { shares: [{ battery, guns: npcGuns(ship, battery) }], broadside: undefined };
  const usual = Math.max(
    ...lockerOf(battle.rules)
      .ready.filter((shot) => mayPayWith(gunnery, mark, shot))
      .map((shot) => salvoOf(mark, estimateVolley(battle, ship, salvo.shares, mark.victim, shot))?.harm ?? 0),
  );
  return bestLoad(gunnery, battery, (shot) => harmWith(gunnery, salvo, mark, shot) - usual);
}
