// Numbers as people type them: "2500", "2,500", "2 500", "−3", "12.5".
import { figure } from "./words";

const PLAIN = /^[+-]?(\d+\.?\d*|\.\d+)$/;
const IN_THOUSANDS = /^[+-]?[1-9]\d{0,2}([, ])\d{3}(\1\d{3})*(\.\d+)?$/;

/** Much of the world writes 2,500 as "2.500", and few would write two and a half so. */
const POINT_OR_THOUSANDS = /^[+-]?[1-9]\d{0,2}\.\d\d0$/;

const tidied = (text: string) => text.normalize("NFKC").replace("−", "-").trim();

/** The same number as `Number` reads it, unless the text is none or could be either of two. */
export function plainNumeral(text: string): string | undefined {
  const typed = tidied(text);
  if (IN_THOUSANDS.test(typed)) return typed.replace(/[, ]/g, "");
  return PLAIN.test(typed) && !POINT_OR_THOUSANDS.test(typed) ? typed : undefined;
}

/** What is amiss with the commas or points of a number, if that is what keeps it from being read. */
export function separatorTrouble(text: string): string | undefined {
  const typed = tidied(text);
  if (POINT_OR_THOUSANDS.test(typed))
    return `The point could make it ${figure(Number(typed.replace(".", "")))} or ${Number(typed)}.`;
  if (/^[+-]?\d[\d,. ]*$/.test(typed) && plainNumeral(typed) === undefined)
    return "Thousands take a comma, as in 2,500, and decimals a point, as in 2.5.";
  return undefined;
}
