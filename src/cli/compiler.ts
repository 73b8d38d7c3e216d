import { setFlagsFromString } from "node:v8";

/** Bytes of bytecode. V8's own allowance is 920. */
const INLINED = 200;

/**
 * The rules are thousands of small functions, and by default V8 spends as long on compiling them into each other as a
 * thousand battles take. This holds for every thread that is started afterwards.
 */
export const tuneCompiler = (): void =>
  setFlagsFromString(`--max-inlined-bytecode-size-cumulative=${INLINED}`);
