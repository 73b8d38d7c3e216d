import type { Design } from "../../engine";
import { designFrom, type DesignInput } from "../../formats";

export interface StockDesign {
  id: string;
  /** One line for the ship picker. */
  blurb: string;
  design: Design;
}

export type Guns = NonNullable<DesignInput["batteries"]>[number];

export const bothSides = (guns: Guns): Guns[] => [
  { ...guns, mount: "port" },
  { ...guns, mount: "starboard" },
];

export const stock = (id: string, blurb: string, design: DesignInput): StockDesign => ({
  id,
  blurb,
  design: designFrom(design),
});
