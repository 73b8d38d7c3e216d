// A browser's own number field drops or misreads a comma, each in its own way, so large numbers are typed as text.
import type { KeyboardEvent } from "react";
import { plainNumeral, separatorTrouble } from "../../common/numerals";
import { notify } from "../../store";

/** A blank, or what `Number` can read. For anything else it tells the user why, and gives nothing. */
export function numeralOrNotice(label: string, typed: string): string | undefined {
  const numeral = typed.trim() === "" ? "" : plainNumeral(typed);
  if (numeral === undefined)
    notify(`${label}: “${typed}” can’t be read as a number. ${separatorTrouble(typed) ?? ""}`.trim());
  return numeral;
}

const STEPS: Partial<Record<string, number>> = { ArrowUp: 1, ArrowDown: -1 };

/** What an arrow key makes of a field's number. */
export function stepped({ key, currentTarget }: KeyboardEvent<HTMLInputElement>): string | undefined {
  const step = (STEPS[key] ?? NaN) * (Number(currentTarget.step) || 1);
  const next = Number(plainNumeral(currentTarget.value || "0")) + step;
  return Number.isNaN(next) ? undefined : String(Number(next.toFixed(6)));
}
