import { rollSum } from "../checks/roll";
import { dice } from "../dice/formula";
import { light } from "../hazards/fire";
import { springLeak } from "../hazards/flooding";
import { spokesmanOf } from "../people/hands";
import { tell, type Play } from "../play";
import { CRITICAL_NAMES, CRITICALS, lasts, type Condition, type Critical } from "../ships/criticalTable";
import { batteryName } from "../ships/design";
import type { Ship } from "../ships/ship";
import { batteriesWithGunsFast, changeCondition } from "./conditions";
import { sweep, thoseAboard } from "./sweep";

type Strikes = (play: Play, ship: Ship, attacker: Ship) => void;

/** The results that do more than leave their condition. */
const STRIKES: Partial<Record<Critical, Strikes>> & Record<Exclude<Critical, Condition>, Strikes> = {
  fire,
  looseCannon,
  wetPowder,
  splinters,
};

export function rollCritical(play: Play, ship: Ship, attacker: Ship): void {
  const face = rollSum(play, ship, spokesmanOf(ship), {
    purpose: "critical",
    label: "Critical damage table",
    dice: dice(1, 20),
  });
  const result = CRITICAL_NAMES.find((name) => face <= CRITICALS[name].upTo) ?? "splinters";
  const strikes = STRIKES[result];
  if (strikes) strikes(play, ship, attacker);
  else if (lasts(result)) changeCondition(play, ship, result, true);
}

function fire(play: Play, ship: Ship): void {
  changeCondition(play, ship, "fire", true);
  light(play, ship, "hull", play.battle.rules.tables.fire.criticalIntensity);
}

function wetPowder(play: Play, ship: Ship): void {
  changeCondition(play, ship, "wetPowder", true);
  springLeak(play, ship);
}

function looseCannon(play: Play, ship: Ship, attacker: Ship): void {
  const batteries = batteriesWithGunsFast(ship);
  if (batteries.length === 0) return;
  const options = batteries.map((battery) => ({ id: battery.id, label: batteryName(battery) }));
  const chosen = play.cup.choose(play.battle, {
    kind: "looseCannon",
    ship: attacker.id,
    target: ship.id,
    options,
  });
  changeCondition(
    play,
    ship,
    "looseCannon",
    true,
    batteries.find(({ id }) => id === chosen),
  );
}

const SPLINTERS = { label: "Splinters", d6s: 2, damageType: "piercing", dc: 15, half: true };

function splinters(play: Play, ship: Ship): void {
  tell(play, ship, { type: "splintered" });
  sweep(play, ship, thoseAboard(play.battle, ship), SPLINTERS);
}
