// Words that point at someone or something aboard, such as "helm" and "battery:port".
import { refuse, STATIONS, type Aim, type Member, type Post } from "../../engine";
import { findWord, notPlayed, reading, readText, readWord } from "./values";
import { LENGTHS } from "../bounds";

const LATER_AIMS = { sails: "aimed shots", masts: "aimed shots", helm: "aimed shots" };

/** Reads `prefix:ID` for one of the prefixes, or else one of the words. */
function readTarget<Word extends string, Prefix extends string>(
  value: unknown,
  words: readonly Word[],
  prefixes: readonly Prefix[],
  later: Record<string, string> = {},
): Word | `${Prefix}:${string}` {
  const [head = "", ...rest] = readText(value, 2 * LENGTHS.name).split(":");
  const id = rest.join(":").trim();
  const prefix = findWord(head, prefixes);
  if (prefix) return id ? `${prefix}:${id}` : refuse(`Say which ${prefix}, as in "${prefix}:ID".`);
  if (findWord(head, ["group"])) refuse(notPlayed("crew groups"));
  const hints = prefixes.map((each) => `${each}:ID` as const);
  return readWord(Object.hasOwn(later, head) ? head : value, [...words, ...hints], later);
}

export const member = reading<Member>((value) => readTarget(value, STATIONS, ["battery", "character"]));

export const post = reading<Post>((value) => readTarget(value, [...STATIONS, "none"], ["battery"]));

const AT_PARTS = { ...LATER_AIMS, battery: "aimed shots" };

/** What the GM may damage or heal. */
export const aim = reading<Aim>((value) => readTarget(value, ["hull"], ["character"], AT_PARTS));

/** What a gun may fire at. */
export const gunAim = reading<"hull">((value) =>
  readTarget<"hull", never>(value, ["hull"], [], { ...AT_PARTS, character: "shots at one character" }),
);
