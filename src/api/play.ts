import { commanderFor, nextCommand } from "../bots";
import * as engine from "../engine";
import type { Battle, Command, Preview, Refused, Result } from "../engine";
import { playCommands, readCommand, type BattleRecord, type Bot } from "../formats";
import { logText, narrate } from "../table/words/log";

/** A command that was played, with the battle after it. */
export type Played = Pick<Extract<Result, { status: "played" }>, "status" | "battle" | "events" | "command">;
export type { Refused };

/** The engine trusts a command's shape, which a script in plain JavaScript can get wrong. */
function vetted(given: Command): Command {
  const command = readCommand(given);
  return command.type === "reroll" ? engine.refuse("Only a table can reroll a command.") : command;
}

/** Plays a command, and leaves the battle that it was given as it was. */
export const apply = (battle: Battle, command: Command): Played | Refused =>
  // With nobody to ask, the seed rolls every die and each choice is the first, so there is never a question.
  engine.orRefused(() => engine.applyNext(battle, null, vetted(command)) as Played);

/** Whether a command could be played now, and at what odds. */
export const preview = (battle: Battle, command: Command): Preview =>
  engine.orRefused(() => engine.preview(battle, vetted(command)));

/** What the bots would do next, whoever's turn it is. Between rounds, that is to start one. */
export function botCommand(battle: Battle, bot: Partial<Bot> = {}): Command {
  const botFor = () => bot;
  return nextCommand(battle, commanderFor(botFor), botFor);
}

/** A record that goes on with these commands. Throws a `Refusal` or `BadInput` if one can't be played. */
export const withCommands = (record: BattleRecord, commands: readonly Command[]): BattleRecord => ({
  ...record,
  ...playCommands(record.scenario, [...record.steps.map(({ command }) => command), ...commands.map(vetted)]),
  unfinished: null,
});

/** The GM's log of a battle, as plain text. */
export const logOf = (record: BattleRecord): string => logText(narrate(record));
