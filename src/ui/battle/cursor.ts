import { hexes } from "../../common/words";
import { bearing, distance, type Hex } from "../../engine";
import type { BattleState } from "../../store";
import type { ShipView, View } from "../../table";
import { COMPASS } from "../compass";
import { shipInFocus } from "./shown";

type Pointing = Pick<BattleState, "tool" | "selected">;

/** The ship that the cursor starts from, and is measured from. */
export const cursorsShip = (view: View, { tool, selected }: Pointing): ShipView | undefined =>
  shipInFocus(view, tool?.kind === "move" ? tool.ship : selected);

/** Such as "3 hexes (90 ft) north-east of Kestrel". */
export function cursorText(view: View, pointing: Pointing, cursor: Hex): string {
  const ship = cursorsShip(view, pointing);
  if (!ship) return "Here";
  const away = distance(ship.at, cursor);
  if (away === 0) return `On ${ship.name}`;
  return `${hexes(away)} (${away * view.rules.feetPerHex} ft) ${COMPASS[bearing(ship.at, cursor)]} of ${ship.name}`;
}
