import { tell, type Play } from "../play";
import type { Condition } from "../ships/criticalTable";
import { batteryName, type Battery } from "../ships/design";
import { stateOf, suffers, type Ship } from "../ships/ship";

export const batteriesWithGunsFast = (ship: Ship): Battery[] =>
  ship.design.batteries.filter((battery) => stateOf(ship, battery).loose < battery.guns);

export const batteriesWithGunsLoose = (ship: Ship): Battery[] =>
  ship.design.batteries.filter((battery) => stateOf(ship, battery).loose > 0);

/** Conditions don't stack, except that Loose Cannon is one gun of a battery each time. */
export function markCondition(ship: Ship, condition: Condition, on: boolean, battery?: Battery): void {
  if (battery) stateOf(ship, battery).loose += on ? 1 : -1;
  const holds = condition === "looseCannon" ? ship.batteries.some(({ loose }) => loose > 0) : on;
  if (!holds) ship.conditions = ship.conditions.filter((other) => other !== condition);
  else if (!suffers(ship, condition)) ship.conditions.push(condition);
}

export function changeCondition(
  play: Play,
  ship: Ship,
  condition: Condition,
  on: boolean,
  battery?: Battery,
): void {
  markCondition(ship, condition, on, battery);
  tell(play, ship, {
    type: "conditionChanged",
    condition,
    on,
    ...(battery && { battery: batteryName(battery) }),
  });
}
