export * from "./backup";
export { browserShelf } from "./browser";
export * from "./documents";
export * from "./library";
export * from "./parts";
export * from "./restore";
export * from "./shelf";
