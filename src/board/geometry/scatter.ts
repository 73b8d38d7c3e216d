/** A number from 0 to 1 that looks random but depends only on its arguments, so scenery stays put. */
export function scatter(...seeds: number[]): number {
  let hash = 0x9e3779b9;
  for (const seed of seeds) {
    hash = Math.imul(hash ^ Math.round(seed), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

/** As `scatter`, from -1 to 1. */
export const jitter = (...seeds: number[]): number => scatter(...seeds) * 2 - 1;
