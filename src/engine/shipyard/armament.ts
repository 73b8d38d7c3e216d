import { average, type Formula } from "../dice/formula";
import { covers, type Arc } from "../geometry/arcs";
import { CREW_RATINGS, type Battery, type Design } from "../ships/design";

/** One gun's attack bonus and damage in the hands of her own crew. */
export function shotOf({ crew }: Design, { attack, damage }: Battery): { attack: number; damage: Formula } {
  if (attack !== undefined) return { attack, damage };
  const rating = CREW_RATINGS[crew.rating];
  return { attack: rating, damage: { ...damage, bonus: damage.bonus + rating } };
}

export const averageOf = ({ dice, bonus }: Formula): number => Math.max(0, average(dice) + bonus);

/** The guns that bear in an arc, their average damage if all hit, and the shortest and longest range among them. */
export function armamentIn(
  design: Design,
  arc: Arc,
): Record<"guns" | "weight" | "shortest" | "range", number> {
  const bearing = design.batteries.filter(({ mount }) => covers(mount, arc));
  const total = (each: (battery: Battery) => number) =>
    bearing.reduce((sum, battery) => sum + battery.guns * each(battery), 0);
  const ranges = bearing.map((battery) => battery.range);
  const range = Math.max(0, ...ranges);
  return {
    guns: total(() => 1),
    weight: Math.floor(total((battery) => averageOf(shotOf(design, battery).damage))),
    shortest: Math.min(range, ...ranges),
    range,
  };
}
