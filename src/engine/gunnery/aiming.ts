import type { Battle } from "../battle";
import type { GunAim } from "../commands";
import { hostOf } from "../crew/groups";
import { isGone, victimAt, victimName, type Victim } from "../damage/victim";
import { rangeBetween } from "../geometry/levels";
import { refuse, within } from "../refusal";
import { batteryIn, partsIn, sectionsOf } from "../ships/sections";
import type { Ship } from "../ships/ship";
import { arcThatBears } from "./guns";

/** All that a gun might be laid on in a ship, from wherever it can. */
export const aimsAt = (target: Ship): GunAim[] => [
  ...sectionsOf(target).flatMap(partsIn),
  ...target.groups.map(({ number }) => `group:${number}` as const),
];

function requireInView(battle: Battle, shooter: Ship, victim: Victim): void {
  const { ship, part, group, character } = victim;
  const name = `${ship.name}'s ${victimName(victim) ?? "hull"}`;
  const battery = part && batteryIn(ship, part);
  const { aimRange } = battle.rules.tables.crew;
  if (character) refuse("A ship's guns can't be aimed at a named character.");
  if (isGone(victim)) refuse(`Nothing is left of ${name}.`);
  if (part === "sails" && ship.furled) refuse(`${name} are furled.`);
  if (battery && !arcThatBears(ship, battery, shooter))
    refuse(`${name} can be aimed at only from its own arc.`);
  if (!group) return;
  if (group.place === "below" || ship.level < 0) refuse(`${name} is below decks.`);
  if (hostOf(battle, { ship, group }) !== ship) refuse(`${name} is aboard another ship.`);
  if (rangeBetween(shooter, ship) > aimRange)
    refuse(`Guns can aim at a crew group only within ${aimRange} hexes.`);
}

export const takeAim = (battle: Battle, shooter: Ship, target: Ship, aim?: GunAim): Victim =>
  aim === undefined || aim === "hull"
    ? { ship: target }
    : within(["aim"], () => {
        const victim = victimAt(target, aim);
        requireInView(battle, shooter, victim);
        return victim;
      });
