import { clamp, mix } from "../geometry/points";
import type { Deck } from "./deck";
import type { SectionView } from "../../table";

/** The drawing's own units, which are pixels in a laptop's panel. Her bow is to the right. */
export const SHEET = { width: 335, height: 108 };

/** How far down the sheet each floor lies. */
export const LEVELS = { deck: 59, orlop: 85, keel: 104 };

/** The last stage brings the water to her deck. */
export const waterLevelOf = ({ stage, stages }: NonNullable<Deck["hold"]>): number =>
  mix(LEVELS.keel, LEVELS.deck, clamp(stage / stages, 0, 1));

const SOUNDINGS = {
  water: { sound: "Hold dry", leaking: "Taking water", lost: "Flooding" },
  lift: { sound: "Full lift", leaking: "Losing lift", lost: "Lift lost" },
};

export function soundingOf({ stage, stages, leaks }: NonNullable<Deck["hold"]>, kind: Deck["kind"]): string {
  const { sound, leaking, lost } = SOUNDINGS[kind === "airship" ? "lift" : "water"];
  const state = stage > 0 ? `${lost} ${stage} of ${stages}` : leaks > 0 ? leaking : sound;
  return leaks > 0 ? `${state} · ${leaks} ${leaks === 1 ? "leak" : "leaks"}` : state;
}

export type Repair = "sound" | "damaged" | "destroyed";

export function repairOf({ share }: Pick<SectionView, "share">): Repair {
  if (share <= 0) return "destroyed";
  return share <= 0.5 ? "damaged" : "sound";
}

export function reportOn(section: SectionView): string {
  const { name, text, fire } = section;
  const lost = repairOf(section) === "destroyed" && text.toLowerCase() !== "destroyed";
  const state = [text, lost && "destroyed", fire > 0 && `on fire at intensity ${fire}`].filter(Boolean);
  return state.length > 0 ? `${name}: ${state.join(", ")}` : name;
}
