import type { Victim } from "../damage/damage";
import type { Target } from "../events";
import { handOf, helmsmanOf } from "../people/hands";
import { tell, type Play } from "../play";
import type { Ability } from "../ships/design";
import { savingThrow, shipsSave } from "./describe";
import { rollTest } from "./roll";
import type { Test } from "./test";

/** None where it fails with no roll: Dexterity with nobody at the helm, Strength or Dexterity when unconscious. */
export function describeSave(
  { ship, character }: Victim,
  ability: Ability,
  against: Target,
): Test | undefined {
  if (!character)
    return ability === "dex" && !helmsmanOf(ship) ? undefined : shipsSave(ship, ability, against);
  if (character.life !== "up" && (ability === "str" || ability === "dex")) return undefined;
  return savingThrow(ship, handOf(ship, character), ability, against);
}

export function rollSave(
  play: Play,
  victim: Victim,
  ability: Ability,
  against: Target,
  series: string,
): boolean {
  const test = describeSave(victim, ability, against);
  if (test) return rollTest(play, victim.ship, test, series).success;
  if (!victim.character) tell(play, victim.ship, { type: "failedUnsteered", label: series });
  return false;
}
