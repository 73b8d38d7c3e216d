// Where a ship can go in open water depends only on her handling, heading and run, so it is searched once.
import type { Battle } from "../battle";
import { ahead, distance, turned, type Hex } from "../geometry/hex";
import { obstacleFor } from "../geometry/levels";
import { isOpenWater, OPEN_SEA } from "../geometry/terrain";
import { wouldFireOn } from "../gunnery/opportunity";
import { Memo } from "../memo";
import { isAfloat, type Ship } from "../ships/ship";
import { twinOf } from "../ships/twin";
import type { Handling } from "./handling";
import { search, type Move } from "./search";

/** A move from the hex [0, 0], and each hex that it enters. */
interface Charted {
  move: Move;
  wake: Hex[];
}

const ORIGIN: Hex = [0, 0];

const charts = new Memo<Charted[]>(2000);

function wakeOf({ facing: heading }: Ship, { path }: Move): Hex[] {
  const wake: Hex[] = [];
  let facing = heading;
  for (const order of path) {
    if (order === "F") wake.push(ahead(wake.at(-1) ?? ORIGIN, facing));
    else facing = turned(facing, order === "S" ? 1 : -1);
  }
  return wake;
}

function chartFor(battle: Battle, ship: Ship, handling: Handling): Charted[] {
  const { allowance, upwind, headwinds, tacksInto, maneuverability, faces, nimble, stopped, jammed } =
    handling;
  const run = Math.min(ship.run, Math.max(1, maneuverability));
  const key = `${ship.facing} ${run} ${allowance} ${upwind} ${headwinds[0]} ${tacksInto} ${maneuverability} ${faces} ${nimble} ${!stopped} ${!jammed}`;
  return charts.get(key, () =>
    search({ ...battle, ships: [] }, Object.assign(twinOf(ship), { at: ORIGIN }), {
      ...handling,
      terrain: OPEN_SEA,
    }).map((move) => ({
      move,
      wake: wakeOf(ship, move),
    })),
  );
}

/** Like `search`, but it never goes out of its way to keep out of an enemy's hex. Near a coast it is `search`. */
export function chartedSearch(battle: Battle, ship: Ship, handling: Handling): Move[] {
  const { terrain, level, shipClass } = handling;
  const reach = Math.max(1, handling.allowance);
  const chart = chartFor(battle, ship, handling);
  const [q, r] = ship.at;
  const isAground = (hex: Hex) => obstacleFor(terrain, { at: [q + hex[0], r + hex[1]], level }, shipClass);
  if (!isOpenWater(terrain, ship.at, reach) && chart.some(({ wake }) => wake.some(isAground)))
    return search(battle, ship, handling);
  const others = battle.ships
    .filter(
      (other) =>
        other !== ship && other.level === level && isAfloat(other) && distance(ship.at, other.at) <= reach,
    )
    .map((other) => ({ q: other.at[0] - q, r: other.at[1] - r, fires: wouldFireOn(other, ship) }));
  const moves: Move[] = [];
  for (const { move, wake } of chart) {
    const { at, facing, path, hexes, run, trim } = move;
    let provokes = 0;
    let free = true;
    for (const other of others) {
      free &&= at[0] !== other.q || at[1] !== other.r;
      if (other.fires) for (const hex of wake) if (hex[0] === other.q && hex[1] === other.r) provokes += 1;
    }
    if (free) moves.push({ at: [q + at[0], r + at[1]], facing, path, hexes, run, trim, provokes });
  }
  return moves;
}
