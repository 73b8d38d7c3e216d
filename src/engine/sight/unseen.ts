// A ship that no other side can see is `hidden`, and marked `unseen` to tell her from one that is hiding.
import type { Battle } from "../battle";
import type { FactOf } from "../events";
import { distance, type Pose } from "../geometry/hex";
import { tell, type Play } from "../play";
import { isAfloat, isHiding, type Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import { isOutOfSight, isSightLimited, sees } from "./sight";

export function comeIntoSight(play: Play, ship: Ship, { at }: Pose = ship): void {
  ship.hidden = false;
  ship.unseen = undefined;
  ship.lastSeen = undefined;
  tell(play, ship, { type: "sightChanged", seen: true, at });
}

function passOutOfSight(play: Play, ship: Ship, { at, facing }: Pose): void {
  tell(play, ship, { type: "sightChanged", seen: false, at });
  ship.hidden = true;
  ship.unseen = true;
  ship.lastSeen = { at, facing, round: play.battle.round };
}

/** For a ship that is new to the battle, before anything is told of her. */
export function enterUnseen(battle: Battle, ship: Ship): void {
  if (ship.hidden || !isOutOfSight(battle, ship)) return;
  ship.hidden = true;
  ship.unseen = true;
}

/** One that sank or fled unseen has left nothing to find. */
const isThereUnseen = (ship: Ship) => ship.unseen && isAfloat(ship);

/** After each command, since anything may have moved a ship or changed the weather. */
export function settleSight(play: Play): void {
  const { battle } = play;
  const isLimited = isSightLimited(battle);
  for (const ship of battle.ships) {
    if (isThereUnseen(ship)) {
      if (!isOutOfSight(battle, ship)) comeIntoSight(play, ship);
    } else if (isLimited && !ship.hidden && isAfloat(ship) && isOutOfSight(battle, ship))
      passOutOfSight(play, ship, ship);
  }
}

type Moved = FactOf<"moved">;

/** Each stretch of a track that was in sight, by its first place and the one after its last. */
const stretchesOf = (seen: readonly boolean[]): [number, number][] =>
  seen.flatMap((isSeen, from): [number, number][] =>
    isSeen && !seen[from - 1] ? [[from, [...seen, false].indexOf(false, from)]] : [],
  );

const lengthOf = (track: readonly Pose[]) =>
  track.reduce((hexes, { at }, index) => hexes + distance(at, track[index - 1]?.at ?? at), 0);

/** Her own side is told the whole move, and the others only what they saw of it. */
function tellGlimpses(play: Play, ship: Ship, moved: Moved, seen: readonly boolean[]): void {
  const { how, track } = moved;
  play.sink({ ...moved, ship: ship.id, hiddenBy: ship.side });
  if (!ship.hidden && !seen[0]) passOutOfSight(play, ship, track[0] ?? ship);
  for (const [from, to] of stretchesOf(seen)) {
    const part = track.slice(from, to);
    if (ship.hidden) comeIntoSight(play, ship, part[0]);
    if (part.length > 1) tell(play, ship, { type: "glimpsed", how, hexes: lengthOf(part), track: part });
    if (to < track.length) passOutOfSight(play, ship, part.at(-1) ?? ship);
  }
}

/** She sees whatever she passes, if only for the moment. */
function tellMoveInMurk(play: Play, ship: Ship, moved: Moved): void {
  const { battle } = play;
  const onTheWay = moved.track.map((pose) => supposed(ship, pose));
  const seen = onTheWay.map((there) => !isOutOfSight(battle, there));
  if (isHiding(ship) || (!ship.hidden && seen.every(Boolean))) tell(play, ship, moved);
  else tellGlimpses(play, ship, moved, seen);
  for (const other of battle.ships)
    if (
      isThereUnseen(other) &&
      other.side !== ship.side &&
      onTheWay.some((there) => sees(battle, there, other))
    )
      comeIntoSight(play, other);
}

/** Tells of a move that has been made. */
export function tellMove(play: Play, ship: Ship, moved: Moved): void {
  if (isSightLimited(play.battle)) tellMoveInMurk(play, ship, moved);
  else tell(play, ship, moved);
}
