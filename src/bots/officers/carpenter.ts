import {
  average,
  batteriesWithGunsLoose,
  CONDITION_NAMES,
  handAt,
  isStanding,
  maxHull,
  repairRoll,
  totalOf,
  type Condition,
} from "../../engine";
import type { Situation } from "../situation";
import { atShipScale, weightOfGun, weightOfMetal } from "../strength";
import { bestBy, bestOption, gamble, type Option } from "../suggestion";

/** How long a condition would go on hurting her if it were left. */
const ROUNDS_AHEAD = 3;
/** What a round of fire costs for each named character that it burns. */
const BURN_PER_CHARACTER = 2;
/** A fire that burns nobody is still put out when there is nothing else to do. */
const UNTENDED_FIRE = 0.1;

const heaviestLoose = ({ ship }: Situation) =>
  bestBy(batteriesWithGunsLoose(ship), (battery) => weightOfGun(ship, battery));

const spoilsAim = ({ ship, stance }: Situation) => weightOfMetal(ship) * (stance === "fight" ? 0.25 : 0.05);

/** What each condition costs her in a round. */
const COSTS: Record<Condition, (situation: Situation) => number> = {
  fire: ({ ship }) => UNTENDED_FIRE + BURN_PER_CHARACTER * ship.characters.filter(isStanding).length,
  rudderDamage: ({ stakes }) => stakes * 0.5,
  tornSails: ({ stakes, stance }) => stakes * (stance === "fight" ? 0.2 : 0.8),
  looseCannon(situation) {
    const battery = heaviestLoose(situation);
    // The gun's side is engaged about half the time.
    return battery ? weightOfGun(situation.ship, battery) / 2 : 0;
  },
  blindingSmoke: spoilsAim,
  wetPowder: spoilsAim,
  fallingRigging: (situation) => spoilsAim(situation) + situation.stakes * 0.1,
};

function patchUp(situation: Situation, condition: Condition): Option {
  const { battle, ship } = situation;
  const battery = condition === "looseCannon" ? heaviestLoose(situation)?.id : undefined;
  return gamble(
    battle,
    { type: "patchUp", ship: ship.id, condition, ...(battery && { battery }) },
    COSTS[condition](situation) * ROUNDS_AHEAD,
    `Sets about clearing the ${CONDITION_NAMES[condition]}`,
  );
}

export function carpentersOrder(situation: Situation): Option | undefined {
  const { battle, ship } = situation;
  const carpenter = handAt(ship, "carpenter");
  if (!carpenter) return undefined;
  const { dice, bonuses = [] } = repairRoll(ship, carpenter);
  const mended = Math.min(average(dice) + totalOf(bonuses), maxHull(ship) - ship.hull);
  return bestOption([
    ...ship.conditions.map((condition) => patchUp(situation, condition)),
    gamble(battle, { type: "repair", ship: ship.id }, atShipScale(ship, mended), "Plugs the shot holes"),
  ]);
}
