import { rollSum } from "../checks/roll";
import { dice } from "../dice/formula";
import { spokesmanOf } from "../people/hands";
import { tell, type Play } from "../play";
import { batteryName, type Battery } from "../ships/design";
import { stateOf, suffers, type Condition, type Ship } from "../ships/ship";
import { dealDamage } from "./damage";

export const CONDITION_NAMES: Record<Condition, string> = {
  fire: "Fire",
  rudderDamage: "Rudder Damage",
  tornSails: "Torn Sails",
  looseCannon: "Loose Cannon",
  blindingSmoke: "Blinding Smoke",
  wetPowder: "Wet Powder",
  fallingRigging: "Falling Rigging",
};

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

export const thoseOnDeck = (ship: Ship) =>
  ship.characters.filter(({ place, life }) => place === "aboard" && life !== "dead");

/** One roll for everyone aboard. */
export function burn(play: Play, ship: Ship): void {
  if (!suffers(ship, "fire")) return;
  const amount = rollSum(play, ship, spokesmanOf(ship), {
    purpose: "burn",
    label: "Fire burns those aboard",
    dice: dice(1, 6),
  });
  for (const character of thoseOnDeck(ship)) {
    dealDamage(play, { ship, character }, { amount, scale: "character", damageType: "fire" });
  }
}
