// Keeping her moving, or holding her off the shore.
import {
  ahead,
  distance,
  handlingOf,
  helmsmanOf,
  isDestroyed,
  isOpenWater,
  LIMITS,
  obstacleFor,
  supposed,
  type TaskName,
} from "../../engine";
import { isInAChase, type Situation } from "../situation";
import { speedLostTo } from "../strength";
import { when, type Need } from "./duty";

/** As shares of the stakes. */
const GAINS = {
  /** All of her speed. */
  way: { inAChase: 2, inAFight: 0.8 },
  /** Oars that are no faster than her sails still take her into the wind. */
  spareOars: 0.08,
  heldOffTheShore: 0.3,
  sailsOutOfHarm: 0.02,
};

/** Nobody can turn her, and her next move would take her on to the land. */
function isDrivingAshore({ battle, ship, measureOf }: Situation): boolean {
  if (isOpenWater(battle.terrain, ship.at, LIMITS.boostedSpeed)) return false;
  const free = supposed(ship, { mooring: null, grapples: [] });
  if (helmsmanOf(ship) && !handlingOf(battle, free).jammed) return false;
  const course = Array.from({ length: measureOf(ship).sail }, (_, hex) =>
    ahead(ship.at, ship.facing, hex + 1),
  );
  return course.some((at) => obstacleFor(battle.terrain, { at, level: ship.level }, ship.design.class));
}

function ridingItOut({ battle, ship, stakes }: Situation): Need[] {
  if (ship.mooring)
    return when(!ship.furled, {
      task: { task: "furl" },
      gain: stakes * GAINS.sailsOutOfHarm,
      doing: "furls her idle sails",
    });
  const gain = stakes * GAINS.heldOffTheShore;
  const atADock = battle.terrain.dock.some((hex) => distance(ship.at, hex) === 1);
  return atADock
    ? [{ task: { task: "moor" }, gain, doing: "makes fast to the dock" }]
    : [{ task: { task: "dropAnchor" }, gain, doing: "anchors before she drives ashore" }];
}

export function seamanship(situation: Situation): Need[] {
  const { battle, ship, stakes, measureOf } = situation;
  if (isDrivingAshore(situation) && measureOf(ship).oars === 0) return ridingItOut(situation);
  if (!ship.mooring && !ship.furled && ship.trim === "trimmed" && ship.design.oars === 0) return [];
  const { sail, oars, speed: best } = measureOf(ship);
  if (best === 0 || ship.grapples.length > 0) return [];

  const way = stakes * (isInAChase(situation) ? GAINS.way.inAChase : GAINS.way.inAFight);
  const drawing = ship.furled || isDestroyed(ship, "helm") ? 0 : sail;
  const duties: Need[] = [];
  const want = (task: TaskName, gain: number, doing: string) => duties.push({ task: { task }, gain, doing });
  if (ship.mooring === "anchor") want("weighAnchor", way, "weighs anchor");
  if (ship.mooring === "shore") want("castOff", way, "casts off");
  if (ship.furled && sail > oars) want("unfurl", (way * (sail - oars)) / best, "sets her sails");
  if (ship.trim !== "trimmed" && sail > oars)
    want(
      "trim",
      way * speedLostTo(battle, ship, ship.trim),
      ship.trim === "tacked" ? "trims sail after the tack" : "trims sail",
    );
  if (oars > 0)
    want("row", Math.max(stakes * GAINS.spareOars, (way * (oars - drawing)) / best), "mans the oars");
  return duties;
}
