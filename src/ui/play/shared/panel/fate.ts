import { placeName, type Character } from "../../../../engine";

/** What is out of the ordinary about a character, if anything. */
export function fateOf({ life, place }: Pick<Character, "life" | "place">): string | undefined {
  const state = { up: "", dying: "Down", stable: "Down, stable", dead: "Dead" }[life];
  const where = life === "dead" ? "" : placeName({ place });
  return [state, where].filter(Boolean).join(" · ") || undefined;
}
