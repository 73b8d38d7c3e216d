import type { Battle } from "../battle";
import {
  isMotivated,
  officerAt,
  requireAction,
  shipInTurn,
  spendAction,
  spendMotivation,
} from "../people/actions";
import { helmsmanOf, type Hand } from "../people/hands";
import type { Action, Play, Rule } from "../play";
import { refuse } from "../refusal";
import { nextTurn } from "../rounds/turns";
import type { Ship } from "../ships/ship";
import { heldCourse, plotCourse } from "./courses";
import { forecastCourse } from "./forecast";
import { ATTEMPTS, requireManeuver } from "./maneuvers";
import { toLastFreeHex, travel } from "./passage";
import type { Leg } from "./steering";

/** Whoever can give her a helm order now. */
export function helmsmanInTurn(battle: Battle, id: string): { ship: Ship; helmsman: Hand } {
  const ship = shipInTurn(battle, id, "helm");
  const helmsman = helmsmanOf(ship) ?? officerAt(ship, "helm");
  requireAction(ship, helmsman, "helm");
  return { ship, helmsman };
}

export const sail: Rule<"sail"> = (battle, { ship: id, path, maneuver }) => {
  const { ship, helmsman } = helmsmanInTurn(battle, id);
  if (maneuver) requireManeuver(battle, ship, maneuver);
  const legs = plotCourse(battle, ship, path, maneuver);
  const move = maneuver
    ? ATTEMPTS[maneuver]({ battle, ship, helmsman, legs })
    : plainMove(battle, ship, legs, "sail");
  return {
    ...move,
    perform(play) {
      spendAction(ship, helmsman, "helm");
      move.perform(play);
      endHelmTurn(play, ship);
    },
  };
};

/** It takes nobody's action, which leaves the helmsman free for something else. */
export const hold: Rule<"hold"> = (battle, command) => {
  const ship = shipInTurn(battle, command.ship, "helm");
  const helmsman = helmsmanOf(ship);
  const again = ship.spent.stations.includes("helm");
  if (again && !(helmsman && isMotivated(ship, helmsman))) refuse(`${ship.name} has already moved.`);
  const legs = toLastFreeHex(battle, ship, heldCourse(battle, ship));
  const move = plainMove(battle, ship, legs, "hold");
  return {
    ...move,
    perform(play) {
      if (again && helmsman) spendMotivation(ship, helmsman);
      else ship.spent.stations.push("helm");
      move.perform(play);
      endHelmTurn(play, ship);
    },
  };
};

const plainMove = (battle: Battle, ship: Ship, legs: Leg[], how: "sail" | "hold"): Action => ({
  forecast: () => ({ course: forecastCourse(battle, ship, legs) }),
  perform(play) {
    travel(play, ship, legs, { how });
  },
});

function endHelmTurn(play: Play, ship: Ship): void {
  const helmsman = helmsmanOf(ship);
  if (!helmsman || !isMotivated(ship, helmsman)) nextTurn(play);
}
