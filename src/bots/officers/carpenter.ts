import {
  actionListed,
  average,
  batteryIn,
  batterySection,
  batteryShareLeft,
  fullPool,
  healingRoll,
  isCondition,
  isDestroyed,
  maxHull,
  partName,
  pointsPerRepair,
  shareLeft,
  totalOf,
  type Hand,
  type Section,
  type Ship,
  type Trait,
} from "../../engine";
import { unreplaced } from "../actions/repertoire";
import { ailmentsOf, costOfHalfSpeed, costOfTrait, patchOf } from "../ailments";
import { bet, richestBet, type Bet, type Gamble } from "../bets";
import type { Situation } from "../situation";
import { HANDLING } from "../standing";
import { atShipScale, weightOfGun } from "../strength";
import { officerOnDuty } from "../timing";
import { ROUNDS_AHEAD } from "../people/price";

/** The share of its weight that a battery throws once it is patched together, on the side that is engaged half the time. */
const JURY_RIGGED = 0.25;

/** Sails with less than this share left slow her. */
const DRAWS_FULLY = 0.75;

function patchUp(situation: Situation, ailment: Trait): Bet {
  const ship = situation.ship.id;
  const { trait, ...gun } = patchOf(situation, ailment);
  return bet(
    isCondition(trait)
      ? { type: "patchUp", ship, condition: trait, ...gun }
      : { type: "act", ship, action: "patchUp", trait },
    costOfTrait(situation, ailment) * ROUNDS_AHEAD,
    () => `Sets about clearing the ${ailment.name}`,
  );
}

/** A helm or a battery does as well with one point as with all. */
function sectionsToMend(ship: Ship): Section[] {
  const sections: Section[] = ["hull"];
  if (shareLeft(ship, "sails") < 1) sections.push("sails");
  if (isDestroyed(ship, "helm")) sections.push("helm");
  for (const battery of ship.design.batteries)
    if (batteryShareLeft(ship, battery) === 0) sections.push(batterySection(battery));
  return sections;
}

/** What it gains her to have these points back in one section. */
function worthOfMending(situation: Situation, section: Section, points: number): number {
  const { battle, ship, stakes } = situation;
  if (section === "hull") return atShipScale(battle, ship, Math.min(points, maxHull(ship) - ship.hull));
  if (section === "sails") {
    // Speed comes back in steps, but every point is on the way to the next.
    const canvas = isDestroyed(ship, section) ? 1 / 2 : points / fullPool(ship, section);
    const slowed = shareLeft(ship, section) < DRAWS_FULLY;
    return slowed ? canvas * costOfHalfSpeed(situation) * 2 * ROUNDS_AHEAD : 0;
  }
  const battery = batteryIn(ship, section);
  if (!battery) return stakes * HANDLING.steering * ROUNDS_AHEAD;
  return battery.guns * weightOfGun(battle, ship, battery) * JURY_RIGGED * ROUNDS_AHEAD;
}

function repair(situation: Situation, carpenter: Hand): Bet {
  const { battle, ship } = situation;
  const action = actionListed(battle.rules, ship, "repair");
  const { dice = [], bonuses = [] } =
    (action && healingRoll(action, action.name, { ship, hand: carpenter })) ?? {};
  const points = (average(dice) + totalOf(bonuses)) * pointsPerRepair(battle.rules, ship.design);
  let worst: Section = "hull";
  let gain = 0;
  for (const section of sectionsToMend(ship)) {
    const worth = worthOfMending(situation, section, points);
    if (worth > gain) [worst, gain] = [section, worth];
  }
  return worst === "hull"
    ? bet({ type: "repair", ship: ship.id }, gain, () => "Plugs the shot holes")
    : bet(
        { type: "repair", ship: ship.id, section: worst },
        gain,
        () => `Mends her ${partName(ship, worst)}`,
      );
}

function bestRepair(situation: Situation, carpenter: Hand): Gamble | undefined {
  const { battle } = situation;
  const bets = ailmentsOf(situation).map((ailment) => patchUp(situation, ailment));
  bets.push(repair(situation, carpenter));
  const order = richestBet(battle, unreplaced(situation, bets));
  return order && Object.assign(order, { leaves: { repairs: undefined } });
}

/** What the carpenter means to do, which the captain asks first. */
export function carpentersOrder(situation: Situation): Gamble | undefined {
  const carpenter = officerOnDuty(situation.battle, situation.ship, "carpenter");
  return carpenter && (situation.notes.repairs ??= { order: bestRepair(situation, carpenter) }).order;
}
