import { distance } from "fastest-levenshtein";

export const DAMAGE_TYPES =
  "acid bludgeoning cold fire force lightning necrotic piercing poison psychic radiant slashing thunder".split(
    " ",
  );

const lettersOf = (word: string) => Array.from(word).sort().join("");

/**
 * The usual type that a word is a slip for. A GM may name a type of their own, so it has to be very near:
 * "fier" would quietly start no fires, but "gold" and "holy" are not "cold".
 */
export const intendedType = (word: string): string | undefined =>
  DAMAGE_TYPES.find(
    (type) =>
      type !== word &&
      word.startsWith(type.charAt(0)) &&
      (lettersOf(word) === lettersOf(type) || distance(word, type) <= (type.length > 7 ? 2 : 1)),
  );
