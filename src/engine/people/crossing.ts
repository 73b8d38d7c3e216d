import { shipNamed } from "../battle";
import { dc, skillCheck } from "../checks/describe";
import { rollTest } from "../checks/roll";
import { chanceOf } from "../checks/test";
import { distance } from "../geometry/hex";
import { LIMITS } from "../limits";
import { tell, type Rule } from "../play";
import { refuse } from "../refusal";
import { reveal } from "../ships/hiding";
import { isAfloat } from "../ships/ship";
import { requireAction, requireConscious, requireOwnTurn, requireStatus, spendAction } from "./actions";
import { characterNamed, findCharacter, handOf, personOf } from "./hands";
import { leavePosts } from "./posts";

export const CROSSING_DC = 15;

/** To an adjacent ship, or out of the water and back aboard. */
export const cross: Rule<"cross"> = (battle, command) => {
  const ship = shipNamed(battle, command.ship);
  const target = requireStatus(shipNamed(battle, command.target), isAfloat);
  const character = characterNamed(ship, command.by);
  const hand = handOf(ship, character);
  requireStatus(ship, ({ status }) => status !== "fled");
  requireConscious(character);
  requireOwnTurn(battle, character);
  requireAction(ship, hand);
  if (target === ship && character.place === "aboard") refuse(`${character.name} is already aboard.`);
  if (distance(ship.at, target.at) > 1) refuse(`${target.name} is not alongside.`);
  if (target !== ship && findCharacter(target, character.id))
    refuse(`${target.name} already has someone called "${character.id}".`);
  if (target !== ship && target.characters.length >= LIMITS.characters)
    refuse(`${target.name} has no room for more characters.`);

  const athletics = skillCheck(ship, hand, "athletics", "Crossing (Athletics)", dc(CROSSING_DC));
  const acrobatics = skillCheck(ship, hand, "acrobatics", "Crossing (Acrobatics)", dc(CROSSING_DC));
  const test = chanceOf(acrobatics) > chanceOf(athletics) ? acrobatics : athletics;
  return {
    forecast: () => ({ test, chance: chanceOf(test) }),
    perform(play) {
      spendAction(ship, hand);
      const { success } = rollTest(play, ship, test);
      leavePosts(ship, character, "crew");
      character.place = success ? "aboard" : "overboard";
      if (success && target.side !== ship.side) reveal(play, ship);
      tell(play, ship, { type: "crossed", character: personOf(character), target: target.id, success });
      if (!success || target === ship) return;
      const isTheirs = (who?: string) => who === `character:${character.id}`;
      target.characters.push(character);
      target.effects.push(...ship.effects.filter(({ who }) => isTheirs(who)));
      target.motivated.push(...ship.motivated.filter(isTheirs));
      ship.characters = ship.characters.filter((other) => other !== character);
      ship.effects = ship.effects.filter(({ who }) => !isTheirs(who));
      ship.motivated = ship.motivated.filter((who) => !isTheirs(who));
    },
  };
};
