import type { Battle } from "../battle";
import { dc, skillCheck } from "../checks/describe";
import { rollTest } from "../checks/roll";
import { chanceOf } from "../checks/test";
import type { Maneuver } from "../commands";
import { requireOfficers } from "../people/actions";
import type { Hand } from "../people/hands";
import { tell, type Action, type Play } from "../play";
import { refuse } from "../refusal";
import { addEffect, untilNext, type Effect } from "../ships/effects";
import { isCreature, isMadeFast, type Ship } from "../ships/ship";
import { handlingBehind } from "./courses";
import { forecastCourse } from "./forecast";
import { rudderTrouble } from "./handling";
import { comeAbout, toLastFreeHex, travel } from "./passage";
import { ram, requireRamming } from "./ramming";
import { firstLeg, poseOf, straightLegs, type Leg } from "./steering";

export const MANEUVER_NAMES: Record<Maneuver, string> = {
  evade: "Evade",
  hardOver: "Hard Over",
  cutAcross: "Cut Across",
  ram: "Ram",
};

const MANEUVER_DC = 15;
export const EVADE_BONUS = 2;

export interface Attempt {
  battle: Battle;
  ship: Ship;
  helmsman: Hand;
  legs: Leg[];
}

/** What a maneuver needs whatever the course. */
export function requireManeuver(battle: Battle, ship: Ship, maneuver: Maneuver): void {
  if (isCreature(ship)) refuse("A creature makes no maneuvers.");
  if (maneuver === "ram") requireRamming(battle);
  else requireOfficers(battle);
  const jammed = rudderTrouble(ship);
  if (jammed && (maneuver === "hardOver" || isMadeFast(ship))) refuse(jammed);
}

export const maneuverCheck = (ship: Ship, helmsman: Hand, maneuver: Maneuver) =>
  skillCheck(
    ship,
    helmsman,
    "sailing",
    MANEUVER_NAMES[maneuver],
    maneuver === "ram" ? undefined : dc(MANEUVER_DC),
  );

function checked(
  { battle, ship, helmsman }: Attempt,
  maneuver: Maneuver,
  foreseen: { legs: Leg[]; ifFailed?: Leg; gain?: Effect },
  then: (play: Play, success: boolean) => void,
): Action {
  const test = maneuverCheck(ship, helmsman, maneuver);
  const { gain } = foreseen;
  return {
    forecast() {
      const chance = chanceOf(test);
      const course = forecastCourse(battle, ship, foreseen.legs, maneuver, gain && { gain, chance });
      if (foreseen.ifFailed) course.ifFailed = poseOf(foreseen.ifFailed);
      return { test, chance, course };
    },
    perform(play) {
      const { success } = rollTest(play, ship, test);
      tell(play, ship, { type: "maneuvered", maneuver, success });
      then(play, success);
    },
  };
}

function evade(attempt: Attempt): Action {
  const { battle, ship, legs } = attempt;
  const until = untilNext(battle, "helmPhase");
  const gain: Effect = { name: "Evade", source: "evade", on: "ac", bonus: EVADE_BONUS, until };
  return checked(attempt, "evade", { legs, gain }, (play, success) => {
    if (success) addEffect(ship, gain);
    travel(play, ship, legs, { how: "sail" });
  });
}

function hardOver(attempt: Attempt): Action {
  const { battle, ship, legs } = attempt;
  if (legs.length < 2) refuse("Hard Over needs at least one hex of headway.", ["path"]);
  const wholeHalf = straightLegs(handlingBehind(battle, ship, legs, "hardOver"), firstLeg(ship), Infinity);
  const overrun = toLastFreeHex(battle, ship, wholeHalf);
  return checked(
    attempt,
    "hardOver",
    { legs: comeAbout(battle, ship, legs), ifFailed: overrun.at(-1) },
    (play, success) => {
      travel(play, ship, success ? legs : overrun, { how: "sail", comesAbout: success });
    },
  );
}

function cutAcross(attempt: Attempt): Action {
  const { ship, legs } = attempt;
  return checked(attempt, "cutAcross", { legs }, (play, success) => {
    travel(play, ship, legs, { how: "sail", cutsAcross: success });
  });
}

export const ATTEMPTS: Record<Maneuver, (attempt: Attempt) => Action> = {
  evade,
  hardOver,
  cutAcross,
  ram: (attempt) => ram(attempt, maneuverCheck(attempt.ship, attempt.helmsman, "ram")),
};
