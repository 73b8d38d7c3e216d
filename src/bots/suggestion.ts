import { preview, type Battle, type Command } from "../engine";

export interface Suggestion {
  command: Command;
  /** One short sentence for the GM. */
  reason: string;
}

/** A suggestion and what it is expected to gain, in ship-scale hull points. */
export interface Option extends Suggestion {
  worth: number;
}

/** The first of those that score highest, so that a tie always falls the same way. */
export function bestBy<T>(items: readonly T[], score: (item: T) => number): T | undefined {
  let best: T | undefined;
  let highest = -Infinity;
  for (const item of items) {
    const value = score(item);
    if (value > highest) {
      best = item;
      highest = value;
    }
  }
  return best;
}

export function sumOf<T>(items: readonly T[], value: (item: T) => number): number {
  let sum = 0;
  for (const item of items) sum += value(item);
  return sum;
}

/** `flatMap`, which is ten times slower than this loop in the engines that the lab runs on. */
export function gather<T, U>(items: readonly T[], each: (item: T) => readonly U[]): U[] {
  const gathered: U[] = [];
  for (const item of items) for (const found of each(item)) gathered.push(found);
  return gathered;
}

/** The best option that gains anything at all. */
export const bestOption = (options: readonly Option[]): Option | undefined =>
  bestBy(
    options.filter(({ worth }) => worth > 0),
    ({ worth }) => worth,
  );

export const isLegal = (battle: Battle, command: Command): boolean =>
  preview(battle, command).status === "possible";

/** 0 for a command that isn't allowed, and 1 for one that takes no check. */
export function chanceFor(battle: Battle, command: Command): number {
  const forecast = preview(battle, command);
  return forecast.status === "possible" ? (forecast.chance ?? 1) : 0;
}

/** An action that gains something if its check succeeds. */
export const gamble = (battle: Battle, command: Command, gain: number, reason: string): Option => ({
  command,
  reason,
  worth: gain > 0 ? gain * chanceFor(battle, command) : 0,
});

export const hexesText = (hexes: number): string => `${hexes} ${hexes === 1 ? "hex" : "hexes"}`;
