// What zones, and rules that turn on her heading, make of a move, apart from what they do to the gunfire.
import { bestBy, sumOf } from "../../common/lists";
import {
  ahead,
  anyOccasion,
  distance,
  faceOf,
  FACINGS,
  featuresOf,
  handlingOf,
  isInZone,
  isMadeFast,
  keyOfKinds,
  Memo,
  modifiersOn,
  navigableChart,
  offsetKey,
  perObject,
  supposed,
  turned,
  usualCost,
  windAt,
  zoneKindsAt,
  zoneKindsEntered,
  zonesAt,
  zonesOn,
  type Hex,
  type Pose,
  type Terrain,
  type ZoneKind,
} from "../../engine";
import { dependsOnPose, isOfGunnery } from "../gunnery/circumstances";
import type { Situation } from "../situation";
import { HANDLING, OF_HANDLING } from "../standing";
import { worthOfTrigger, worthOfZone } from "../worth";
import { hexOf, poseIn, type MoveEnd } from "./moveEnd";

/** As shares of the stakes: a zone that costs more is steered round as land is, and what it costs to be held fast. */
const SHUNNED = 0.15;
const HELD_FAST = 1;
/** The most that more speed counts for, as a share of what she usually makes. */
const FASTER = 0.5;

/** The hexes of a move. One that is given no path is straight ahead. */
function trackOf(start: Pose, moveEnd: MoveEnd): { at: Hex }[] {
  let { at, facing } = start;
  const track = [{ at }];
  for (const order of moveEnd.path || "F".repeat(distance(at, hexOf(moveEnd))))
    if (order === "F") track.push({ at: (at = ahead(at, facing)) });
    else facing = turned(facing, order === "S" ? 1 : -1);
  return track;
}

/** As shares of the stakes. */
interface ZoneWorth {
  entering: number;
  lying: number;
}

function worthOfKind(situation: Situation, kind: ZoneKind): ZoneWorth {
  const { ship, stakes } = situation;
  const modifiers = kind.modifiers.filter((each) => !isOfGunnery(each) && !OF_HANDLING.includes(each.on));
  return {
    entering: worthOfTrigger(situation, { ship }, kind.onEnter) / stakes,
    lying: worthOfZone(situation, ship, { ...kind, modifiers }) / stakes,
  };
}

const onlyHides = ({ modifiers, onEnter, eachRound, drift }: ZoneKind) =>
  modifiers.length === 0 && !(onEnter ?? eachRound ?? drift);

/** What the zones make of ending a move in one hex. */
interface Aftermath {
  /** Where the drift leaves her as the next round starts. */
  at: Hex;
  /** For lying there, and for the zones that she drifts into. */
  worth: number;
}

const steeredBy = perObject<Terrain, Memo<Terrain>>(() => new Memo(20));

export class Waters {
  private readonly kinds = new Map<ZoneKind, ZoneWorth>();
  private readonly headways = new Memo<number>(Infinity);
  private readonly lying = new Memo<ZoneKind[]>(Infinity);
  private readonly aftermaths = new Memo<Aftermath>(Infinity);
  private readonly gathersWay: boolean;
  /** It matters which zones she passes through. */
  private readonly mindsTheWay: boolean;

  /** `way` is what the whole of her next move is worth, as a share of the stakes. */
  constructor(
    private readonly situation: Situation,
    private readonly way: number,
  ) {
    this.gathersWay = gathersWay(situation);
    for (const { kind } of zonesOn(situation.battle, situation.ship.level))
      if (!this.kinds.has(kind) && !onlyHides(kind)) this.kinds.set(kind, worthOfKind(situation, kind));
    this.mindsTheWay = [...this.kinds.values()].some(({ entering }) => entering !== 0);
  }

  /** The most that `worthOf` can be. Drift may take her into a zone a second time. */
  get most(): number {
    const best = ({ entering, lying }: ZoneWorth) => 2 * Math.max(0, entering) + Math.max(0, lying);
    return this.way * FASTER + sumOf([...this.kinds.values()], best);
  }

  /** The chart with the zones that she would go round drawn as land. One that she is in she has to sail out of. */
  get terrain(): Terrain {
    const { battle, ship } = this.situation;
    const terrain = navigableChart(battle);
    const shunned = zonesOn(battle, ship.level).filter(
      ({ zone, kind }) => !isInZone(zone, ship.at) && this.isShunned(kind),
    );
    if (shunned.length === 0) return terrain;
    return steeredBy(terrain).get(shunned.map(({ zone }) => terrain.zones?.indexOf(zone)).join(), () => ({
      ...terrain,
      land: terrain.land.concat(...shunned.map(({ zone }) => zone.hexes)),
    }));
  }

  /** As a share of the stakes. */
  worthOf(moveEnd: MoveEnd): number {
    const { ship } = this.situation;
    const hexes = this.gathersWay ? moveEnd.hexes : ship.way;
    if (this.kinds.size === 0)
      return this.headways.get(hexes * FACINGS.length + moveEnd.face, () =>
        this.headwayFrom(poseIn(moveEnd), hexes),
      );
    const { at, worth } = this.aftermathOf(moveEnd);
    const facing = turned("N", moveEnd.face);
    const here = keyOfKinds(this.kindsAt(at), this.headways.keyOf(hexes).and(facing));
    const headway = this.headways.get(keyOfKinds(this.kindsAt(ahead(at, facing)), here), () =>
      this.headwayFrom({ at, facing }, hexes),
    );
    return headway + worth + (this.mindsTheWay ? this.worthOfEntering(trackOf(ship, moveEnd)) : 0);
  }

  /** Where her next move will begin. */
  drifted(moveEnd: MoveEnd): MoveEnd {
    if (this.kinds.size === 0) return moveEnd;
    const [q, r] = this.aftermathOf(moveEnd).at;
    return q === moveEnd.q && r === moveEnd.r ? moveEnd : { ...moveEnd, q, r };
  }

  private kindsAt(at: Hex): ZoneKind[] {
    const { battle, ship } = this.situation;
    return this.lying.get(offsetKey(at[0], at[1]), () => zoneKindsAt(battle, { at, level: ship.level }));
  }

  private worthOfEntering(track: readonly { at: Hex }[]): number {
    const { battle, ship } = this.situation;
    return sumOf(zoneKindsEntered(battle, track, ship.level), (kind) => this.kinds.get(kind)?.entering ?? 0);
  }

  private aftermathOf({ q, r }: MoveEnd): Aftermath {
    return this.aftermaths.get(offsetKey(q, r), () => {
      const drift = this.driftFrom([q, r]);
      const lying = sumOf(this.kindsAt([q, r]), (kind) => this.kinds.get(kind)?.lying ?? 0);
      return { at: drift.at(-1)?.at ?? [q, r], worth: this.worthOfEntering(drift) + lying };
    });
  }

  private isShunned(kind: ZoneKind): boolean {
    const { entering = 0, lying = 0 } = this.kinds.get(kind) ?? {};
    const isBarred = kind.modifiers.some(({ on, forbid, when }) => on === "hexCost" && forbid && !when);
    return isBarred || entering + Math.min(0, lying) / 2 < -SHUNNED;
  }

  /** Her track as the next round starts, or none if nothing carries her. */
  private driftFrom(at: Hex): { at: Hex }[] {
    const { battle, ship } = this.situation;
    const strongest = bestBy(zonesAt(battle, { at, level: ship.level }), ({ kind }) => kind.drift ?? 0);
    if (!strongest?.kind.drift || isMadeFast(ship)) return [];
    const toward = strongest.zone.toward ?? turned(windAt(battle, ship.level).from, 3);
    return Array.from({ length: strongest.kind.drift + 1 }, (_, hexes) => ({ at: ahead(at, toward, hexes) }));
  }

  /** How she will sail and steer from there. What the wind alone does is counted with her prospects. */
  private headwayFrom(pose: Pose, way: number): number {
    const { battle, ship, measureOf } = this.situation;
    const next = ahead(pose.at, pose.facing);
    const { speed, allowance, costs, costAt, upwind, jammed, maneuverability } = handlingOf(
      battle,
      supposed(ship, { at: pose.at, facing: pose.facing, way, trim: "trimmed" }),
    );
    const usual = usualCost(pose.facing, upwind);
    const cost = costAt?.(next, pose.facing) ?? costs?.[faceOf(pose.facing)] ?? usual;
    const pace = (allowance * usual) / cost / Math.max(1, measureOf(ship).speed);
    const steering = jammed ? HANDLING.steering : HANDLING.run * maneuverability;
    return this.way * Math.min(FASTER, pace - 1) - steering - HELD_FAST * Number(speed === 0);
  }
}

const ANY_MOVE = anyOccasion();

/** How far she can go next depends on how far she goes now. */
const gathersWay = ({ battle, ship }: Situation) =>
  modifiersOn(battle, ship, "wayGained", ANY_MOVE).length > 0;

/** Whether there is anything for `Waters` to weigh. */
export function hasWaters(situation: Situation): boolean {
  const { battle, ship } = situation;
  if (battle.terrain.zones?.length) return true;
  const hasOwnRules = battle.rules.packs.length + featuresOf(ship.design).traits.length > 0;
  return (
    hasOwnRules &&
    (gathersWay(situation) ||
      OF_HANDLING.some((on) => modifiersOn(battle, ship, on, ANY_MOVE).some(dependsOnPose)))
  );
}
