import type { Condition, Maneuver, OfficerAction } from "../../engine";
import { BASICS } from "./basics";
import { DAMAGE } from "./damage";
import { ENDINGS } from "./endings";
import type { Entry } from "./entry";
import { GUNNERY } from "./gunnery";
import { HELM } from "./helm";
import { OFFICERS } from "./officers";

export type Topic =
  | OfficerAction
  | Maneuver
  | Condition
  | ("rounds" | "initiative" | "dice" | "crew" | "stations" | "characters" | "improvise" | "cross")
  | ("sail" | "hold" | "maneuverability" | "wind" | "terrain" | "opportunityAttack" | "hidden")
  | ("arcs" | "range" | "guns" | "broadside" | "stationary" | "scale" | "creatures")
  | ("criticals" | "splinters" | "exhaustion" | "failures" | "deathSaves")
  | ("disabled" | "sinking" | "boats" | "strike" | "flee" | "victory");

/** In reading order. */
export const REFERENCE: Record<Topic, Entry> = {
  ...BASICS,
  ...HELM,
  ...GUNNERY,
  ...OFFICERS,
  ...DAMAGE,
  ...ENDINGS,
};
