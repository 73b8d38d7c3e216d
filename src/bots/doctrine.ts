/** How a bot commands. Another level or style is another set of these numbers. */
export interface Doctrine {
  /** How many of the nearest enemies the helm steers by. */
  enemiesWatched: number;
  /** How many of the moves open to an enemy it weighs, when she has yet to move. */
  repliesWeighed: number;
  /** From 0, which expects any of those moves, to 1, which expects the worst. */
  pessimism: number;
  /** What a point of damage taken costs, when one dealt gains 1. */
  caution: number;
  /** The distance to fight at, as a share of the main battery's range increment. */
  standOff: number;
  /** The ratio of her side's strength to the enemy's below which a fight is hopeless. */
  hopelessOdds: number;
  /** The share of her hull at which a warship with no hope and no escape strikes. */
  strikesAt: number;
}

export const VETERAN: Doctrine = {
  enemiesWatched: 3,
  repliesWeighed: 16,
  pessimism: 0.5,
  caution: 0.7,
  standOff: 0.7,
  hopelessOdds: 0.15,
  strikesAt: 0.25,
};
