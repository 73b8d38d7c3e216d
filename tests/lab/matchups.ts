import { STOCK } from "../../src/content";
import { PRESETS, type Design, type PresetName } from "../../src/engine";
import { meetingOf, playBatch, type Fleet, type Matchup, type Pool } from "../../src/lab";

export function stock(id: string): Design {
  const design = STOCK.find(id);
  if (!design) throw new Error(`There is no stock design "${id}".`);
  return design;
}

export const fleet = (name: string, ...designs: string[]): Fleet => ({
  name,
  ships: designs.map((id) => ({ design: stock(id) })),
});

export const meeting = (fleets: Fleet[], preset: PresetName = "full", range = 8): Matchup =>
  meetingOf(fleets, { rules: PRESETS[preset], wind: {}, range });

/** Small ships at close range, which are quick to play. */
export const skirmish = (preset: PresetName = "age-of-sail"): Matchup =>
  meeting([fleet("Blue", "cutter"), fleet("Red", "cutter")], preset, 4);

/** Plays in this thread, from a copy as a worker would. */
export const poolOf = (workers: number): Pool => ({
  workers,
  play: (order) => Promise.resolve(playBatch(structuredClone(order))),
});
