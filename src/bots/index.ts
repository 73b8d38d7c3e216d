export { choose } from "./gunnery/choices";
export { suggestLegendary } from "./legendary";
export { crewPlan, firingPlan } from "./plans";
export type { Suggestion } from "./suggestion";
export { suggest, suggestFor } from "./turn";
