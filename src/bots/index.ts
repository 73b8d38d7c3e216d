export { commanderFor, type Commander } from "./commander";
export { isInPeril } from "./crew/orders";
export { choose } from "./gunnery/choices";
export { suggestLegendary } from "./legendary";
export { LEVELS, STYLES, type Captaincy } from "./levels";
export { crewPlan, firingPlan } from "./plans";
export type { Suggestion } from "./suggestion";
export { suggest, suggestFor } from "./turn";
