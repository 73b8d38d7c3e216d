export { likelyPlacing, PLACINGS, type GunMounting } from "./armament";
export { enlisted, isNamesake } from "./enlist";
export { appraise, type Appraisal, type Find, type Keepsake } from "./find";
export { USUAL_SPEED_FEET, type Corrections } from "./fitOut";
export { HEADINGS, type Notes } from "./notes";
export { survey } from "./survey";
export type { Vessel } from "./vessel";
