export * from "./fleet";
export * from "./houseRules";
export { PARTY, PARTY_STATIONS } from "./party";
export { REFERENCE, type Topic } from "./reference";
export { SCENARIOS } from "./scenarios";
export { UPGRADES } from "./upgrades";
