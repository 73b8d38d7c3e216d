import type { Battle } from "../battle";
import { LIMITS } from "../limits";
import { refuse } from "../refusal";
import type { Ship } from "../ships/ship";
import type { Group } from "../schema/saved/state";

export type { Group } from "../schema/saved/state";

export const GROUP_HP = 100;
export const GROUP_AC = 12;

/** The hands that go in a boat, unless the order says. */
export const USUAL_OARSMEN = 4;

export const PLACES = ["deck", "below"] as const;
export type Place = (typeof PLACES)[number];

const SMALLEST_DECKED_CLASS = 2;

/** Where work that is meant for one place is really done. */
export const placeFor = (ship: Ship, place: Place): Place =>
  ship.design.class < SMALLEST_DECKED_CLASS ? "deck" : place;

export function musterGroups(ship: Ship): Group[] {
  const groups: Group[] = [];
  for (let number = 1; number <= ship.design.crew.groups; number++) {
    const place = placeFor(ship, number === 1 ? "deck" : "below");
    groups.push({ number, hp: GROUP_HP, place, aboard: null, acted: false, cover: false });
  }
  return groups;
}

export function groupNumbered({ name, groups }: Ship, number: number): Group {
  return (
    groups[number - 1] ??
    refuse(
      `There is no group ${number}: ${name} has ${groups.length === 0 ? "no crew groups" : `groups 1 to ${groups.length}`}.`,
    )
  );
}

const MEMBERS = Array.from({ length: LIMITS.groups + 1 }, (_, number) => `group:${number}` as const);

export const groupMember = ({ number }: Pick<Group, "number">): `group:${number}` =>
  MEMBERS[number] ?? `group:${number}`;

export const isWeakened = ({ hp }: Pick<Group, "hp">): boolean => hp * 2 < GROUP_HP;

/** It still has people in it. */
export const isAble = (ship: Ship, group: Group): boolean =>
  group.hp > 0 && (ship.crew.aboard > 0 || group.aboard !== null);

/** It has an action to spend, wherever it is. */
export const canWork = (ship: Ship, group: Group): boolean =>
  isAble(ship, group) && (!group.acted || ship.motivated.includes(groupMember(group)));

const isAtHome = (ship: Ship, group: Group) => group.aboard === null && isAble(ship, group);

export const groupsAtHome = (ship: Ship): Group[] => ship.groups.filter((group) => isAtHome(ship, group));

/** Groups that are aboard and have an action, with any that would need a Motivating Command for it last. */
export function idleGroups(ship: Ship): Group[] {
  const fresh = ship.groups.filter((group) => !group.acted && isAtHome(ship, group));
  if (ship.motivated.length === 0) return fresh;
  return fresh.concat(
    groupsAtHome(ship).filter((group) => group.acted && ship.motivated.includes(groupMember(group))),
  );
}

/** The group that takes a job when none is named: one that is already in the place, if there is one. */
export function nextIdleGroup(ship: Ship, place: Place): Group | undefined {
  let elsewhere: Group | undefined;
  for (const group of ship.groups) {
    if (group.acted || !isAtHome(ship, group)) continue;
    if (group.place === place) return group;
    elsewhere ??= group;
  }
  return elsewhere ?? (ship.motivated.length > 0 ? idleGroups(ship)[0] : undefined);
}

/** A group, and the ship that it belongs to. */
export interface GroupOfShip {
  ship: Ship;
  group: Group;
}

export function boardersOf({ ships }: Pick<Battle, "ships">, host: Ship): GroupOfShip[] {
  const boarders: GroupOfShip[] = [];
  for (const ship of ships)
    for (const group of ship.groups)
      if (group.aboard === host.id && group.hp > 0) boarders.push({ ship, group });
  return boarders;
}

/** Her own groups first, and then any that have boarded her. */
export function groupsAboard(battle: Pick<Battle, "ships">, host: Ship): GroupOfShip[] {
  const parties: GroupOfShip[] = [];
  for (const group of host.groups) if (isAtHome(host, group)) parties.push({ ship: host, group });
  for (const party of boardersOf(battle, host)) parties.push(party);
  return parties;
}

/** The ship that a group is standing on. */
export const hostOf = ({ ships }: Pick<Battle, "ships">, { ship, group }: GroupOfShip): Ship =>
  ships.find(({ id }) => id === group.aboard) ?? ship;
