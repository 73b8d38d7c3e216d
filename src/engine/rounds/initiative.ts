import type { Placing } from "../battle";
import { initiativeCheck } from "../checks/describe";
import { rollTest } from "../checks/roll";
import { helmsmanOf } from "../people/hands";
import type { Play } from "../play";
import { abilityModifier } from "../ships/design";
import { isActive, isCreature, type Ship } from "../ships/ship";
import { crewRating } from "../ships/stats";

/** What a ship with nobody at the helm gets in place of any Sailing check. */
export const UNSTEERED_RESULT = 1;

function roll(play: Play, ship: Ship, label: string): number {
  const helmsman = helmsmanOf(ship);
  return helmsman ? rollTest(play, ship, initiativeCheck(ship, helmsman, label)).total : UNSTEERED_RESULT;
}

function quickness(ship: Ship): number {
  const abilities = isCreature(ship) ? ship.design.abilities : helmsmanOf(ship)?.character?.abilities;
  return abilities ? abilityModifier(abilities.dex) : crewRating(ship);
}

/** Lowest first. Ties go by one reroll, then by quickness, then by the order of the scenario. */
export function rollInitiative(play: Play): Placing[] {
  const rolled = play.battle.ships
    .filter(isActive)
    .map((ship) => ({ ship, total: roll(play, ship, "Initiative") }));
  // A reroll against a hidden ship would give her away.
  const inSight = rolled.filter(({ ship }) => !ship.hidden);
  const isTied = (entry: (typeof rolled)[number]) =>
    !entry.ship.hidden && inSight.some((other) => other !== entry && other.total === entry.total);
  return rolled
    .map((entry) => ({ ...entry, reroll: isTied(entry) ? roll(play, entry.ship, "Initiative tie") : 0 }))
    .sort((a, b) => a.total - b.total || a.reroll - b.reroll || quickness(a.ship) - quickness(b.ship))
    .map(({ ship, total }) => ({ ship: ship.id, initiative: total }));
}
