import { attempt, Refusal, refuse, type Command, type Reroll } from "../engine";
import { faultInWords, isFault, orFault } from "../engine/schema/problems";
import { commandForm, commandIn } from "../engine/schema/command";
import { parse } from "../engine/schema/parse";
import { NO_STOCK } from "../engine/schema/stock";

const command = commandIn(NO_STOCK);

/** Why an export holding this command could not be read back, or `null` if it could. */
export function commandProblem(draft: Command | Reroll): string | null {
  const read = attempt(() => readCommand(draft));
  return read instanceof Refusal ? read.message : null;
}

/** A command in the engine's own form, from a source that can't be trusted. Throws a `Refusal`. */
export function readCommand(given: unknown): Command | Reroll {
  let form: unknown;
  try {
    form = commandForm(given as Command);
  } catch {
    refuse("That is not a command.");
  }
  const result = orFault(() => parse(command, form));
  return isFault(result) ? refuse(faultInWords(result)) : result;
}
