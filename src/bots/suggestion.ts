import { bestBy } from "../common/lists";
import { attempt, prepare, Refusal, type Battle, type Command } from "../engine";
import type { Notes } from "./situation";

export interface Suggestion {
  command: Command;
  /** One short sentence for the GM. */
  reason: string;
}

/** A suggestion whose reason is put into words only if someone is to read it. */
export interface Advice {
  command: Command;
  reason: () => string;
  /** What has been planned for the rest of her turn is to be thought out again. */
  upsets?: boolean;
  /** What becomes of her notes once it is obeyed. */
  leaves?: Partial<Notes>;
}

export const spoken = (advice: Advice | undefined): Suggestion | null =>
  advice ? { command: advice.command, reason: advice.reason() } : null;

/** Advice and what it is expected to gain, in ship-scale hull points. */
export interface Option extends Advice {
  worth: number;
  /** What is likely to come of it, as a clause. */
  outlook?: () => string;
}

export const worthOf = ({ worth }: { worth: number }): number => worth;

/** The best option that gains anything at all. */
export function bestOption<T extends Option>(options: readonly T[]): T | undefined {
  const best = bestBy(options, worthOf);
  return best && best.worth > 0 ? best : undefined;
}

export const isLegal = (battle: Battle, command: Command): boolean =>
  !(attempt(() => prepare(battle, command)) instanceof Refusal);

export function bestLegal<T extends Option>(battle: Battle, options: readonly T[]): T | undefined {
  const best = bestOption(options);
  return !best || isLegal(battle, best.command)
    ? best
    : bestLegal(
        battle,
        options.filter((other) => other !== best),
      );
}

export const ifLegal = <T extends Advice>(battle: Battle, advice: T | undefined): T | undefined =>
  advice && isLegal(battle, advice.command) ? advice : undefined;
