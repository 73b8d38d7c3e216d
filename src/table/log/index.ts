export type { LogEntry, Roll } from "./entry";
export { narrate } from "./narrate";
export { bonusesText, factorsOf, isTyped, logText } from "./text";
export * from "./words";
