import { choose, suggest } from "../../src/bots";
import { actingShip, apply, outcomeOf, type Battle, type Command, type Ship } from "../../src/engine";

/** A battle that lasts longer than this is undecided. */
export const ROUND_CAP = 40;

export type Commander = (battle: Battle, ship: Ship) => Command;

export const veteran: Commander = (battle, ship) => {
  const suggestion = suggest(battle, ship.id);
  if (!suggestion) throw new Error(`Nothing was suggested for ${ship.name} in her own turn.`);
  return suggestion.command;
};

/** Plays one command with the bot making every choice. Throws if the engine refuses it. */
export function play(battle: Battle, command: Command): Battle {
  const result = apply(battle, command, {
    rollsRealDice: () => false,
    answers: [],
    choose: (choice) => choose(battle, choice),
  });
  if (result.status === "played") return result.battle;
  throw new Error(
    `${JSON.stringify(command)}: ${result.status === "refused" ? result.reason : "unanswered"}`,
  );
}

/** Plays until the battle is decided or the last round is over. */
export function playOut(start: Battle, commander = veteran, lastRound = ROUND_CAP): Battle {
  let battle = start;
  while (!outcomeOf(battle) && (battle.phase !== "between" || battle.round < lastRound)) {
    const ship = actingShip(battle);
    battle = play(battle, ship ? commander(battle, ship) : { type: "startRound" });
  }
  return battle;
}
