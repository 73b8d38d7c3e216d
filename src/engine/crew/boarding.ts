import { findShip, type Battle } from "../battle";
import { setStatus } from "../damage/status";
import { rangeBetween } from "../geometry/levels";
import { isStanding, type Character } from "../people/character";
import { tell, type Play } from "../play";
import { isActive, isAfloat, isCreature, type Ship } from "../ships/ship";
import { boardersOf, groupsAboard, isWeakened, type GroupOfShip } from "./groups";

/** This many characters count as a group. */
export const FULL_GANG = 3;

export function sendAboard(play: Play, { ship, group }: GroupOfShip, host: Ship): void {
  Object.assign(group, { aboard: host === ship ? null : host.id, place: "deck" });
  tell(play, ship, { type: "boarded", group: group.number, target: host.id });
}

/** Boarders whose deck has gone from under them get home only if home is alongside. */
export function recallStranded(play: Play): void {
  for (const ship of play.battle.ships) {
    for (const group of ship.groups) {
      if (group.aboard === null) continue;
      const host = findShip(play.battle, group.aboard);
      if (host && isAfloat(host)) continue;
      sendHome(play, { ship, group }, !host || rangeBetween(ship, host) <= 1);
    }
  }
}

export function sendHome(play: Play, party: GroupOfShip, withinReach = true): void {
  const { ship, group } = party;
  if (withinReach && isAfloat(ship)) {
    sendAboard(play, party, ship);
    return;
  }
  if (group.hp > 0) tell(play, ship, { type: "groupLost", group: group.number });
  Object.assign(group, { aboard: null, hp: 0 });
}

/** Lines or boarders join her to another ship. */
export const isEntangled = (battle: Battle, ship: Ship): boolean =>
  ship.grapples.length > 0 ||
  boardersOf(battle, ship).length > 0 ||
  ship.groups.some(({ aboard, hp }) => aboard !== null && hp > 0);

export const sideOf = (battle: Pick<Battle, "ships">, host: Ship, { home }: Character): string =>
  (home === host.id ? host : (battle.ships.find(({ id }) => id === home) ?? host)).side;

const standingAboard = (battle: Battle, ship: Ship, hers: boolean) =>
  ship.characters.filter(
    (character) => isStanding(character) && (sideOf(battle, ship, character) === ship.side) === hers,
  );

export const enemyCharacters = (battle: Battle, ship: Ship): Character[] =>
  standingAboard(battle, ship, false);

export const enemyBoarders = (battle: Battle, ship: Ship): GroupOfShip[] =>
  boardersOf(battle, ship).filter((party) => party.ship.side !== ship.side);

/** `lastStand` is a deck that only players' characters still hold, which the GM must decide. */
export function stateOfDeck(battle: Battle, ship: Ship): "clear" | "contested" | "lastStand" | "carried" {
  const boarded = enemyBoarders(battle, ship).length > 0 || enemyCharacters(battle, ship).length >= FULL_GANG;
  if (!battle.rules.crews || !boarded || isCreature(ship)) return "clear";
  const held = groupsAboard(battle, ship).some(
    (party) => party.ship.side === ship.side && !isWeakened(party.group),
  );
  const defenders = standingAboard(battle, ship, true);
  if (held || (defenders.length > 0 && defenders.every(({ npc }) => npc))) return "contested";
  return defenders.length > 0 ? "lastStand" : "carried";
}

function hasPeopleAway(ship: Ship): boolean {
  for (const { aboard } of ship.groups) if (aboard !== null) return true;
  for (const { home } of ship.characters) if (home !== ship.id) return true;
  return false;
}

export function takePrizes(play: Play): void {
  const { battle } = play;
  if (!battle.rules.crews || !battle.ships.some(hasPeopleAway)) return;
  const prizes = battle.ships.filter((ship) => isActive(ship) && stateOfDeck(battle, ship) === "carried");
  for (const prize of prizes) setStatus(play, prize, "captured");
}
