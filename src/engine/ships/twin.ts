// Every command and every rehearsal copies a ship. Naming each field is several times quicker than a spread.
import type { Group } from "../crew/groups";
import type { Character } from "../people/character";
import type { BatteryState, Crew, Ship } from "./ship";

const copyOfList = <T>(list: T[]): T[] => (list.length === 0 ? [] : list.slice());

const copyOfCrew = (crew: Crew): Crew => ({
  rating: crew.rating,
  loyalty: crew.loyalty,
  aboard: crew.aboard,
  inBoats: crew.inBoats,
  lost: crew.lost,
  seatsAway: crew.seatsAway,
});

const copyOfGroup = (group: Group): Group => ({
  number: group.number,
  hp: group.hp,
  place: group.place,
  aboard: group.aboard,
  acted: group.acted,
  cover: group.cover,
});

function copyOfBattery(battery: BatteryState): BatteryState {
  const twin: BatteryState = {
    id: battery.id,
    hp: battery.hp,
    loose: battery.loose,
    fired: battery.fired,
    mannedBy: battery.mannedBy,
    loading: battery.loading,
    discharged: battery.discharged,
    shot: battery.shot,
    loaded: battery.loaded,
  };
  if (battery.ammo !== undefined) twin.ammo = battery.ammo;
  return twin;
}

const copyOfCharacter = (character: Character): Character => ({
  ...character,
  deathSaves: { successes: character.deathSaves.successes, failures: character.deathSaves.failures },
});

/** It shares all that she holds. */
function likenessOf(ship: Ship): Ship {
  const likeness: Ship = {
    id: ship.id,
    name: ship.name,
    side: ship.side,
    design: ship.design,
    at: ship.at,
    facing: ship.facing,
    level: ship.level,
    way: ship.way,
    run: ship.run,
    hidden: ship.hidden,
    seenIn: ship.seenIn,
    legendaryLeft: ship.legendaryLeft,
    status: ship.status,
    hull: ship.hull,
    sections: ship.sections,
    fires: ship.fires,
    leaks: ship.leaks,
    floodStage: ship.floodStage,
    trim: ship.trim,
    furled: ship.furled,
    rowers: ship.rowers,
    rowed: ship.rowed,
    turnedIn: ship.turnedIn,
    mooring: ship.mooring,
    grapples: ship.grapples,
    boatOf: ship.boatOf,
    traits: ship.traits,
    exhaustion: ship.exhaustion,
    failures: ship.failures,
    sinking: ship.sinking,
    materials: ship.materials,
    crew: ship.crew,
    groups: ship.groups,
    characters: ship.characters,
    stations: ship.stations,
    batteries: ship.batteries,
    modifiers: ship.modifiers,
    used: ship.used,
    motivated: ship.motivated,
    spent: ship.spent,
    dice: ship.dice,
  };
  if ("ongoing" in ship) likeness.ongoing = ship.ongoing;
  if ("unseen" in ship) likeness.unseen = ship.unseen;
  if ("lastSeen" in ship) likeness.lastSeen = ship.lastSeen;
  return likeness;
}

/** One on which her NPC guns can be loaded, manned and fired. It shares all else with her. */
export function withOwnGuns(ship: Ship): Ship {
  const twin = likenessOf(ship);
  twin.groups = ship.groups.map(copyOfGroup);
  twin.batteries = ship.batteries.map(copyOfBattery);
  twin.motivated = copyOfList(ship.motivated);
  twin.spent = {
    stations: copyOfList(ship.spent.stations),
    opportunityAttack: ship.spent.opportunityAttack,
    orderedBy: ship.spent.orderedBy,
    actions: copyOfList(ship.spent.actions),
  };
  return twin;
}

/** It shares only what is replaced and never changed: her design, her hex, each modifier and trait, her uses and the characters' sheets. */
export function twinOf(ship: Ship): Ship {
  const twin = withOwnGuns(ship);
  twin.sections = ship.sections && { sails: ship.sections.sails, helm: ship.sections.helm };
  twin.fires = ship.fires.map(({ section, intensity }) => ({ section, intensity }));
  twin.leaks = copyOfList(ship.leaks);
  twin.grapples = copyOfList(ship.grapples);
  twin.traits = copyOfList(ship.traits);
  twin.failures = ship.failures.map((failure) => ({ ...failure }));
  twin.sinking = ship.sinking && { ...ship.sinking };
  twin.crew = copyOfCrew(ship.crew);
  twin.characters = ship.characters.map(copyOfCharacter);
  twin.stations = { ...ship.stations };
  twin.modifiers = copyOfList(ship.modifiers);
  twin.dice = ship.dice.slice();
  return twin;
}

/** The ship as she might be, for asking "what if?". It shares all else with her, so nothing is to be played on it. */
export const supposed = (ship: Ship, changes: Partial<Ship>): Ship =>
  Object.assign(likenessOf(ship), changes);
