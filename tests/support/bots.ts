import { suggest, type Commander } from "../../src/bots";
import { apply, copyOfBattle, type Battle, type Command } from "../../src/engine";
import { BOTS_ONLY, Playout } from "../../src/lab/play";

export type { Commander };

export const veteran: Commander = (battle, ship) => {
  const suggestion = suggest(battle, ship.id);
  if (!suggestion) throw new Error(`Nothing was suggested for ${ship.name} in her own turn.`);
  return suggestion.command;
};

/** Plays one command with the bot making every choice. Throws if the engine refuses it. */
export function play(battle: Battle, command: Command): Battle {
  const result = apply(battle, command, BOTS_ONLY);
  if (result.status === "played") return result.battle;
  throw new Error(
    `${JSON.stringify(command)}: ${result.status === "refused" ? result.reason : "unanswered"}`,
  );
}

/** Plays a copy until the battle is decided or the last round is over. */
export function playOut(start: Battle, commander = veteran, lastRound = Infinity): Battle {
  const battle = copyOfBattle(start);
  const playout = new Playout(battle, commander, { event: () => undefined });
  while (!playout.isOver && (battle.phase !== "between" || battle.round < lastRound))
    playout.carryOut(playout.decide());
  return battle;
}
