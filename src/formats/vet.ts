import type { Command, Reroll } from "../engine";
import { commandForm } from "./forms";
import { BadInput } from "./problems";
import { commandIn } from "./schema/command";
import { parse } from "./schema/parse";

// An export writes every design out, so reading one back needs no stock.
const command = commandIn({ ids: [], find: () => undefined });

/** Why an export holding this command could not be read back, or `null` if it could. */
export function commandProblem(draft: Command | Reroll): string | null {
  try {
    parse(command, commandForm(draft));
    return null;
  } catch (error) {
    const [fault] = error instanceof BadInput ? error.faults : [];
    if (!fault) throw error;
    const field = fault.path.findLast((key) => typeof key === "string");
    return field ? `${inWords(field)}: ${fault.reason}` : fault.reason;
  }
}

const inWords = (field: string): string =>
  field.charAt(0).toUpperCase() + field.slice(1).replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
