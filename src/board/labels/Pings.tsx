import "./pings.css";
import { toScreen, type Viewpoint } from "../camera/framing";
import { centreOf, HEX_STEP } from "../layout";
import type { Ping } from "../scene";
import { pinnedAt } from "./PlotPins";

/** Only the rings. Each name finds a place among the other labels. */
export function Pings({ pings, view }: { pings: Ping[]; view: Viewpoint }) {
  return pings.map(({ id, at }) => (
    <span
      key={id}
      className="board-ping"
      style={{ ...pinnedAt(toScreen(view, centreOf(at))), width: HEX_STEP * view.scale }}
    />
  ));
}
