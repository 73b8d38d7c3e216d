import { useEffect, useState } from "react";
import { create } from "zustand";
import { FLEET } from "../../content";
import { inBackground, keptDocuments, refreshKept, useKept, useUnsaved } from "../../store";

type Berth = (typeof FLEET)[number];

const berthOf = (kept: string) => `kept-${kept}`;

const berths = (): Berth[] => [
  ...keptDocuments("design").map(({ id, value }) => ({
    id: berthOf(id),
    blurb: "From your library.",
    design: value,
  })),
  ...FLEET,
];

/** The GM's own designs, and then the stock fleet. A battle keeps its own copy of each. */
export const useDesigns = create<{ designs: readonly Berth[] }>((set) => {
  const refresh = () => set({ designs: berths() });
  useKept.subscribe(refresh);
  useUnsaved.subscribe(refresh);
  // A battle can be opened without the library having been read.
  if (useKept.getState().documents.length === 0) inBackground(refreshKept());
  return { designs: berths() };
});

let offered: string | undefined;

/** Makes a kept design the one that the quick battle form begins with. */
export function offerFirst(kept: string): void {
  offered = berthOf(kept);
}

/** The design on offer, if there is one. It is withdrawn once the form has been shown with it. */
export function useOffered(): string | undefined {
  const [berth] = useState(offered);
  useEffect(() => {
    offered = undefined;
  }, []);
  return berth;
}

export const designOptions = (designs: readonly Berth[]) =>
  designs.map(({ id, design }) => [id, design.name] as const);
