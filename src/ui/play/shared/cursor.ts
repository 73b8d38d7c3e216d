import { minus } from "../../../board/geometry/points";
import { centreOf } from "../../../board/layout";
import { hexes } from "../../../common/words";
import { distance, type Hex } from "../../../engine";
import type { BattleState } from "../../../store";
import type { ShipView, View } from "../../../table";
import { shipInFocus } from "./shown";

type Pointing = Pick<BattleState, "tool" | "selected">;

/** The ship that the cursor starts from, and is measured from. */
export const cursorsShip = (view: View, { tool, selected }: Pointing): ShipView | undefined =>
  shipInFocus(view, tool?.kind === "move" ? tool.ship : selected);

const POINTS = ["east", "south-east", "south", "south-west", "west", "north-west", "north", "north-east"];

function pointToward(from: Hex, to: Hex): string {
  const { x, y } = minus(centreOf(to), centreOf(from));
  return POINTS.at(Math.round((Math.atan2(y, x) * 4) / Math.PI)) ?? "";
}

/** Such as "3 hexes (90 ft) north-east of Kestrel". */
export function cursorText(view: View, pointing: Pointing, cursor: Hex): string {
  const ship = cursorsShip(view, pointing);
  if (!ship) return "Here";
  const away = distance(ship.at, cursor);
  if (away === 0) return `On ${ship.name}`;
  return `${hexes(away)} (${away * view.rules.feetPerHex} ft) ${pointToward(ship.at, cursor)} of ${ship.name}`;
}
