// What the formats have a name for, but this version does not play.
import { refuse } from "../../engine";
import { shown } from "../problems";
import { folded } from "./spelling";
import { findWord, readFlag, reading, readText, readWord } from "./values";

export const notPlayed = (what: string): string => `This version does not play ${what}.`;

/** One of the words. `later` holds the other known ones, each with what it stands for. */
export const playedWord = <const Word extends string>(
  words: readonly Word[],
  later: Record<string, string>,
) =>
  reading((value) => {
    const what = Object.entries(later).find(([word]) => findWord(value, [word]))?.[1];
    return what ? refuse(`${notPlayed(what)} Use one of: ${words.join(", ")}.`) : readWord(value, words);
  });

/** A field that may be given only at the value that changes nothing. */
export function onlyAt<const Value extends string | number | boolean>(allowed: Value, what: string) {
  const read = typeof allowed === "boolean" ? readFlag : (value: unknown) => folded(readText(value));
  return reading<Value>((value) =>
    read(value) === read(allowed)
      ? allowed
      : refuse(`${notPlayed(what)} Leave this out, or make it ${shown(allowed)}.`),
  ).optional();
}
