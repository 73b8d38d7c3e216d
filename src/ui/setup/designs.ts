import { create } from "zustand";
import { FLEET } from "../../content";
import type { Design } from "../../engine";

type Berth = (typeof FLEET)[number];

/** The stock fleet, after any designs imported since the page was opened. A battle keeps its own copy of each. */
export const useDesigns = create<{ designs: readonly Berth[] }>(() => ({ designs: FLEET }));

export function addDesign(design: Design): void {
  useDesigns.setState(({ designs }) => ({
    designs: [{ id: `imported-${designs.length}`, blurb: "From your file.", design }, ...designs],
  }));
}

export const designOptions = (designs: readonly Berth[]) =>
  designs.map(({ id, design }) => [id, design.name] as const);

export const isImported = (berth: Berth): boolean => !FLEET.includes(berth);
