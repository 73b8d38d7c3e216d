export type { LogEntry, Roll } from "./entry";
export { narrate } from "./narrate";
export { objectiveText } from "./objectives";
export { bonusesText, factorsOf, isTyped, logText, rollText } from "./text";
export * from "./words";
