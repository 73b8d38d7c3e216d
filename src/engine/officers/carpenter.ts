import { crewBonus, proficiencyBonus } from "../checks/describe";
import { rollSum, type Sum } from "../checks/roll";
import { batteriesWithGunsLoose, changeCondition } from "../damage/conditions";
import { heal } from "../damage/damage";
import { ratioOf } from "../damage/scale";
import { victimAt } from "../damage/victim";
import { dice } from "../dice/formula";
import type { Hand } from "../people/hands";
import type { Rule } from "../play";
import { refuse, within } from "../refusal";
import type { Rules } from "../rules";
import { CRITICALS, type Condition } from "../ships/criticalTable";
import type { Battery, Design } from "../ships/design";
import { fullPool, partName, poolLeft } from "../ships/sections";
import { suffers, type Ship } from "../ships/ship";
import { maxHull } from "../ships/stats";
import { againstDC, onDuty } from "./officer";

function requireMaterials(ship: Ship): void {
  if (ship.materials === 0) refuse("She has no repair materials left.");
}

function spendMaterials(ship: Ship, units: number): void {
  if (ship.materials !== null) ship.materials -= units;
}

/** How many of her own points one point of a repair roll, and one unit of materials, mends. */
export const pointsPerRepair = (rules: Rules, design: Design): number =>
  rules.scaledRepairs ? ratioOf(rules, design) : 1;

export const repairRoll = (ship: Ship, { character }: Hand): Sum => ({
  purpose: "repair",
  label: "Points repaired",
  dice: dice(1, 6),
  bonuses: [character ? proficiencyBonus(character) : crewBonus(ship)],
});

export const repair: Rule<"repair"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { ship, officer } = duty;
  const { section = "hull" } = command;
  const patient = within(["section"], () => victimAt(ship, section));
  const on = partName(ship, section);
  if (poolLeft(ship, section) >= (patient.part ? fullPool(ship, section) : maxHull(ship)))
    refuse(patient.part ? `There is no damage to her ${on}.` : "Her hull needs no repair.");
  requireMaterials(ship);
  return againstDC(duty, { on }, (play, success) => {
    if (!success) return;
    const rolled = rollSum(play, ship, officer, repairRoll(ship, officer), "Repair");
    const each = pointsPerRepair(battle.rules, ship.design);
    const mended = heal(play, patient, Math.min(rolled, ship.materials ?? Infinity) * each);
    spendMaterials(ship, Math.ceil(mended / each));
  });
};

/** Checks that she has a condition to clear. For Loose Cannon, gives the battery whose gun is to be made fast. */
export function curable(ship: Ship, condition: Condition, batteryId?: string): Battery | undefined {
  if (!suffers(ship, condition)) refuse(`${ship.name} has no ${CRITICALS[condition].name}.`, ["condition"]);
  if (condition !== "looseCannon") return undefined;
  const battery = batteriesWithGunsLoose(ship).find(({ id }) => id === (batteryId ?? id));
  return battery ?? refuse("No gun of that battery is loose.", ["battery"]);
}

export const patchUp: Rule<"patchUp"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { ship } = duty;
  const battery = curable(ship, command.condition, command.battery);
  requireMaterials(ship);
  return againstDC(duty, { on: CRITICALS[command.condition].name }, (play, success) => {
    if (!success) return;
    spendMaterials(ship, 1);
    changeCondition(play, ship, command.condition, false, battery);
  });
};
