import { carryOut, requireWorkersTurn } from "../crew/work";
import { takeAim } from "../gunnery/aiming";
import { makeAttack } from "../gunnery/attack";
import { checkOrders, firePlan, forecastAttacks, rehearseOrders, VOLLEY } from "../gunnery/fire";
import { whySilent } from "../gunnery/guns";
import { gunAttack } from "../gunnery/laying";
import { requireBearing, shotsLeft, spendGun, targetFor } from "../gunnery/salvos";
import { requireUnderCap } from "../gunnery/service";
import { batteryNamed } from "../people/hands";
import type { Rule } from "../play";
import { refuse } from "../refusal";
import { batteryName } from "../ships/design";
import { twinOf } from "../ships/twin";
import { discharge, onDuty } from "./officer";

/** The order stands for the rest of the turn, so guns left out of the plan still have it. */
export const orderAttack: Rule<"orderAttack"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { ship, officer } = duty;
  const { plan = [], tasks = [] } = command;
  const orderedBy =
    officer.character?.id ?? refuse("An NPC master gunner adds nothing: the guns fire as well unordered.");
  if (plan.some((shot) => shot.type === "fire" && shot.by !== undefined))
    refuse("A named gunner's gun is left out of orders.", ["plan"]);
  if (tasks.some(({ by = [], assist }) => [...by, assist].includes(orderedBy)))
    refuse(`${officer.name} can't both order the attack and lend a hand.`, ["tasks"]);
  requireWorkersTurn(battle, ship, tasks);
  const ordered = twinOf(ship);
  ordered.spent.orderedBy = orderedBy;
  checkOrders(battle, ordered, tasks, plan);
  return {
    forecast: () => rehearseOrders(battle, ordered, tasks, plan),
    perform(play) {
      discharge(play, duty, true);
      ship.spent.orderedBy = orderedBy;
      carryOut(play, ship, tasks);
      firePlan(play, ship, plan);
    },
  };
};

export const micromanage: Rule<"micromanage"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { ship, officer } = duty;
  const battery = batteryNamed(ship, command.battery);
  const target = targetFor(battle, ship, command.target);
  if (shotsLeft(ship, battery) === 0) refuse(whySilent(ship, battery));
  requireUnderCap(battle, ship, battery);
  requireBearing(battle, ship, battery, target);
  const attack = gunAttack(battle, ship, battery, takeAim(battle, ship, target, command.aim), {
    micromanager: officer,
  });
  return {
    forecast: () => ({ shots: [forecastAttacks(target, [attack])] }),
    perform(play) {
      discharge(play, duty, true, { on: batteryName(battery) });
      spendGun(ship, battery);
      makeAttack(play, attack, VOLLEY);
    },
  };
};
