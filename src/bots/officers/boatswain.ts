import { distance, speedOf } from "../../engine";
import type { Situation } from "../situation";
import { fightingRange } from "../strength";
import { bestOption, gamble, type Option } from "../suggestion";
import { worthOfRattling } from "./harassment";

/** What more speed gains, as shares of the stakes. */
const SPEED = { inAChase: 0.3, inAFight: 0.05 };

/** She is running, or has yet to get within range. */
export function isInAChase({ ship, enemies: [nearest], stance }: Situation): boolean {
  if (!nearest || speedOf(ship) === 0) return false;
  return stance !== "fight" || distance(ship.at, nearest.at) > fightingRange(ship);
}

function improveTrim(situation: Situation): Option {
  const { battle, ship, enemies, stakes } = situation;
  const command = { type: "improveTrim", ship: ship.id } as const;
  if (isInAChase(situation))
    return gamble(battle, command, stakes * SPEED.inAChase, "Trims sail for the chase");
  const gain = enemies.length > 0 && speedOf(ship) > 0 ? stakes * SPEED.inAFight : 0;
  return gamble(battle, command, gain, "Trims sail for more room to maneuver");
}

export function boatswainsOrder(situation: Situation): Option | undefined {
  const { battle, ship, enemies } = situation;
  const trimmed = ship.effects.some(({ source }) => source === "improveTrim");
  return bestOption([
    ...(trimmed ? [] : [improveTrim(situation)]),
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
