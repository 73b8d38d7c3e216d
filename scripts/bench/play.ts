import { choose, suggest, suggestLegendary } from "../../src/bots";
import {
  actingShip,
  apply,
  isActive,
  outcomeOf,
  type Battle,
  type Command,
  type Ship,
} from "../../src/engine";

/** A battle that lasts longer than this is undecided. */
export const ROUND_CAP = 40;

/** Far more than a ship has people to give in one round. */
const MOST_COMMANDS = 60;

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

/** What the people of a ship that is out of the fight have yet to do this round. */
const salvage = (battle: Battle) =>
  battle.ships.flatMap((ship) => (isActive(ship) ? [] : (suggest(battle, ship.id)?.command ?? [])))[0];

const legendary = (battle: Battle) =>
  battle.openings.flatMap((id) => suggestLegendary(battle, id)?.command ?? [])[0];

/** Plays until the battle is decided or the last round is over. Throws if a round never ends. */
export function playOut(start: Battle, commander = veteran, lastRound = ROUND_CAP): Battle {
  let battle = start;
  let commands = 0;
  while (!outcomeOf(battle) && (battle.phase !== "between" || battle.round < lastRound)) {
    const ship = actingShip(battle);
    commands = ship ? commands + 1 : 0;
    if (commands > MOST_COMMANDS * battle.ships.length) throw new Error(`Round ${battle.round} never ends.`);
    battle = play(
      battle,
      legendary(battle) ?? (ship ? (salvage(battle) ?? commander(battle, ship)) : { type: "startRound" }),
    );
  }
  return battle;
}
