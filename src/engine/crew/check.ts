import type { Battle } from "../battle";
import { crewBonus, describeTest, skillBonuses, those } from "../checks/describe";
import { rollSum } from "../checks/roll";
import { totalOf, type Test } from "../checks/test";
import { dealDamage } from "../damage/damage";
import { sweep, thoseOnDeck } from "../damage/sweep";
import { dice } from "../dice/formula";
import type { Bonus, Target } from "../events";
import { isProficient, type Character } from "../people/character";
import type { Hand } from "../people/hands";
import { tell, type Play } from "../play";
import { LOYALTIES } from "../ships/design";
import type { Ship } from "../ships/ship";
import { EXHAUSTION } from "../ships/stats";
import { feelsWind, windAt } from "../ships/vessels";
import { FULL_GANG } from "./boarding";
import { isSkeletonCrew } from "./complement";
import { isWeakened } from "./groups";
import type { Site, TaskRule } from "./task";

/** A check that is no harder than this is made only if the house rules ask for it. */
export const ROUTINE_DC = 5;

/** What the wind and the GM add to the DC of every crew check. */
export function hardships(battle: Battle, ship: Ship): Bonus[] {
  const { rules, weather } = battle;
  const wind = windAt(battle, ship.level);
  if (!rules.seamanship) return [];
  const name = wind.strength === "calm" || wind.strength === "gale" ? wind.strength : `${wind.strength} wind`;
  return [
    { name, value: feelsWind(ship) ? rules.tables.windDc[wind.strength] : 0 },
    ...weather.modifiers,
  ].filter(({ value }) => value !== 0);
}

export function dcOf(battle: Battle, ship: Ship, base: number): Target {
  const raisedBy = hardships(battle, ship);
  return { kind: "DC", value: base + totalOf(raisedBy), ...(raisedBy.length > 0 && { raisedBy }) };
}

function skillOf({ battle, ship, gang: { leader, characters } }: Site, { emergency }: TaskRule) {
  const { character, group } = leader;
  if (character) {
    const trained = isProficient(character, "sailing");
    return {
      bonuses: skillBonuses(ship, leader, "wis", "sailing"),
      disadvantages: those(
        [!trained && characters.length < FULL_GANG, "untrained"],
        [ship.exhaustion >= EXHAUSTION.sailing, "exhaustion"],
      ),
    };
  }
  const { loyalty } = ship.crew;
  return {
    bonuses:
      emergency && isSkeletonCrew(ship)
        ? []
        : [crewBonus(ship), { name: loyalty, value: battle.rules.tables.loyalty[loyalty] }],
    disadvantages: those([!!group && isWeakened(group), "under half strength"]),
  };
}

export function crewCheck(site: Site, rule: TaskRule, against?: Target, helper?: Character): Test {
  const test = describeTest(site.ship, site.gang.leader, {
    purpose: "check",
    label: rule.name,
    ...skillOf(site, rule),
    advantages: helper ? [`${helper.name}'s help`] : [],
    ...(against && { against }),
  });
  return { ...test, fumbles: true };
}

/** What comes of a natural 1 on a crew check. */
export function rollHazard(play: Play, ship: Ship, deck: Ship, by: Hand): void {
  const { hazards } = play.battle.rules.tables;
  const face = rollSum(play, ship, by, { purpose: "hazard", label: "Hazard", dice: dice(1, 6) });
  const hazard = (["line", "boom", "sailor"] as const)[face - 4];
  const { group } = by;
  if (!hazard || (hazard === "sailor" && !group)) return;
  tell(play, ship, { type: "hazard", hazard });
  if (hazard === "sailor") {
    dealDamage(play, { ship, group }, { portions: [{ amount: hazards.sailorHp }], scale: "character" });
    loseHeart(play, ship);
    return;
  }
  sweep(play, deck, thoseOnDeck(play.battle, deck), {
    label: hazard === "line" ? "Lashing line" : "Swinging boom",
    d6s: hazards[`${hazard}Dice`],
    dc: hazards[`${hazard}Dc`],
    damageType: "bludgeoning",
    half: false,
  });
}

function loseHeart(play: Play, ship: Ship): void {
  const loyalty = LOYALTIES[LOYALTIES.indexOf(ship.crew.loyalty) - 1];
  if (!loyalty) return;
  ship.crew.loyalty = loyalty;
  tell(play, ship, { type: "loyaltyChanged", loyalty });
}
