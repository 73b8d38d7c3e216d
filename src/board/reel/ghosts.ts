import type { Pose } from "../../engine";
import type { Scene } from "../scene";
import { raised } from "./heights";
import { vesselOf, type DrawnShip } from "./vessel";

export interface Ghost extends DrawnShip {
  /** Where she ends only if the maneuver fails. */
  failed: boolean;
}

/** The plotting ship, as she would be drawn once she had moved. */
export function ghostsIn({ plot, ships }: Pick<Scene, "plot" | "ships">): Ghost[] {
  const ship = ships.find(({ id }) => id === plot?.ship);
  if (!plot || !ship) return [];
  const others = ships.filter((other) => other !== ship).map(vesselOf);
  const ghostAt = ({ at, facing }: Pose, failed: boolean): Ghost[] =>
    raised([vesselOf({ ...ship, at, facing, level: plot.level }), ...others])
      .slice(0, 1)
      .map((vessel) => ({ ...vessel, failed }));
  // Until she has somewhere to go, a ghost would only hide her.
  const end = plot.track.length > 1 || plot.level !== ship.level ? plot.track.at(-1) : undefined;
  return [...(plot.ifFailed ? ghostAt(plot.ifFailed, true) : []), ...(end ? ghostAt(end, false) : [])];
}
