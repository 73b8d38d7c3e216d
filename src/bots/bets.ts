import { bestBy } from "../common/lists";
import { attempt, forecastOf, Refusal, type Battle, type Command, type Test } from "../engine";
import type { Advice, Option } from "./suggestion";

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
