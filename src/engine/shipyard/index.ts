export * from "./armament";
export { cautionsFor } from "./cautions";
export { classesOf, outlineOf, usualBatteryPoints, usualFor } from "./classes";
export * from "./figures";
export * from "./fitting";
export * from "./upgrade";
