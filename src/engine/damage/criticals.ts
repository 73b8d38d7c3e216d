import { dc } from "../checks/describe";
import { rollSum } from "../checks/roll";
import { rollSave } from "../checks/saves";
import { dice } from "../dice/formula";
import { spokesmanOf } from "../people/hands";
import { tell, type Play } from "../play";
import { batteryName } from "../ships/design";
import type { Condition, Ship } from "../ships/ship";
import { batteriesWithGunsFast, changeCondition, thoseOnDeck } from "./conditions";
import { dealDamage } from "./damage";

type Strikes = (play: Play, ship: Ship, attacker: Ship) => void;

const lasting =
  (condition: Condition): Strikes =>
  (play, ship) => {
    changeCondition(play, ship, condition, true);
  };

/** Each result, by the highest face of the d20 that gives it. */
const CRITICALS: { upTo: number; strikes: Strikes }[] = [
  { upTo: 1, strikes: lasting("fire") },
  { upTo: 4, strikes: lasting("rudderDamage") },
  { upTo: 7, strikes: lasting("tornSails") },
  { upTo: 10, strikes: looseCannon },
  { upTo: 13, strikes: lasting("blindingSmoke") },
  { upTo: 16, strikes: lasting("wetPowder") },
  { upTo: 19, strikes: lasting("fallingRigging") },
  { upTo: Infinity, strikes: splinters },
];

export function rollCritical(play: Play, ship: Ship, attacker: Ship): void {
  const face = rollSum(play, ship, spokesmanOf(ship), {
    purpose: "critical",
    label: "Critical damage table",
    dice: dice(1, 20),
  });
  CRITICALS.find(({ upTo }) => face <= upTo)?.strikes(play, ship, attacker);
}

function looseCannon(play: Play, ship: Ship, attacker: Ship): void {
  const batteries = batteriesWithGunsFast(ship);
  if (batteries.length === 0) return;
  const options = batteries.map((battery) => ({ id: battery.id, label: batteryName(battery) }));
  const chosen = play.cup.choose({ kind: "looseCannon", ship: attacker.id, target: ship.id, options });
  changeCondition(
    play,
    ship,
    "looseCannon",
    true,
    batteries.find(({ id }) => id === chosen),
  );
}

const SPLINTERS_DC = 15;

function splinters(play: Play, ship: Ship): void {
  tell(play, ship, { type: "splintered" });
  const rolled = rollSum(play, ship, spokesmanOf(ship), {
    purpose: "damage",
    label: "Splinters",
    dice: dice(2, 6),
  });
  for (const character of thoseOnDeck(ship)) {
    const saved = rollSave(play, { ship, character }, "dex", dc(SPLINTERS_DC), "Splinters");
    const amount = saved ? Math.floor(rolled / 2) : rolled;
    dealDamage(play, { ship, character }, { amount, scale: "character", damageType: "piercing" });
  }
}
