import { seenBy, type Battle } from "../battle";
import { distance, faceOf, FACINGS, ORIGIN, type Hex, type Pose } from "../geometry/hex";
import { obstacleFor } from "../geometry/levels";
import { isOpenWater } from "../geometry/terrain";
import { wouldFireOn } from "../gunnery/opportunity";
import { isAfloat, TRIMS, type Ship } from "../ships/ship";
import { chartFor, chartOf, COLUMNS, wakesOf, type Chart } from "./charts";
import { handlingsFor } from "./courses";
import type { Handling } from "./handling";
import { mayTry, movesOf } from "./moves";
import { hexNumber, search, type Move } from "./search";
import { poseOf } from "./steering";

/** A `Move` with its pose as plain numbers. */
export interface Landfall extends Omit<Move, "at" | "facing"> {
  q: number;
  r: number;
  face: number;
}

/** An offset, turned so many faces to starboard about the origin. */
function rotated(q: number, r: number, faces: number): Hex {
  return faces === 0 ? [q, r] : rotated(0 - r, q + r, faces - 1);
}

/** A chart laid on the sea. A bot looks at where each move ends, and takes up only the few that promise well. */
export class Reach {
  readonly size: number;
  private readonly bow: number;
  /** Where the chart's origin lies, and how far q and r go for each hex across it and down it. */
  private readonly q0: number;
  private readonly r0: number;
  private readonly acrossQ: number;
  private readonly acrossR: number;
  private readonly downQ: number;
  private readonly downR: number;

  constructor(
    private readonly chart: Chart,
    { at, facing }: Pose,
    /** The other ships that lie in any of its wakes. */
    private readonly inTheWay: { at: Hex; firesOn: number[] }[] = [],
    /** 1 for each move that would run her aground. */
    private readonly aground?: Uint8Array,
  ) {
    this.size = chart.paths.length;
    this.bow = faceOf(facing);
    [this.q0, this.r0] = at;
    [this.acrossQ, this.acrossR] = rotated(1, 0, this.bow);
    [this.downQ, this.downR] = rotated(0, 1, this.bow);
  }

  q(move: number): number {
    return (
      this.q0 + Math.imul(this.figure(move, 0), this.acrossQ) + Math.imul(this.figure(move, 1), this.downQ)
    );
  }

  r(move: number): number {
    return (
      this.r0 + Math.imul(this.figure(move, 0), this.acrossR) + Math.imul(this.figure(move, 1), this.downR)
    );
  }

  face(move: number): number {
    return (this.bow + this.figure(move, 2)) % FACINGS.length;
  }

  hexes(move: number): number {
    return this.figure(move, 3);
  }

  /** None if there is land on the way, or another ship where it ends. */
  landfall(move: number): Landfall | undefined {
    if (this.aground?.[move]) return undefined;
    const q = this.q(move);
    const r = this.r(move);
    let provokes = this.figure(move, 6);
    for (const { at, firesOn } of this.inTheWay) {
      if (at[0] === q && at[1] === r) return undefined;
      for (const passing of firesOn) provokes += Number(passing === move);
    }
    const path = this.chart.paths[move] ?? "";
    const trim = TRIMS[this.figure(move, 5)] ?? "trimmed";
    return {
      q,
      r,
      face: this.face(move),
      path,
      hexes: this.hexes(move),
      run: this.figure(move, 4),
      trim,
      provokes,
    };
  }

  /** Those under way, or an even sample of at most so many of them. */
  underWay(most = this.size): Landfall[] {
    const first = this.hexes(0) === 0 ? 1 : 0;
    const step = Math.max(1, (this.size - first) / most);
    const landfalls: Landfall[] = [];
    for (let place = step / 2; first + place < this.size; place += step) {
      const landfall = this.landfall(first + Math.floor(place));
      if (landfall && landfall.hexes > 0) landfalls.push(landfall);
    }
    return landfalls;
  }

  get canMove(): boolean {
    for (let move = 0; move < this.size; move++) if (this.hexes(move) > 0 && this.landfall(move)) return true;
    return false;
  }

  private figure(move: number, column: number): number {
    return this.chart.figures[move * COLUMNS + column] ?? 0;
  }
}

const reachOver = (moves: Move[]) => new Reach(chartOf(moves), { at: ORIGIN, facing: "N" });

function movesAground(chart: Chart, { at, facing }: Pose, { terrain, level, shipClass }: Handling) {
  const moves = new Uint8Array(chart.paths.length);
  const [acrossQ, acrossR] = rotated(1, 0, faceOf(facing));
  const [downQ, downR] = rotated(0, 1, faceOf(facing));
  let count = 0;
  for (const { hex, moves: passing } of wakesOf(chart).values()) {
    const q = at[0] + Math.imul(hex[0], acrossQ) + Math.imul(hex[1], downQ);
    const r = at[1] + Math.imul(hex[0], acrossR) + Math.imul(hex[1], downR);
    if (!obstacleFor(terrain, { at: [q, r], level }, shipClass)) continue;
    for (const move of passing) {
      count += 1 - (moves[move] ?? 0);
      moves[move] = 1;
    }
  }
  return { moves, count };
}

/** With more than this share of her moves aground she is in narrow waters, and each way through them is searched for. */
const NARROWS = 0.4;

function reachUnder(battle: Battle, ship: Ship, handling: Handling): Reach {
  if (handling.costAt) return reachOver(search(battle, ship, handling));
  const hexes = Math.max(1, handling.allowance);
  const chart = chartFor(battle, ship, handling);
  const aground = isOpenWater(handling.terrain, ship.at, hexes)
    ? undefined
    : movesAground(chart, ship, handling);
  if (aground && aground.count > NARROWS * chart.paths.length)
    return reachOver(search(battle, ship, handling));

  const inTheWay = [];
  for (const other of battle.ships) {
    const { at } = other;
    if (other === ship || other.level !== ship.level || !isAfloat(other) || distance(ship.at, at) > hexes)
      continue;
    const onChart = rotated(at[0] - ship.at[0], at[1] - ship.at[1], FACINGS.length - faceOf(ship.facing));
    const passing = wakesOf(chart).get(hexNumber(ORIGIN, onChart))?.moves;
    if (passing) inTheWay.push({ at, firesOn: wouldFireOn(battle, other, ship) ? passing : [] });
  }
  return new Reach(chart, poseOf(ship), inTheWay, aground?.moves);
}

/**
 * The poses of `movesOf`, under sail and then under oars. It is many times quicker, but never goes out of its way to
 * keep out of an enemy's hex or to round a lone rock.
 */
export function reachOf(whole: Battle, ship: Ship, maneuver?: "hardOver"): Reach[] {
  const battle = seenBy(whole, ship.side);
  if (!mayTry(battle, ship, maneuver)) return [];
  const reaches = handlingsFor(battle, ship, maneuver).map((handling) => reachUnder(battle, ship, handling));
  return maneuver || reaches.some(({ canMove }) => canMove) ? reaches : [reachOver(movesOf(battle, ship))];
}
