import { attempt, forecastOf, prepare, Refusal, type Battle, type Command, type Test } from "../engine";

export interface Suggestion {
  command: Command;
  /** One short sentence for the GM. */
  reason: string;
}

/** A suggestion whose reason is put into words only if someone is to read it. */
export interface Advice {
  command: Command;
  reason: () => string;
}

export const spoken = (advice: Advice | undefined): Suggestion | null =>
  advice ? { command: advice.command, reason: advice.reason() } : null;

/** Advice and what it is expected to gain, in ship-scale hull points. */
export interface Option extends Advice {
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

export const worthOf = ({ worth }: { worth: number }): number => worth;

/** The best option that gains anything at all. */
export function bestOption<T extends Option>(options: readonly T[]): T | undefined {
  const best = bestBy(options, worthOf);
  return best && best.worth > 0 ? best : undefined;
}

export const isLegal = (battle: Battle, command: Command): boolean =>
  !(attempt(() => prepare(battle, command)) instanceof Refusal);

export const ifLegal = <T extends Advice>(battle: Battle, advice: T | undefined): T | undefined =>
  advice && isLegal(battle, advice.command) ? advice : undefined;

/** An action that gains something if its check succeeds, and may lose something if it fails. */
export interface Bet extends Advice {
  gain: number;
  loss: number;
}

export const bet = (command: Command, gain: number, reason: () => string, loss = 0): Bet => ({
  command,
  reason,
  gain,
  loss,
});

/** An option, and the check that it hangs on. */
export interface Gamble extends Option {
  test: Test | undefined;
}

/** The engine is asked for the odds only of a bet that could beat the best so far, so the richest should come first. */
export function bestBet(battle: Battle, bets: readonly Bet[]): Gamble | undefined {
  let best: Gamble | undefined;
  for (const { command, reason, gain, loss } of bets) {
    const toBeat = best?.worth ?? 0;
    if (gain <= toBeat) continue;
    const forecast = attempt(() => forecastOf(battle, command));
    if (forecast instanceof Refusal) continue;
    const { chance = 1, test } = forecast;
    const worth = chance * gain - (1 - chance) * loss;
    if (worth > toBeat) best = { command, reason, worth, test };
  }
  return best;
}

/** Of bets that all take the same check, the richest that the engine allows. */
export function richestBet(battle: Battle, bets: readonly Bet[]): Gamble | undefined {
  const richest = bestBy(bets, ({ gain }) => gain);
  if (!richest || richest.gain <= 0) return undefined;
  return (
    bestBet(battle, [richest]) ??
    richestBet(
      battle,
      bets.filter((other) => other !== richest),
    )
  );
}

export const hexesText = (hexes: number): string => `${hexes} ${hexes === 1 ? "hex" : "hexes"}`;
