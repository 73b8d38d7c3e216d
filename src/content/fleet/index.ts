// The stock designs, written as a GM would write them in a file.
import type { Stock } from "../../formats";
import { CHARACTER_SCALE } from "./characterScale";
import { SHIP_SCALE } from "./shipScale";
import type { StockDesign } from "./stock";

export type { StockDesign };

export const FLEET: readonly StockDesign[] = [...SHIP_SCALE, ...CHARACTER_SCALE];

export const STOCK: Stock = {
  ids: FLEET.map(({ id }) => id),
  find: (id) => FLEET.find((entry) => entry.id === id)?.design,
};
