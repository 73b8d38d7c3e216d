// Other programs' files vary too much for a schema, so each value is taken if it makes sense where it stands.
import { isGroup } from "../engine/schema/shapes";

export type JsonObject = Record<string, unknown>;

/** What lies at a path such as "attributes.hp.max". */
export const at = (value: unknown, path: string): unknown =>
  path
    .split(".")
    .reduce((held, key) => (isGroup(held) && Object.hasOwn(held, key) ? held[key] : undefined), value);

/** A lone value is a list of one. */
export function listIn(value: unknown): unknown[] {
  if (Array.isArray(value)) return value;
  return value === undefined || value === null ? [] : [value];
}

export const groupsIn = (value: unknown): JsonObject[] => listIn(value).filter(isGroup);

/** Foundry keeps some collections as lists in one version and by id in the next. */
export const membersOf = (value: unknown): JsonObject[] =>
  groupsIn(isGroup(value) ? Object.values(value) : value);

/** No stat block says more in one place, and patterns stay quick. */
const LONGEST_TEXT = 20_000;

export const textIn = (value: unknown): string =>
  typeof value === "string" || typeof value === "number" ? String(value).slice(0, LONGEST_TEXT).trim() : "";

/** A keyword, however it was typed. */
export const wordIn = (value: unknown): string =>
  textIn(value).normalize("NFKC").toLowerCase().replace(/\.$/, "");

export const wordsIn = (value: unknown): string[] => listIn(value).map(wordIn).filter(Boolean);

/** Matches "2,400", "2.5", "2 1/2" and "3½", in text that `withPlainDigits` has been over. */
export const NUMBER = String.raw`(?:\d{1,9} )?\d\/\d{1,2}(?!\d)|\d{1,3}(?:,\d{3}){1,2}|\d{1,9}(?:\.\d{1,9})?`;

export const withPlainDigits = (text: string): string =>
  text
    .replace(/(\d)\s?([¼-¾⅐-⅞])/g, "$1 $2")
    .normalize("NFKC")
    .replaceAll("⁄", "/")
    .replaceAll("−", "-");

const ONLY_A_NUMBER = new RegExp(`^([+-]?) ?(${NUMBER})$`);

export function numberIn(value: unknown): number | undefined {
  if (typeof value === "number") return Number.isFinite(value) ? value : undefined;
  const [, sign, digits] = ONLY_A_NUMBER.exec(withPlainDigits(textIn(value))) ?? [];
  if (digits === undefined) return undefined;
  const size = digits.split(" ").reduce((sum, part) => {
    const [above, below = 1] = part.replaceAll(",", "").split("/");
    return sum + Number(above) / Number(below);
  }, 0);
  return numberIn(sign === "-" ? 0 - size : size);
}

/** The first that is above zero, since both programs write 0 or null for what nobody filled in. */
export const positiveIn = (...values: unknown[]): number | undefined =>
  values.map(numberIn).find((number) => number !== undefined && number > 0);
