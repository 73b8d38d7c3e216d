// Everyone and everything that an area covers.
import { gather } from "../../common/lists";
import type { Battle } from "../battle";
import { placeFor } from "../crew/groups";
import { isGone, type Victim } from "../damage/victim";
import { hexesWithin, sameHex, type Hex } from "../geometry/hex";
import { rangeBetween } from "../geometry/levels";
import { thoseOnDeck } from "../people/aboard";
import { sectionsOf } from "../ships/sections";
import { isAfloat, type Ship } from "../ships/ship";
import { asVictim, canAffect, isStoppedByWater, sideOfVictim, type Mark } from "./reach";
import type { Actor } from "./rolls";
import type { ActionSpec } from "./spec";

type Covers = NonNullable<ActionSpec["covers"]>;

/** In hexes. */
const WIDEST = 20;

const extentOf = ({ rules }: Battle, { shape, feet }: Covers) =>
  Math.min(WIDEST, Math.max(shape === "sphere" ? 0 : 1, Math.floor(feet / rules.feetPerHex)));

/** On a plane where neighbouring hexes are 1 apart. */
const offset = ([q0, r0]: Hex, [q, r]: Hex) =>
  [(Math.sqrt(3) / 2) * (q - q0), r - r0 + (q - q0) / 2] as const;

const SLACK = 1e-9;

/** A cone is 60° wide, and a line one hex. */
function isAlong(shape: Covers["shape"], from: Hex, toward: Hex, hex: Hex): boolean {
  const [[x, y], [dx, dy]] = [offset(from, hex), offset(from, toward)];
  const ahead = (x * dx + y * dy) / Math.hypot(dx, dy);
  const aside = Math.abs(x * dy - y * dx) / Math.hypot(dx, dy);
  return ahead > SLACK && aside <= (shape === "cone" ? ahead / Math.sqrt(3) : 0.5) + SLACK;
}

export function hexesCovered(battle: Battle, from: Hex, covers: Covers, at: Hex): Hex[] {
  const extent = extentOf(battle, covers);
  if (covers.shape === "sphere") return hexesWithin(at, extent);
  return sameHex(from, at)
    ? [at]
    : hexesWithin(from, extent).filter((hex) => isAlong(covers.shape, from, at, hex));
}

/** Her guns are under cover unless she is too small to have a deck over them. */
function sectionsExposed(ship: Ship, { damage, healing }: ActionSpec): Victim[] {
  if (!(damage ?? healing)) return [{ ship }];
  return sectionsOf(ship)
    .filter((section) => !section.startsWith("battery:") || placeFor(ship, "below") === "deck")
    .map((section): Victim => (section === "hull" ? { ship } : { ship, part: section }))
    .filter((victim) => !isGone(victim));
}

/** Friends too, unless it spares them. A cone or a line that is aimed along the actor's own deck falls only on its other people. */
export function thoseCovered(
  battle: Battle,
  actor: Actor,
  action: ActionSpec,
  covers: Covers,
  mark: Mark,
): Victim[] {
  const isSphere = covers.shape === "sphere";
  const origin = isSphere ? mark : actor.ship;
  const hexes = hexesCovered(battle, actor.ship.at, covers, mark.at);
  const isInside = (ship: Ship) =>
    hexes.some((hex) => sameHex(hex, ship.at)) &&
    rangeBetween(origin, ship) <= extentOf(battle, covers) &&
    !isStoppedByWater(action, origin, ship) &&
    (isSphere || ship !== actor.ship);
  const ships = battle.ships.filter((ship) => isAfloat(ship) && (ship.id === mark.id || isInside(ship)));
  const side = sideOfVictim(battle, asVictim(actor));
  return gather(ships, (ship) => {
    const people = ship.level < 0 && ship !== actor.ship ? [] : thoseOnDeck(battle, ship);
    if (isSphere || ship !== actor.ship) return [...sectionsExposed(ship, action), ...people];
    return people.filter(({ character }) => !character || character !== actor.hand.character);
  }).filter(
    (victim) => canAffect(action, victim) && !(covers.sparesFriends && sideOfVictim(battle, victim) === side),
  );
}
