import type { Battle } from "../battle";
import type { Play } from "../play";
import { batteryName } from "../ships/design";
import { isActive, isAfloat, suffers, type Ship } from "../ships/ship";
import { makeAttack, type Attack } from "./attack";
import { gunnersOf, gunnersTrouble, npcGuns } from "./guns";
import { gunAttack } from "./laying";
import { oddsOf, type AttackOdds } from "./odds";
import { isLoaded } from "./service";

export const HOLD_FIRE = "none";

/** One NPC gun of each battery, and each named gunner's, whatever their arcs and whether or not they have fired. */
function gunsOnOffer(
  battle: Battle,
  ship: Ship,
  mover: Ship,
): { id: string; label: string; attack: Attack }[] {
  const able =
    ship.side !== mover.side &&
    isActive(ship) &&
    !ship.spent.opportunityAttack &&
    !suffers(ship, "blindingSmoke");
  if (!able) return [];
  return ship.design.batteries
    .filter(({ underwater }) => underwater || ship.level >= 0)
    .flatMap((battery) => [
      ...(npcGuns(ship, battery) > 0 && isLoaded(ship, battery)
        ? [
            {
              id: battery.id,
              label: batteryName(battery),
              attack: gunAttack(battle, ship, battery, { ship: mover }, { pointBlank: true }),
            },
          ]
        : []),
      ...gunnersOf(ship, battery)
        .filter((gunner) => !gunnersTrouble(ship, battery, gunner))
        .map((gunner) => ({
          id: `character:${gunner.id}`,
          label: `${gunner.name}'s gun`,
          attack: gunAttack(battle, ship, battery, { ship: mover }, { gunner, pointBlank: true }),
        })),
    ]);
}

export const wouldFireOn = (battle: Battle, ship: Ship, mover: Ship): boolean =>
  gunsOnOffer(battle, ship, mover).length > 0;

export const bestOpportunity = (battle: Battle, ship: Ship, mover: Ship): AttackOdds | undefined =>
  gunsOnOffer(battle, ship, mover)
    .map(({ attack }) => oddsOf(attack))
    .sort((a, b) => b.damage - a.damage)[0];

export function takeOpportunity(play: Play, ship: Ship, mover: Ship): void {
  const guns = isAfloat(mover) ? gunsOnOffer(play.battle, ship, mover) : [];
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
