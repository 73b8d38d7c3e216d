import { whereabouts, type Placing } from "../battle";
import { bonusesOf, describeTest, initiativeCheck } from "../checks/describe";
import { rollTest } from "../checks/roll";
import { crewHand, handOf, helmsmanOf } from "../people/hands";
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

/**
 * Initiative order: highest first, and ties to the better modifier. Each character and each crew rolls once, in the
 * first round that they are there for. Gives the same list as before if nothing has changed.
 */
export function standingOrder(play: Play): Placing[] {
  const { battle } = play;
  const entrants = battle.ships.flatMap((ship) => [
    ...ship.characters
      .filter(({ life }) => life !== "dead")
      .map((character) => ({
        ship,
        whose: { ship: character.home, character: character.id },
        hand: handOf(ship, character),
      })),
    { ship, whose: { ship: ship.id, character: undefined }, hand: crewHand(ship) },
  ]);
  const placed = battle.order.filter(
    ({ ship, character, initiative }) =>
      initiative !== null && (character === undefined || whereabouts(battle, ship, character)),
  );
  const newcomers = entrants
    .filter(
      ({ ship, whose }) =>
        isActive(ship) &&
        !placed.some((other) => other.ship === whose.ship && other.character === whose.character),
    )
    .map(({ ship, whose, hand }) => {
      const test = describeTest(ship, hand, {
        purpose: "initiative",
        label: "Initiative",
        bonuses: bonusesOf(ship, hand, "dex", false),
      });
      const { face, total } = rollTest(play, ship, test);
      return {
        placing: {
          ship: whose.ship,
          ...(whose.character !== undefined && { character: whose.character }),
          initiative: total,
        },
        modifier: total - face,
      };
    })
    .sort((a, b) => b.modifier - a.modifier);
  if (newcomers.length === 0 && placed.length === battle.order.length) return battle.order;
  return [...placed, ...newcomers.map(({ placing }) => placing)].sort(
    (a, b) => (b.initiative ?? 0) - (a.initiative ?? 0),
  );
}
