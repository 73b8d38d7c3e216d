import { dc } from "../checks/describe";
import { describeSave } from "../checks/saves";
import { chanceOf } from "../checks/test";
import { damageTaken, meanOver, rescale, scaleOf, type Victim } from "../damage/damage";
import { oddsOf } from "../gunnery/odds";
import type { Forecast } from "../play";
import { spendEffects } from "../ships/effects";
import type { Ship } from "../ships/ship";
import type { Deed } from "./deed";
import type { Improvisation } from "./improvisation";
import { halved } from "./rolls";

export function forecastDeed({ action, victims, check, attack }: Deed): Forecast {
  const { roll } = action;
  const test = check ?? attack?.test;
  const saved = chancesToSave(action, victims);
  const targets = victims.map((victim, index) => {
    const chance = test ? chanceOf(test) : 1 - (saved[index] ?? 0);
    const onSave = roll?.kind === "save" && roll.half ? meanDamage(action, victim, halved) : 0;
    return {
      chance,
      damage: attack ? oddsOf(attack).damage : chance * meanDamage(action, victim) + (1 - chance) * onSave,
      healing: chance * meanHealing(action, victim),
    };
  });
  return { targets, ...(test && { test, chance: chanceOf(test) }) };
}

/** The saves are made on stand-ins, because an effect on "the next roll aboard" goes with the first of them. */
function chancesToSave({ roll }: Improvisation, victims: Victim[]): number[] {
  if (roll?.kind !== "save") return [];
  const standIns = new Map<Ship, Ship>();
  return victims.map((victim) => {
    const ship = standIns.get(victim.ship) ?? { ...victim.ship };
    standIns.set(victim.ship, ship);
    const save = describeSave({ ...victim, ship }, roll.ability, dc(roll.dc));
    spendEffects(ship, save?.effects ?? []);
    return save ? chanceOf(save) : 0;
  });
}

function meanDamage({ damage }: Improvisation, victim: Victim, share = (amount: number) => amount): number {
  if (!damage) return 0;
  const { dice, bonus } = damage.dice;
  return meanOver(dice, (rolled) => damageTaken(victim, share(rolled + bonus), damage.scale));
}

function meanHealing({ healing }: Improvisation, victim: Victim): number {
  if (!healing) return 0;
  const { dice, bonus } = healing.dice;
  return meanOver(dice, (rolled) => rescale(Math.max(0, rolled + bonus), healing.scale, scaleOf(victim)));
}
