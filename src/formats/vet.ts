import type { Command, Reroll } from "../engine";
import { commandForm } from "./forms";
import { isFault, orFault } from "./problems";
import { commandIn } from "./schema/command";
import { parse } from "./schema/parse";

// An export writes every design out, so reading one back needs no stock.
const command = commandIn({ ids: [], find: () => undefined });

/** Why an export holding this command could not be read back, or `null` if it could. */
export function commandProblem(draft: Command | Reroll): string | null {
  const result = orFault(() => parse(command, commandForm(draft)));
  if (!isFault(result)) return null;
  const field = result.path.findLast((key) => typeof key === "string");
  return field ? `${inWords(field)}: ${result.reason}` : result.reason;
}

const inWords = (field: string): string =>
  field.charAt(0).toUpperCase() + field.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
