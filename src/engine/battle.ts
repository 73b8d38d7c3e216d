import { gather } from "../common/lists";
import { isKnownTo } from "./encounter/objectives";
import { sameHex, type Hex } from "./geometry/hex";
import type { Character } from "./people/character";
import { refuse } from "./refusal";
import { isActive, isAfloat, type Ship } from "./ships/ship";
import { supposed } from "./ships/twin";
import type { Battle, Turn } from "./schema/saved/state";
import type { Weather } from "./schema/weather";

export type { Breeze, Placing } from "./schema/saved/parts";
export type { Battle, Turn, Wind } from "./schema/saved/state";
export type { Weather } from "./schema/weather";

export const WIND_STRENGTHS = ["calm", "light", "moderate", "strong", "gale"] as const;

export const FAIR_WEATHER: Weather = { rain: false, modifiers: [] };

export type Phase = "helm" | "action" | "turn" | "between";

/** The same battle among other ships. Naming each field is several times quicker than a spread. */
export const withShips = (battle: Battle, ships: Ship[]): Battle => ({
  seed: battle.seed,
  rules: battle.rules,
  wind: battle.wind,
  weather: battle.weather,
  terrain: battle.terrain,
  ships,
  round: battle.round,
  phase: battle.phase,
  order: battle.order,
  turns: battle.turns,
  openings: battle.openings,
  objectives: battle.objectives,
  attained: battle.attained,
  reinforcements: battle.reinforcements,
  windShifts: battle.windShifts,
});

export function findShip({ ships }: Battle, id: string | undefined): Ship | undefined {
  for (const ship of ships) if (ship.id === id) return ship;
  return undefined;
}

function refuseAbsent({ lost }: SeenBattle, id: string): never {
  const name = lost?.find((ship) => ship.id === id)?.name;
  refuse(name ? `${name} is out of sight.` : `There is no ship "${id}" in sight.`);
}

export const shipNamed = (battle: Battle, id: string): Ship =>
  findShip(battle, id) ?? refuseAbsent(battle, id);

/** A character by their home ship, and the ship that they are aboard. */
export function whereabouts(
  { ships }: Pick<Battle, "ships">,
  home: string,
  id: string | undefined,
): { aboard: Ship; character: Character } | undefined {
  if (id === undefined) return undefined;
  for (const aboard of ships) {
    const character = aboard.characters.find((other) => other.id === id && other.home === home);
    if (character) return { aboard, character };
  }
  return undefined;
}

/** The character whose turn it is, in initiative order. */
export const actorOf = (battle: Battle): Character | undefined => {
  const turn = battle.turns[0];
  return turn && whereabouts(battle, turn.ship, turn.character)?.character;
};

/** A character's turn is that of the ship they are aboard, unless she is an enemy. */
export function shipTaking(battle: Battle, turn: Turn | undefined): Ship | undefined {
  const home = findShip(battle, turn?.ship);
  if (!home || turn?.character === undefined) return home;
  const aboard = whereabouts(battle, home.id, turn.character)?.aboard;
  return aboard && aboard.side === home.side && isActive(aboard) ? aboard : home;
}

export const actingShip = (battle: Battle): Ship | undefined => shipTaking(battle, battle.turns[0]);

export function shipAt({ ships }: Battle, hex: Hex, level: number): Ship | undefined {
  for (const ship of ships) if (ship.level === level && sameHex(ship.at, hex) && isAfloat(ship)) return ship;
  return undefined;
}

/** Her enemies that are still in the fight. */
export const enemiesOf = (battle: Battle, ship: Ship): Ship[] =>
  battle.ships.filter((other) => other.side !== ship.side && isActive(other));

export interface SeenBattle extends Battle {
  /** Ships of other sides that the weather has hidden, each as she lay when last seen. */
  lost?: Ship[];
}

/** The battle without what is kept from a side. It shares the ships that are left with the original. */
export const seenBy = (battle: Battle, side: string): SeenBattle =>
  hasSecrets(battle) ? withoutSecrets(battle, side) : battle;

export const hasSecrets = ({ ships, objectives, reinforcements, windShifts }: Battle): boolean =>
  objectives.length + reinforcements.length + windShifts.length > 0 || ships.some(({ hidden }) => hidden);

const lostBy = (side: string, { ships }: Battle): Ship[] =>
  gather(ships, (ship) =>
    ship.lastSeen && ship.side !== side
      ? [supposed(ship, { at: ship.lastSeen.at, facing: ship.lastSeen.facing })]
      : [],
  );

function withoutSecrets(battle: SeenBattle, side: string): SeenBattle {
  const unseen = battle.ships.filter((ship) => ship.hidden && ship.side !== side).map(({ id }) => id);
  const seen: SeenBattle = withShips(
    battle,
    battle.ships.filter(({ id }) => !unseen.includes(id)),
  );
  const lost = battle.lost ?? lostBy(side, battle);
  if (lost.length > 0) seen.lost = lost;
  const sighted = seen.ships.concat(lost);
  // A side's own objective names its quarry, though the weather has never let them see her.
  const sought = sighted.concat(battle.ships.filter((ship) => ship.unseen));
  seen.objectives = battle.objectives.filter((objective) =>
    isKnownTo(side, objective.side === side ? sought : sighted, objective),
  );
  seen.reinforcements = [];
  seen.windShifts = [];
  seen.order = battle.order.filter(({ ship }) => !unseen.includes(ship));
  seen.turns = battle.turns.filter(({ ship }) => !unseen.includes(ship));
  seen.openings = battle.openings.filter((ship) => !unseen.includes(ship));
  return seen;
}

/** The same, except that whose turn it is stays true even when it is a hidden ship's. */
export function seenInTurnBy(battle: Battle, side: string): SeenBattle {
  const seen = seenBy(battle, side);
  if (seen !== battle) seen.turns = battle.turns;
  return seen;
}
