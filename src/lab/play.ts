import { choose, suggest, suggestLegendary, type Captaincy, type Commander } from "../bots";
import {
  actingShip,
  Cup,
  execute,
  isActive,
  outcomeOf,
  type Battle,
  type BattleEvent,
  type Command,
  type Players,
} from "../engine";
import { LAB_LIMITS } from "./matchup";

/** Far more than a ship has people to give in one round. */
const MOST_COMMANDS = 500;

/** For what a ship does out of her turn. Without it every bot is the usual one. */
type BotFor = (ship: string) => Captaincy | undefined;

export interface Watcher {
  event: (event: BattleEvent) => void;
  /** After each command, with the cup that holds its rolls and choices. */
  played?: (command: Command, cup: Cup) => void;
}

export function nextCommand(battle: Battle, commander: Commander, botFor?: BotFor): Command {
  for (const id of battle.openings) {
    const legendary = suggestLegendary(battle, id, botFor?.(id));
    if (legendary) return legendary.command;
  }
  const acting = actingShip(battle);
  if (!acting) return { type: "startRound" };
  for (const ship of battle.ships) {
    // The people of a ship that is out of the fight have no turn to do their work in.
    const salvage = isActive(ship) ? null : suggest(battle, ship.id, botFor?.(ship.id));
    if (salvage) return salvage.command;
  }
  return commander(battle, acting);
}

/** Plays a battle in place, until it is decided or has reached the cap. */
export function playOut(
  battle: Battle,
  commander: Commander,
  { event: sink, played }: Watcher,
  botFor?: BotFor,
): void {
  const players: Players = {
    rollsRealDice: () => false,
    answers: [],
    choose: (choice) => choose(battle, choice),
  };
  const lastRound = battle.round + LAB_LIMITS.rounds;
  let commands = 0;
  while (!outcomeOf(battle) && (battle.phase !== "between" || battle.round < lastRound)) {
    const command = nextCommand(battle, commander, botFor);
    commands = command.type === "startRound" ? 0 : commands + 1;
    if (commands > MOST_COMMANDS * battle.ships.length) throw new Error(`Round ${battle.round} never ends.`);
    const cup = new Cup(command, players);
    execute({ battle, cup, sink }, command);
    played?.(command, cup);
  }
}
