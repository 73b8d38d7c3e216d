export { browserShelf } from "./browser";
export * from "./library";
export * from "./parts";
export * from "./shelf";
