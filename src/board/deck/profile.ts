import { clamp, mix } from "../geometry/points";
import type { Deck, DeckSection } from "./deck";

/** The drawing's own units, which are pixels in a laptop's panel. Her bow is to the right. */
export const SHEET = { width: 335, height: 108 };

/** How far down the sheet each floor lies. */
export const LEVELS = { deck: 59, orlop: 85, keel: 104 };

/** Her hull, cut open along the keel. */
export const PROFILE =
  "M9 47H55V59H268V53H292C284 66 280 78 268 91Q257 104 236 104H36C35 92 32 84 21 77Q12 66 9 47Z";

/** The last stage brings the water to her deck. */
export const waterLevelOf = ({ stage, stages }: NonNullable<Deck["hold"]>): number =>
  mix(LEVELS.keel, LEVELS.deck, clamp(stage / stages, 0, 1));

export function soundingOf({ stage, stages, leaks }: NonNullable<Deck["hold"]>): string {
  const water = stage > 0 ? `Flooding ${stage} of ${stages}` : leaks > 0 ? "Taking water" : "Hold dry";
  return leaks > 0 ? `${water} · ${leaks} ${leaks === 1 ? "leak" : "leaks"}` : water;
}

export type Repair = "sound" | "damaged" | "destroyed";

export function repairOf({ share }: Pick<DeckSection, "share">): Repair {
  if (share <= 0) return "destroyed";
  return share <= 0.5 ? "damaged" : "sound";
}

export function reportOn(section: DeckSection): string {
  const { name, text, fire } = section;
  const lost = repairOf(section) === "destroyed" && text.toLowerCase() !== "destroyed";
  const state = [text, lost && "destroyed", fire > 0 && `on fire at intensity ${fire}`].filter(Boolean);
  return state.length > 0 ? `${name}: ${state.join(", ")}` : name;
}
