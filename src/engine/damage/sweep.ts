// Dangers that reach everyone aboard, or everyone on deck.
import type { Battle } from "../battle";
import { dc } from "../checks/describe";
import { rollSum } from "../checks/roll";
import { rollSave } from "../checks/saves";
import { groupsAboard } from "../crew/groups";
import { dice } from "../dice/formula";
import { spokesmanOf } from "../people/hands";
import type { Play } from "../play";
import { suffers, type Ship } from "../ships/ship";
import { dealDamage } from "./damage";
import type { Victim } from "./victim";

/** Characters before groups. */
export const thoseAboard = (battle: Battle, ship: Ship): Victim[] => [
  ...ship.characters
    .filter(({ place, life }) => place === "aboard" && life !== "dead")
    .map((character) => ({ ship, character })),
  ...groupsAboard(battle, ship),
];

export const thoseOnDeck = (battle: Battle, ship: Ship): Victim[] =>
  thoseAboard(battle, ship).filter(({ group }) => group?.place !== "below");

const strike = (play: Play, victim: Victim, amount: number, damageType: string) =>
  dealDamage(play, victim, { portions: [{ amount, damageType }], scale: "character", area: true });

interface Sweep {
  label: string;
  d6s: number;
  damageType: string;
  dc: number;
  /** A save halves it, instead of avoiding it. */
  half: boolean;
}

/** One damage roll, and a Dexterity save each. */
export function sweep(
  play: Play,
  ship: Ship,
  victims: Victim[],
  { label, d6s, damageType, ...save }: Sweep,
): void {
  const rolled = rollSum(play, ship, spokesmanOf(ship), { purpose: "damage", label, dice: dice(d6s, 6) });
  for (const victim of victims) {
    const saved = rollSave(play, victim, "dex", dc(save.dc), label);
    if (!saved || save.half) strike(play, victim, saved ? Math.floor(rolled / 2) : rolled, damageType);
  }
}

export const SCORCHING = "Fire burns those aboard";

/** The Fire condition: one roll for everyone. */
export function scorch(play: Play, ship: Ship): void {
  if (!suffers(ship, "fire")) return;
  const amount = rollSum(play, ship, spokesmanOf(ship), {
    purpose: "burn",
    label: SCORCHING,
    dice: dice(1, 6),
  });
  for (const victim of thoseAboard(play.battle, ship)) strike(play, victim, amount, "fire");
}
