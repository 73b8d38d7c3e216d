export { playBatch as default } from "../lab/batch";
