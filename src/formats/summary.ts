import { armorClass, outcomeOf, speedOf, type Battle, type Ship } from "../engine";

const shipSummary = (ship: Ship) => ({
  at: ship.at,
  facing: ship.facing,
  level: 0,
  status: ship.status,
  hull: ship.hull,
  ac: armorClass(ship),
  speed: speedOf(ship),
  conditions: ship.conditions,
  exhaustion: ship.exhaustion,
  sinksIn: ship.sinking?.roundsLeft ?? null,
  materials: ship.materials,
  characters: Object.fromEntries(ship.characters.map(({ id, hpLeft }) => [id, hpLeft])),
});

/** How things stand, in the public form that scripts read. */
export function summaryOf(battle: Battle) {
  const outcome = outcomeOf(battle);
  return {
    round: battle.round,
    phase: battle.phase,
    turn: battle.turns[0]?.ship ?? null,
    over: outcome !== null,
    winner: outcome?.winner ?? null,
    ships: Object.fromEntries(battle.ships.map((ship) => [ship.id, shipSummary(ship)])),
  };
}
