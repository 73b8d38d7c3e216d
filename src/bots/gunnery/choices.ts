import { bestBy } from "../../common/lists";
import { arcThatBears, findShip, HOLD_FIRE, type Battle, type Choice } from "../../engine";
import { weightOfGun } from "../strength";

type Offer = Choice["options"][number];

/** A gun that bears on her now is worth this many that don't. */
const BEARING_WEIGHT = 3;

function threatOfGun(battle: Battle, choice: Choice, { id }: Offer): number {
  const ship = findShip(battle, choice.ship);
  const target = findShip(battle, choice.target);
  const battery = target?.design.batteries.find((other) => other.id === id);
  if (!ship || !target || !battery) return 0;
  return weightOfGun(battle, target, battery) * (arcThatBears(target, battery, ship) ? BEARING_WEIGHT : 1);
}

/** The gun that takes an opportunity attack, or the enemy's gun that comes loose. */
export function choose(battle: Battle, choice: Choice): string {
  const score = (offer: Offer) =>
    choice.kind === "looseCannon" ? threatOfGun(battle, choice, offer) : (offer.damage ?? 0);
  return bestBy(choice.options, score)?.id ?? HOLD_FIRE;
}
