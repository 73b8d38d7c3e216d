import { actorOf, findShip, isActive, whereabouts, type Battle } from "../../../src/engine";

export function ofOrder(battle: Battle): Record<string, boolean> {
  const { order, turns, openings, ships, wind } = battle;
  const inOrder = battle.rules.turnOrder === "initiative";
  const places = order.map(({ ship, character }) => `${ship} ${character}`);
  const totals = order.map(({ initiative }) => initiative ?? -Infinity);
  const toCome = turns.map(({ ship, character }) => `${ship} ${character}`);
  return {
    "turns are of the kind that the rules have": turns.every(({ phase }) => (phase === "turn") === inOrder),
    "nobody has two places in the order": new Set(places).size === places.length,
    "only characters who exist have a place, and none in phases": [...order, ...turns].every(
      ({ ship, character }) => character === undefined || (inOrder && !!whereabouts(battle, ship, character)),
    ),
    "initiative order is highest first":
      !inOrder || totals.every((total, index) => total <= (totals[index - 1] ?? total)),
    "the turns to come are the end of that order":
      !inOrder || toCome.join() === places.slice(places.length - toCome.length).join(),
    "a character whose turn it is is up": turns[0]?.character === undefined || actorOf(battle)?.life === "up",
    "legendary actions are within bounds": ships.every(
      ({ legendaryLeft, design }) => legendaryLeft >= 0 && legendaryLeft <= design.legendary,
    ),
    "an opening is for an active ship with a legendary action left": openings.every((id) => {
      const ship = findShip(battle, id);
      return !!ship && isActive(ship) && ship.legendaryLeft > 0;
    }),
    "a flying level has one wind":
      new Set(wind.aloft?.map(({ level }) => level)).size === (wind.aloft?.length ?? 0),
  };
}
