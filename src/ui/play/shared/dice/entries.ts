// What a form of dice gives the table.
import type { RollAnswer } from "../../../../engine";
import { ask } from "../../../../store/send";
import { forgetTyped, useTypedDice } from "../../../../store/typedDice";
import type { SeriesRoll } from "../../../../table";
import { isBlank, readOrLeave, readRoll } from "../../../fields/typedDice";

export interface EntryFault {
  key: string;
  reason: string;
}

/**
 * Sends all that is typed for these rolls, and with `rollTheRest` leaves the blank ones to the app. If any of it
 * can't be read, nothing is sent.
 */
export async function enterDice(
  type: "answer" | "rollTheRest",
  rolls: SeriesRoll[],
): Promise<EntryFault | null> {
  const typed = useTypedDice.getState();
  const answers: RollAnswer[] = [];
  for (const roll of rolls) {
    const text = typed[roll.key];
    // A bonus may be typed ahead of its die.
    if (!text || (type === "answer" && isBlank(text) && !roll.answer)) continue;
    const reading = (type === "answer" ? readRoll : readOrLeave)(roll, text);
    if (typeof reading === "string") return { key: roll.key, reason: reading };
    answers.push(reading);
  }
  if ((answers.length > 0 || type === "rollTheRest") && (await ask({ type, answers })))
    forgetTyped(Object.fromEntries(answers.map(({ key }) => [key, typed[key]])));
  return null;
}
