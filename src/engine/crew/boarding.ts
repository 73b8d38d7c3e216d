import { findShip, type Battle } from "../battle";
import { setStatus } from "../damage/status";
import { ahead, distance, FACINGS } from "../geometry/hex";
import { groundAt } from "../geometry/terrain";
import { isStanding, type Character } from "../people/character";
import { tell, type Play } from "../play";
import { refuse } from "../refusal";
import { reveal } from "../ships/hiding";
import { comeToRest, isActive, isAfloat, isCreature, type Ship } from "../ships/ship";
import { boardersOf, groupsAboard, isWeakened, type Party } from "./groups";

/** This many characters count as a group. */
export const FULL_GANG = 3;

export const areAlongside = (ship: Ship, other: Ship): boolean =>
  isAfloat(ship) && isAfloat(other) && distance(ship.at, other.at) === 1;

export const isByTheShore = ({ terrain }: Battle, ship: Ship): boolean =>
  FACINGS.some((facing) => ["land", "dock"].includes(groundAt(terrain, ahead(ship.at, facing)) ?? ""));

export function requireGrapplable(ship: Ship, target: Ship): void {
  if (isCreature(ship) || isCreature(target)) refuse("Only ships can be lashed together.", ["target"]);
  if (!areAlongside(ship, target)) refuse(`${target.name} is not alongside.`, ["target"]);
  if (ship.grapples.includes(target.id)) refuse(`${target.name} is already grappled.`, ["target"]);
}

export function lash(play: Play, ship: Ship, other: Ship): void {
  for (const [one, another] of [
    [ship, other],
    [other, ship],
  ] as const) {
    one.grapples.push(another.id);
    comeToRest(one);
    reveal(play, one);
  }
  tell(play, ship, { type: "grappleChanged", target: other.id, on: true });
}

export function unlash(play: Play, ship: Ship, otherId: string): void {
  const other = findShip(play.battle, otherId);
  ship.grapples = ship.grapples.filter((id) => id !== otherId);
  if (other) other.grapples = other.grapples.filter((id) => id !== ship.id);
  tell(play, ship, { type: "grappleChanged", target: otherId, on: false });
}

export function sendAboard(play: Play, { ship, group }: Party, host: Ship): void {
  Object.assign(group, { aboard: host === ship ? null : host.id, place: "deck" });
  tell(play, ship, { type: "boarded", group: group.number, target: host.id });
}

/** Whatever has sunk or been moved takes her lines with her. Boarders get home only if home is alongside. */
export function partLines(play: Play): void {
  const { battle } = play;
  for (const ship of battle.ships) {
    for (const id of ship.grapples) {
      const other = findShip(battle, id);
      if (!other || !areAlongside(ship, other)) unlash(play, ship, id);
    }
    if (ship.mooring === "shore" && !isByTheShore(battle, ship)) ship.mooring = null;
    for (const group of ship.groups) {
      const host = group.aboard === null ? ship : findShip(battle, group.aboard);
      if (host === ship || (host && isAfloat(host))) continue;
      if (!host || (isAfloat(ship) && distance(ship.at, host.at) <= 1))
        sendAboard(play, { ship, group }, ship);
      else {
        Object.assign(group, { aboard: null, hp: 0 });
        tell(play, ship, { type: "groupLost", group: group.number });
      }
    }
  }
}

export const sideOf = (battle: Pick<Battle, "ships">, host: Ship, { home }: Character): string =>
  battle.ships.find(({ id }) => id === home)?.side ?? host.side;

const standingAboard = (battle: Battle, ship: Ship, hers: boolean) =>
  ship.characters.filter(
    (character) => isStanding(character) && (sideOf(battle, ship, character) === ship.side) === hers,
  );

export const enemyCharacters = (battle: Battle, ship: Ship): Character[] =>
  standingAboard(battle, ship, false);

export const enemyBoarders = (battle: Battle, ship: Ship): Party[] =>
  boardersOf(battle, ship).filter((party) => party.ship.side !== ship.side);

/** `lastStand` is a deck that only her named characters still hold, which the GM must decide. */
export function stateOfDeck(battle: Battle, ship: Ship): "clear" | "contested" | "lastStand" | "carried" {
  const boarded = enemyBoarders(battle, ship).length > 0 || enemyCharacters(battle, ship).length >= FULL_GANG;
  if (!battle.rules.crews || !boarded || isCreature(ship)) return "clear";
  const held = groupsAboard(battle, ship).some(
    (party) => party.ship.side === ship.side && !isWeakened(party.group),
  );
  if (held) return "contested";
  return standingAboard(battle, ship, true).length > 0 ? "lastStand" : "carried";
}

export function takePrizes(play: Play): void {
  const { battle } = play;
  if (!battle.rules.crews) return;
  const prizes = battle.ships.filter((ship) => isActive(ship) && stateOfDeck(battle, ship) === "carried");
  for (const prize of prizes) setStatus(play, prize, "captured");
}
