import { shipAt, type Battle } from "../battle";
import { turned } from "../geometry/hex";
import { takeOpportunity } from "../gunnery/opportunity";
import { tell, type Play } from "../play";
import { reveal } from "../ships/hiding";
import { isActive, type Ship } from "../ships/ship";
import { poseOf, type Leg } from "./steering";

/** Cuts a course back to its last free hex. */
export function toLastFreeHex(battle: Battle, ship: Ship, legs: Leg[]): Leg[] {
  const last = legs.findLastIndex(({ at }) => (shipAt(battle, at) ?? ship) === ship);
  const stillAtStart = last < legs.length - 1 && legs[last]?.hexes === 0;
  return legs.slice(0, stillAtStart ? 1 : last + 1);
}

/** The ships whose hexes a course enters, in order. */
function shipsEntered(battle: Battle, ship: Ship, legs: Leg[]): Ship[] {
  return legs
    .filter((leg, index) => leg.hexes > (legs[index - 1]?.hexes ?? 0))
    .flatMap(({ at }) => shipAt(battle, at) ?? [])
    .filter((other) => other !== ship);
}

export const enemiesPassed = (battle: Battle, ship: Ship, legs: Leg[]): Ship[] =>
  shipsEntered(battle, ship, legs).filter((other) => other.side !== ship.side && isActive(other));

export function comeAbout(legs: Leg[]): Leg[] {
  const last = legs.at(-1);
  return last
    ? [...legs, ...[1, 2, 3].map((faces) => ({ ...last, facing: turned(last.facing, faces), run: 0 }))]
    : legs;
}

interface Passage {
  how: "sail" | "hold";
  cutsAcross?: boolean;
  comesAbout?: boolean;
}

/** Sails a course that was plotted without knowing of hidden ships, and takes whatever fire it draws. */
export function travel(
  play: Play,
  ship: Ship,
  plotted: Leg[],
  { how, cutsAcross, comesAbout }: Passage,
): void {
  const { battle } = play;
  for (const other of shipsEntered(battle, ship, plotted)) {
    if (other.side === ship.side) continue;
    reveal(play, other);
    reveal(play, ship);
  }
  const free = toLastFreeHex(battle, ship, plotted);
  const enemies = enemiesPassed(battle, ship, free);
  const legs = comesAbout ? comeAbout(free) : free;
  const { at, facing, hexes, run } = legs.at(-1) ?? { ...ship, hexes: 0 };
  Object.assign(ship, { at, facing, way: hexes, run: hexes === 0 ? 0 : run });
  tell(play, ship, { type: "moved", how, hexes, track: legs.map(poseOf) });
  for (const enemy of enemies.slice(cutsAcross ? 1 : 0)) takeOpportunity(play, enemy, ship);
}
