export { choose } from "./gunnery/choices";
export { firingPlan } from "./gunnery/plan";
export type { Suggestion } from "./suggestion";
export { suggest, suggestFor } from "./turn";
