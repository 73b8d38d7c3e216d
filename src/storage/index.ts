export { browserShelf } from "./browser";
export * from "./shelf";
