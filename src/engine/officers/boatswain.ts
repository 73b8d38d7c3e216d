import type { Rule } from "../play";
import { addEffect, type Effect } from "../ships/effects";
import { reveal } from "../ships/hiding";
import { againstDC, enemyWithinHail, OFFICER_ACTIONS, onDuty } from "./officer";

export const TRIM_BONUS = 2;

export const improveTrim: Rule<"improveTrim"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { name } = OFFICER_ACTIONS.improveTrim;
  const until: Effect["until"] =
    battle.phase === "turn" ? "moved" : { at: "actionPhase", round: battle.round + 1 };
  return againstDC(duty, {}, (_, success) => {
    if (success) addEffect(duty.ship, { name, source: "improveTrim", on: "speed", bonus: TRIM_BONUS, until });
  });
};

export const intoTheTops: Rule<"intoTheTops"> = (battle, command) => {
  const duty = onDuty(battle, command);
  const { name } = OFFICER_ACTIONS.intoTheTops;
  const target = enemyWithinHail(battle, duty.ship, command.target);
  return againstDC(duty, { target: target.id }, (play, success) => {
    if (!success) return;
    reveal(play, duty.ship);
    addEffect(target, { name, source: "intoTheTops", on: "d20", edge: "disadvantage", until: "used" });
  });
};
