import type { ActionSpec } from "../actions/spec";
import { asHerself } from "../actions/takers";
import { taking } from "../actions/taking";
import { shipAt, shipNamed, type Battle } from "../battle";
import { requireAllowed } from "../checks/describe";
import type { LegendaryDeed } from "../commands";
import { carryOut, rehearseWork } from "../crew/work";
import { takeAim } from "../gunnery/aiming";
import { makeAttack } from "../gunnery/attack";
import { forecastAttacks } from "../gunnery/fire";
import { npcGuns, whySilent } from "../gunnery/guns";
import { gunAttack } from "../gunnery/laying";
import { requireBearing, targetFor } from "../gunnery/salvos";
import { discharge } from "../gunnery/service";
import { forecastCourse } from "../helm/forecast";
import { handlingsOf } from "../helm/handling";
import { travel } from "../helm/passage";
import { firstLeg, steer } from "../helm/steering";
import { isSameId } from "../packs/pack";
import { requireStatus } from "../people/actions";
import { batteryNamed } from "../people/hands";
import { tell, type Action, type Rule } from "../play";
import { refuse } from "../refusal";
import { batteryName } from "../ships/design";
import { featuresOf } from "../ships/features";
import { isActive, stateOf, type Ship } from "../ships/ship";
import { supposed } from "../ships/twin";
import { pronounsOf } from "../ships/pronouns";

type Deed<Type extends LegendaryDeed["type"]> = Extract<LegendaryDeed, { type: Type }>;

/** It needs no group, and leaves the gun its shot. */
function fireOneGun(battle: Battle, ship: Ship, deed: Deed<"fire">): Action {
  const battery = batteryNamed(ship, deed.battery);
  const target = targetFor(battle, ship, deed.target);
  const state = stateOf(ship, battery);
  if (npcGuns(ship, battery) === 0) refuse(whySilent(ship, battery));
  if (state.loading > 0) refuse(`${batteryName(battery)} has to be loaded.`);
  requireBearing(battle, ship, battery, target);
  const attack = gunAttack(battle, ship, battery, takeAim(battle, ship, target, deed.aim));
  requireAllowed(attack.test);
  return {
    forecast: () => ({ shots: [forecastAttacks(target, [attack])] }),
    perform(play) {
      discharge(ship, battery, 1);
      state.discharged = false;
      makeAttack(play, attack, "Legendary action");
    },
  };
}

/** Straight ahead. It is no part of her own move, so her way and her oars are left as they were. */
function moveOneHex(battle: Battle, ship: Ship): Action {
  const start = firstLeg(ship);
  const tries = handlingsOf(battle, ship).map((handling) => steer(handling, start, "F"));
  const leg =
    tries.find((next) => typeof next !== "string") ??
    refuse(tries.findLast((next) => typeof next === "string") ?? "");
  const occupant = shipAt(battle, leg.at, ship.level);
  if (occupant) refuse(`${occupant.name} is in the hex ahead.`);
  return {
    forecast: () => ({ course: forecastCourse(battle, ship, [start, leg]) }),
    perform(play) {
      const { way, rowers } = ship;
      travel(play, ship, [start, leg], { how: "sail" });
      Object.assign(ship, { way: Math.max(way, ship.way), rowers });
    },
  };
}

/** Any group can do it, and keeps whatever action it had. */
function oneTask(battle: Battle, ship: Ship, { type, ...task }: Deed<"task">): Action {
  if (task.by ?? task.assist) refuse("A legendary task is a crew group's.");
  if (task.task === "man") refuse("A legendary action fires a gun with no need of a group.");
  const rested = supposed(ship, { groups: ship.groups.map((group) => ({ ...group, acted: false })) });
  const { tasks } = rehearseWork(battle, rested, [task]);
  return {
    forecast: () => ({ tasks, test: tasks[0]?.test, chance: tasks[0]?.chance }),
    perform(play) {
      const spent = ship.groups.filter(({ acted }) => acted);
      for (const group of spent) group.acted = false;
      carryOut(play, ship, [task]);
      for (const group of ship.groups) group.acted = spent.includes(group);
    },
  };
}

const ownAction = (ship: Ship, id: string) =>
  featuresOf(ship.design).actions.find((action) => isSameId(action.id, id)) ??
  refuse(`${ship.name} has no action "${id}".`, ["deed", "action"]);

const costAsLegend = ({ legendary, takes }: ActionSpec) =>
  legendary ?? (takes === "legendary" ? 1 : undefined);

/** Of her legendary actions. A stat block that prices any attack or action allows no attack that it doesn't price. */
export function legendaryCost(ship: Ship, deed: LegendaryDeed): number {
  if (deed.type !== "fire" && deed.type !== "act") return deed.type === "pass" ? 0 : 1;
  const isPriced =
    ship.design.batteries.some(({ legendary }) => legendary) ||
    featuresOf(ship.design).actions.some(costAsLegend);
  const used = deed.type === "fire" ? batteryNamed(ship, deed.battery) : ownAction(ship, deed.action);
  const cost = "guns" in used ? (used.legendary ?? (isPriced ? undefined : 1)) : costAsLegend(used);
  return cost ?? refuse(`${used.name} is not one of ${ship.name}'s legendary actions.`);
}

function actionFor(battle: Battle, ship: Ship, deed: LegendaryDeed): Action | undefined {
  if (deed.type === "pass") return undefined;
  if (deed.type === "act") return taking(battle, asHerself(ship), ownAction(ship, deed.action), deed);
  return deed.type === "fire"
    ? fireOneGun(battle, ship, deed)
    : deed.type === "move"
      ? moveOneHex(battle, ship)
      : oneTask(battle, ship, deed);
}

export const legendary: Rule<"legendary"> = (battle, { ship: id, deed }) => {
  const ship = requireStatus(shipNamed(battle, id), isActive);
  if (ship.design.legendary === 0) refuse(`${ship.name} has no legendary actions.`);
  if (ship.legendaryLeft === 0)
    refuse(`${ship.name} has used all ${pronounsOf(ship.design).its} legendary actions this round.`);
  if (!battle.openings.includes(id))
    refuse("A legendary action is taken once, straight after the turn of a player's character.");
  const cost = legendaryCost(ship, deed);
  if (cost > ship.legendaryLeft)
    refuse(`That costs ${cost} legendary actions, and ${ship.name} has ${ship.legendaryLeft} left.`);
  const action = actionFor(battle, ship, deed);
  return {
    ...action,
    perform(play) {
      play.battle.openings = play.battle.openings.filter((other) => other !== id);
      ship.legendaryLeft -= cost;
      tell(play, ship, { type: "legendary", used: !!action, left: ship.legendaryLeft });
      action?.perform(play);
    },
  };
};
