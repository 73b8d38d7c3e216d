import type { Battle } from "../battle";
import { counted, crewBonus, dc, describeTest, skillBonuses, sourceIf, WEAR } from "../checks/describe";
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
  if (!rules.seamanship) return [];
  const { strength } = windAt(battle, ship.level);
  const value = feelsWind(ship) ? rules.tables.windDc[strength] : 0;
  const name = strength === "calm" || strength === "gale" ? strength : `${strength} wind`;
  return counted(value === 0 ? weather.modifiers : [{ name, value }, ...weather.modifiers]);
}

export function dcOf(battle: Battle, ship: Ship, base: number): Target {
  const raisedBy = hardships(battle, ship);
  return raisedBy.length > 0 ? { kind: "DC", value: base + totalOf(raisedBy), raisedBy } : dc(base);
}

function bonusesFor({ battle, ship, gang: { leader } }: Site, { emergency }: TaskRule): Bonus[] {
  if (leader.character) return skillBonuses(ship, leader, "wis", "sailing");
  const { loyalty } = ship.crew;
  return emergency && isSkeletonCrew(ship)
    ? []
    : [crewBonus(ship), { name: loyalty, value: battle.rules.tables.loyalty[loyalty] }];
}

function handicapsOf({ ship, gang: { leader, characters } }: Site): string[] {
  const { character, group } = leader;
  if (!character) return sourceIf(!!group && isWeakened(group), "under half strength");
  return [
    ...sourceIf(!isProficient(character, "sailing") && characters.length < FULL_GANG, "untrained"),
    ...sourceIf(ship.exhaustion >= EXHAUSTION.sailing, WEAR.exhaustion),
  ];
}

export const crewCheck = (site: Site, rule: TaskRule, against?: Target, helper?: Character): Test =>
  describeTest(site.ship, site.gang.leader, {
    purpose: "check",
    label: rule.name,
    bonuses: bonusesFor(site, rule),
    advantages: helper ? [`${helper.name}'s help`] : [],
    disadvantages: handicapsOf(site),
    rangeSteps: 0,
    against,
    fumbles: true,
  });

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
