// What a hit sets off under the packs' triggers, beside its damage.
import { gather, sumOf } from "../../common/lists";
import { compiled, holds, suffering, type Ship, type Trigger } from "../../engine";
import type { Stand } from "../helm/moveEnd";
import type { Survey } from "../survey";
import { worthOfEffects } from "../worth";
import { isPosed } from "./circumstances";
import { PARTS, type Firepower } from "./firepower";
import { PosedRules } from "./posedRules";
import type { Mark } from "./shots";

const triggersOnHits = ({ battle }: Survey) =>
  compiled(battle.rules).triggers.all.filter(({ on }) => on === "hit");

/** The harm that it does the ship that it falls on. */
const harmBy = (survey: Survey, trigger: Trigger, ship: Ship) =>
  survey.measureOf(ship).harmBy(trigger, () => -worthOfEffects(survey, ship.side, trigger, [{ ship }]));

export function setOffIn(survey: Survey, ship: Ship, { victim, target }: Mark): Mark["setsOff"] {
  const triggers = (victim.character ?? victim.group) ? [] : triggersOnHits(survey);
  if (triggers.length === 0) return undefined;
  return (weapon, shot) => {
    const blow = suffering(victim, ship, { weapon, shot });
    return sumOf(triggers, (trigger) =>
      holds(trigger.when, survey.battle, target, blow) ? harmBy(survey, trigger, target) : 0,
    );
  };
}

/** How often fire that is worth steering for does any damage. */
const STRIKES = 0.75;

export interface Gunfire {
  between: (from: Stand, to: Stand) => number;
}

/** With what a hit sets off only from some places, as a rake does. The rest is the same wherever she steers. */
export function withTriggers(survey: Survey, ship: Ship, target: Ship, firepower: Firepower): Gunfire {
  if (survey.battle.rules.packs.length === 0) return firepower;
  const rules = gather(triggersOnHits(survey), (trigger) =>
    trigger.when && isPosed(trigger.when)
      ? [{ when: trigger.when, defending: true, worth: () => harmBy(survey, trigger, target) }]
      : [],
  );
  if (rules.length === 0) return firepower;
  const posed = new PosedRules(survey.battle, ship, target, rules);
  const heavy = (PARTS * survey.measureOf(ship).metal) / 2;
  return {
    between(from, to) {
      const damage = firepower.between(from, to);
      // A chaser's shot is not a broadside's.
      return damage && damage + PARTS * STRIKES * Math.min(1, damage / heavy) * posed.between(from, to);
    },
  };
}
