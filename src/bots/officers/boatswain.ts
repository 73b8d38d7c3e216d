import { feelsWind, speedOf } from "../../engine";
import { isInAChase, type Situation } from "../situation";
import { rowingSpeed } from "../strength";
import { bestOption, gamble, type Option } from "../suggestion";
import { isOnDuty } from "../timing";
import { worthOfRattling } from "./harassment";

/** What more speed gains, as shares of the stakes. */
const SPEED = { inAChase: 0.3, inAFight: 0.05 };

function improveTrim(situation: Situation): Option {
  const { battle, ship, enemies, stakes } = situation;
  const command = { type: "improveTrim", ship: ship.id } as const;
  const doing = feelsWind(ship) ? "Trims sail" : "Drives her harder";
  if (isInAChase(situation))
    return gamble(battle, command, stakes * SPEED.inAChase, `${doing} for the chase`);
  const gain = enemies.length > 0 && ship.grapples.length === 0 ? stakes * SPEED.inAFight : 0;
  return gamble(battle, command, gain, `${doing} for more room to maneuver`);
}

export function boatswainsOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies, doctrine } = situation;
  if (!doctrine.seasoned || !isOnDuty(battle, ship, "boatswain")) return undefined;
  const trimmed = ship.effects.some(({ source }) => source === "improveTrim");
  const underSail = speedOf(battle, ship) > rowingSpeed(battle, ship);
  return bestOption([
    ...(trimmed || !underSail ? [] : [improveTrim(situation)]),
    ...enemies.map((enemy) =>
      gamble(
        battle,
        { type: "intoTheTops", ship: ship.id, target: enemy.id },
        worthOfRattling(situation, enemy),
        `Sends muskets aloft to spoil the aim of ${enemy.name}`,
      ),
    ),
  ]);
}
