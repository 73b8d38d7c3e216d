import { advice } from "../../common/spelling";
import { bestow } from "../actions/bestow";
import { conclude, described, succeedsAt } from "../actions/deed";
import type { Cause } from "../actions/effects";
import { spendMaterials } from "../actions/healing";
import { actionListed, actionsOfShip, isSwitchedOff, stationFor } from "../actions/repertoire";
import { noteUse, requireUsable } from "../actions/costs";
import { tailored } from "../actions/tailored";
import { describeCheck } from "../actions/rolls";
import type { ListedAction } from "../actions/spec";
import { requireOpportune } from "../actions/takers";
import type { Battle } from "../battle";
import { dc, requireAllowed, skillCheck } from "../checks/describe";
import { rollTest } from "../checks/roll";
import { chanceOf, type Test } from "../checks/test";
import type { Maneuver } from "../commands";
import { activeFrom } from "../modifiers/active";
import { requireOfficers } from "../people/actions";
import type { Hand } from "../people/hands";
import { tell, type Action, type Play } from "../play";
import { refuse } from "../refusal";
import type { Rules } from "../rules";
import { isCreature, isMadeFast, type Ship } from "../ships/ship";
import { handlingBehind } from "./courses";
import { forecastCourse } from "./forecast";
import { rudderTrouble } from "./handling";
import { comeAbout, travel } from "./passage";
import { ram, requireRamming } from "./ramming";
import { firstLeg, poseOf, straightLegs, toLastFreeHex, type Leg } from "./steering";

/** These change the move itself. Any other maneuver, such as Evade, is an action at the helm. */
const COURSE_MANEUVERS = { hardOver: "Hard Over", cutAcross: "Cut Across", ram: "Ram" };

type CourseManeuver = keyof typeof COURSE_MANEUVERS;

const changesCourse = (maneuver: Maneuver): maneuver is CourseManeuver =>
  Object.hasOwn(COURSE_MANEUVERS, maneuver);

const MANEUVER_DC = 15;

/** Those that her rules have, whether or not she could make them now. */
export function maneuversOf(battle: Pick<Battle, "rules">, ship: Ship): Maneuver[] {
  const { officers, ramming } = battle.rules;
  const actions = actionsOfShip(battle, ship).filter(({ station }) => station === "helm");
  return [
    ...actions.map(({ id }) => id),
    ...(officers ? ["hardOver", "cutAcross"] : []),
    ...(ramming ? ["ram"] : []),
  ];
}

export const maneuverName = (rules: Rules, ship: Ship, maneuver: Maneuver): string =>
  changesCourse(maneuver)
    ? COURSE_MANEUVERS[maneuver]
    : (actionListed(rules, ship, maneuver)?.name ?? maneuver);

function helmAction(battle: Battle, ship: Ship, id: string): ListedAction {
  const action = actionListed(battle.rules, ship, id);
  if (action && stationFor(battle.rules, action) === "helm") return action;
  return refuse(`"${id}" is not known here. ${advice(id, maneuversOf(battle, ship))}`, ["maneuver"]);
}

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
  else if (changesCourse(maneuver) || isSwitchedOff(battle.rules, helmAction(battle, ship, maneuver)))
    requireOfficers(battle);
  const jammed = rudderTrouble(battle, ship);
  if (jammed && (maneuver === "hardOver" || isMadeFast(ship))) refuse(jammed);
}

function courseCheck(battle: Battle, ship: Ship, helmsman: Hand, maneuver: CourseManeuver): Test {
  const against = maneuver === "ram" ? undefined : dc(MANEUVER_DC);
  return skillCheck(battle, ship, helmsman, "sailing", COURSE_MANEUVERS[maneuver], against);
}

/** None for one that takes no roll. */
export function maneuverCheck(
  battle: Battle,
  ship: Ship,
  helmsman: Hand,
  maneuver: Maneuver,
): Test | undefined {
  if (changesCourse(maneuver)) return courseCheck(battle, ship, helmsman, maneuver);
  const { name, roll } = tailored(helmAction(battle, ship, maneuver), { ship, hand: helmsman });
  return roll?.kind === "check" ? describeCheck(battle, { ship, hand: helmsman }, name, roll) : undefined;
}

function checked(
  { battle, ship, helmsman }: Attempt,
  maneuver: CourseManeuver,
  foreseen: { legs: Leg[]; ifFailed?: Leg },
  then: (play: Play, success: boolean) => void,
): Action {
  const test = courseCheck(battle, ship, helmsman, maneuver);
  requireAllowed(test);
  return {
    forecast() {
      const course = forecastCourse(battle, ship, foreseen.legs, maneuver);
      if (foreseen.ifFailed) course.ifFailed = poseOf(foreseen.ifFailed);
      return { test, chance: chanceOf(test), course };
    },
    perform(play) {
      const { success } = rollTest(play, ship, test);
      tell(play, ship, { type: "maneuvered", maneuver, label: test.label, success });
      then(play, success);
    },
  };
}

/** Its modifier and its trait are hers for the move. Its other effects come when the move is over. */
function actAtTheHelm({ battle, ship, helmsman, legs }: Attempt, action: ListedAction): Action {
  const { id, name, modifier, trait } = action;
  const actor = { ship, hand: helmsman };
  const cause: Cause = { name, source: id, roller: actor, actor, from: ship };
  requireUsable(actor, action);
  requireOpportune(battle, actor, action);
  const deed = described(battle, {
    action: tailored(action, actor),
    source: id,
    actor,
    subjects: [{ ship }],
  });
  return {
    forecast() {
      const chance = deed.check ? chanceOf(deed.check) : 1;
      const hope = modifier && { gain: activeFrom(battle, modifier, cause), chance };
      return { test: deed.check, chance, course: forecastCourse(battle, ship, legs, id, hope) };
    },
    perform(play) {
      noteUse(actor, action);
      const success = succeedsAt(play, deed);
      tell(play, ship, { type: "maneuvered", maneuver: id, label: name, success });
      if (success) bestow(play, { modifier, trait }, cause, { ship });
      if (success && action.materials && !action.healing) spendMaterials(ship, 1);
      travel(play, ship, legs, { how: "sail" });
      conclude(play, { ...deed, action: { ...deed.action, modifier: undefined, trait: undefined } }, success);
    },
  };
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

export function attemptManeuver(attempt: Attempt, maneuver: Maneuver): Action {
  const { battle, ship, helmsman } = attempt;
  if (!changesCourse(maneuver)) return actAtTheHelm(attempt, helmAction(battle, ship, maneuver));
  if (maneuver === "ram") return ram(attempt, courseCheck(battle, ship, helmsman, maneuver));
  return maneuver === "hardOver" ? hardOver(attempt) : cutAcross(attempt);
}
