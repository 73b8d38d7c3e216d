// The weapons, spells and features that a character's sheet can name by id. Every reader of a sheet needs them, so they lie here and not in `content`.
import { spelled } from "../memo";
import { isSameId } from "../packs/pack";
import { CLASS_FEATURES } from "./features";
import { SPELLS } from "./spells";
import { OTHER_SPELLS } from "./spells/others";
import type { StockAction } from "./stockAction";
import { STOCK_WEAPONS } from "./weapons";

export type { ClassName } from "./classes";
export { classKit } from "./kit";
export { stockAction, type StockAction } from "./stockAction";
export { melee, thrown } from "./weapons";
export { CLASS_FEATURES, OTHER_SPELLS, SPELLS, STOCK_WEAPONS };

export const STOCK_ACTIONS: readonly StockAction[] = [
  ...STOCK_WEAPONS,
  ...SPELLS,
  ...CLASS_FEATURES,
  ...OTHER_SPELLS,
];

/** A spell that can be cast in several ways is an action for each. */
export const stockActions = spelled((id: string): readonly StockAction[] =>
  STOCK_ACTIONS.filter((action) => isSameId(action.id, id) || isSameId(action.partOf ?? "", id)),
);
