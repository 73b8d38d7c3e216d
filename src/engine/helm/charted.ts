// Where a ship can go in open water depends only on her handling, her run and her heading to the wind, so it is searched once.
import type { Battle } from "../battle";
import { ahead, distance, FACINGS, sameHex, turned, type Facing, type Hex, type Pose } from "../geometry/hex";
import { obstacleFor } from "../geometry/levels";
import { isOpenWater, OPEN_SEA } from "../geometry/terrain";
import { wouldFireOn } from "../gunnery/opportunity";
import { Memo } from "../memo";
import { isAfloat, type Ship } from "../ships/ship";
import { twinOf } from "../ships/twin";
import type { Handling } from "./handling";
import { search, type Move } from "./search";

/** A move from the hex [0, 0], heading north, with each hex that it enters and the faces that it turns her. */
interface Charted {
  move: Move;
  wake: Hex[];
  faces: number;
}

const ORIGIN: Hex = [0, 0];

const charts = new Memo<Charted[]>(600);

function wakeOf({ path }: Move): Hex[] {
  const wake: Hex[] = [];
  let facing: Facing = "N";
  for (const order of path) {
    if (order === "F") wake.push(ahead(wake.at(-1) ?? ORIGIN, facing));
    else facing = turned(facing, order === "S" ? 1 : -1);
  }
  return wake;
}

function chartFor(battle: Battle, ship: Ship, handling: Handling): Charted[] {
  const { allowance, maneuverability, faces, nimble, stopped, jammed } = handling;
  const offHerBow = (facing: Facing) => turned(facing, -FACINGS.indexOf(ship.facing));
  const upwind = handling.upwind && offHerBow(handling.upwind);
  const tacksInto = handling.tacksInto && offHerBow(handling.tacksInto);
  const headwinds = handling.headwinds.map(offHerBow);
  const run = Math.min(ship.run, Math.max(1, maneuverability));
  const key = [
    run,
    allowance,
    upwind,
    headwinds[0],
    tacksInto,
    maneuverability,
    faces,
    nimble,
    !stopped,
    !jammed,
  ].join();
  return charts.get(key, () => {
    const northbound = Object.assign(twinOf(ship), { at: ORIGIN, facing: "N" });
    const atSea = { ...handling, upwind, tacksInto, headwinds, terrain: OPEN_SEA };
    return search({ ...battle, ships: [] }, northbound, atSea).map((move) => ({
      move,
      wake: wakeOf(move),
      faces: FACINGS.indexOf(move.facing),
    }));
  });
}

/** Where a hex of the chart lies, for a ship in this pose. */
function laidOff({ at, facing }: Pose): (hex: Hex) => Hex {
  const across = ahead(ORIGIN, turned(facing, 2));
  const astern = ahead(ORIGIN, turned(facing, 3));
  return (hex) => [
    at[0] + hex[0] * across[0] + hex[1] * astern[0],
    at[1] + hex[0] * across[1] + hex[1] * astern[1],
  ];
}

/** Like `search`, but it never goes out of its way to keep out of an enemy's hex. Near a coast it is `search`. */
export function chartedSearch(battle: Battle, ship: Ship, handling: Handling): Move[] {
  const { terrain, level, shipClass } = handling;
  const reach = Math.max(1, handling.allowance);
  const chart = chartFor(battle, ship, handling);
  const placed = laidOff(ship);
  const isAground = (hex: Hex) => obstacleFor(terrain, { at: placed(hex), level }, shipClass);
  if (!isOpenWater(terrain, ship.at, reach) && chart.some(({ wake }) => wake.some(isAground)))
    return search(battle, ship, handling);
  const others = battle.ships.filter(
    (other) =>
      other !== ship && other.level === level && isAfloat(other) && distance(ship.at, other.at) <= reach,
  );
  const gunners = others.filter((other) => wouldFireOn(other, ship));
  const moves: Move[] = [];
  for (const { move, wake, faces } of chart) {
    const at = placed(move.at);
    if (others.some((other) => sameHex(other.at, at))) continue;
    let provokes = 0;
    for (const gunner of gunners) for (const hex of wake) if (sameHex(gunner.at, placed(hex))) provokes += 1;
    const { path, hexes, run, trim } = move;
    moves.push({ at, facing: turned(ship.facing, faces), path, hexes, run, trim, provokes });
  }
  return moves;
}
