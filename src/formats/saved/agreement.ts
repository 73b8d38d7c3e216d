// What the parts of a state must agree on, since the rules and the screens look one up by another.
import { conflictIn, isCreature, type Battle, type Ship } from "../../engine";

const isUnique = (values: unknown[]) => new Set(values).size === values.length;

/** A character may have left with an effect still on them, but batteries and groups never leave. */
function isHers({ design }: Ship, name: string): boolean {
  if (name.startsWith("battery:")) return design.batteries.some(({ id }) => name === `battery:${id}`);
  return !name.startsWith("group:") || Number(name.slice("group:".length)) <= design.crew.groups;
}

/** Every section and member that her state names. */
const namesIn = ({ fires, batteries, effects, motivated }: Ship): string[] => [
  ...fires.map(({ section }) => section),
  ...batteries.flatMap(({ mannedBy }) => mannedBy ?? []),
  ...effects.flatMap(({ who }) => who ?? []),
  ...motivated,
];

function batteriesAgree({ batteries, design }: Ship): boolean {
  return (
    batteries.length === design.batteries.length &&
    batteries.every(({ id }, index) => id === design.batteries[index]?.id)
  );
}

export function discordInShip(ship: Ship): string | undefined {
  if (!batteriesAgree(ship)) return "Her batteries are not those of her design.";
  if (ship.groups.some(({ number }, index) => number !== index + 1)) return "Her groups are out of order.";
  if (!isUnique(ship.fires.map(({ section }) => section))) return "Two of her fires are in one section.";
  if (!namesIn(ship).every((name) => isHers(ship, name)))
    return "This names a battery or group that she lacks.";
  return undefined;
}

function isFittedFor({ rules }: Battle, ship: Ship): boolean {
  const vessel = !isCreature(ship);
  return (
    (ship.sections !== null) === (rules.sections && vessel) &&
    ship.groups.length === (rules.crews && vessel ? ship.design.crew.groups : 0)
  );
}

export function discordInBattle(battle: Battle): string | undefined {
  const { ships, order, turns, rules } = battle;
  const byId = new Map(ships.map((ship) => [ship.id, ship]));
  const other = (ship: Ship, id: string) => (id === ship.id ? undefined : byId.get(id));
  const linesHold = (ship: Ship) =>
    isUnique(ship.grapples) && ship.grapples.every((id) => other(ship, id)?.grapples.includes(ship.id));
  const boardersStand = (ship: Ship) =>
    ship.groups.every(({ aboard }) => aboard === null || other(ship, aboard));
  if (byId.size < ships.length || ![...order, ...turns].every(({ ship }) => byId.has(ship)))
    return "The ships are not those in the order of play.";
  if (!ships.every((ship) => isFittedFor(battle, ship)))
    return "A ship's sections or groups don't fit the rules.";
  if (!ships.every(linesHold)) return "A grapple has no ship at its other end.";
  if (!ships.every(boardersStand)) return "A group is aboard a ship that is not in the battle.";
  return conflictIn(rules);
}
