import type { Play } from "../play";
import { batteryName } from "../ships/design";
import { isActive, isAfloat, suffers, type Ship } from "../ships/ship";
import { makeAttack, type Attack } from "./attack";
import { gunnersOf, gunnersTrouble, npcGuns } from "./guns";
import { gunAttack } from "./laying";
import { oddsOf, type AttackOdds } from "./odds";

export const HOLD_FIRE = "none";

/** One NPC gun of each battery, and each named gunner's, whatever their arcs and whether or not they have fired. */
function gunsOnOffer(ship: Ship, mover: Ship): { id: string; label: string; attack: Attack }[] {
  const able =
    ship.side !== mover.side &&
    isActive(ship) &&
    !ship.spent.opportunityAttack &&
    !suffers(ship, "blindingSmoke");
  if (!able) return [];
  return ship.design.batteries.flatMap((battery) => [
    ...(npcGuns(ship, battery) > 0
      ? [
          {
            id: battery.id,
            label: batteryName(battery),
            attack: gunAttack(ship, battery, mover, { pointBlank: true }),
          },
        ]
      : []),
    ...gunnersOf(ship, battery)
      .filter((gunner) => !gunnersTrouble(ship, battery, gunner))
      .map((gunner) => ({
        id: `character:${gunner.id}`,
        label: `${gunner.name}'s gun`,
        attack: gunAttack(ship, battery, mover, { gunner, pointBlank: true }),
      })),
  ]);
}

export const wouldFireOn = (ship: Ship, mover: Ship): boolean => gunsOnOffer(ship, mover).length > 0;

export const bestOpportunity = (ship: Ship, mover: Ship): AttackOdds | undefined =>
  gunsOnOffer(ship, mover)
    .map(({ attack }) => oddsOf(attack))
    .sort((a, b) => b.damage - a.damage)[0];

export function takeOpportunity(play: Play, ship: Ship, mover: Ship): void {
  const guns = isAfloat(mover) ? gunsOnOffer(ship, mover) : [];
  if (guns.length === 0) return;
  const options = [
    ...guns.map(({ id, label, attack }) => ({ id, label, ...oddsOf(attack) })),
    { id: HOLD_FIRE, label: "Hold fire" },
  ];
  const chosen = play.cup.choose({ kind: "opportunityAttack", ship: ship.id, target: mover.id, options });
  const gun = guns.find(({ id }) => id === chosen);
  if (!gun) return;
  ship.spent.opportunityAttack = true;
  makeAttack(play, gun.attack, "Opportunity attack");
}
