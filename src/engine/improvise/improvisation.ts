import type { Improvisation } from "../schema/improvisation";

export type { Improvisation, ImprovisedRoll, ImprovisedTarget } from "../schema/improvisation";

const ARMS_LENGTH_FEET = 5;

export const isMelee = ({ damage, reach = Infinity }: Improvisation): boolean =>
  !!damage && reach <= ARMS_LENGTH_FEET;
