// Sharing out her groups among the guns and all the other work, the best return first.
import {
  attempt,
  groupHand,
  hasAction,
  isAble,
  isActive,
  isWeakened,
  Refusal,
  rehearseWork,
  TASKS,
  type Group,
  type Ship,
  type Task,
  type TaskName,
} from "../../engine";
import { planSalvos, type Allotment } from "../gunnery/plan";
import { liesInWait } from "../officers/gunners";
import type { Situation } from "../situation";
import { bestBy, gather } from "../suggestion";
import { deckFight } from "./deckFight";
import { chanceOfTask, isDeckSwept, type Duty } from "./duty";
import { emergencies } from "./emergencies";
import { gunCrewsWanted, heating, loading, mayHeatShot } from "./guns";
import { seamanship } from "./seamanship";
import { watch } from "./watch";

/** A call for one group: to try a duty or, with none, to stand by the guns. */
interface Call {
  duty?: Duty;
  worth: number;
}

export interface WatchBill {
  /** Most urgent first. */
  orders: (Duty & { task: { group: number } })[];
  /** What no group is left for, best first. */
  undone: Call[];
}

/** A try that is less likely than this to be needed isn't worth a group's round. */
const SELDOM_NEEDED = 0.2;

/** What it costs to bring a group up from below under the enemy's guns, as a share of the stakes. */
const EXPOSED = 0.15;

const salvosOf = (situation: Situation) =>
  isActive(situation.ship) && !liesInWait(situation) ? planSalvos(situation) : [];

/** Who says when each task wants doing, and what it would gain. `null` for one that only the random bot orders. */
const CALLED_FOR_BY: Record<TaskName, ((situation: Situation) => Duty[]) | null> = {
  ...{ fightFire: emergencies, shore: emergencies },
  ...{ grapple: deckFight, cutLines: deckFight, board: deckFight, closeQuarters: deckFight },
  ...{ trim: seamanship, furl: seamanship, unfurl: seamanship, row: seamanship },
  ...{ dropAnchor: seamanship, weighAnchor: seamanship, moor: seamanship, castOff: seamanship },
  ...{ takeCover: watch, lookout: watch, recoverBoat: watch, load: loading },
  ...{ man: null, launchBoat: null },
};

const APPRAISALS = [...new Set(Object.values(CALLED_FOR_BY))].filter((duties) => duties !== null);

export function dutiesOf(situation: Situation): Duty[] {
  if (!isActive(situation.ship)) return emergencies(situation);
  return gather(APPRAISALS, (duties) => duties(situation));
}

/** The soundest free group, since a weakened one bungles checks, and of those one that needn't shift. */
function groupFor(ship: Ship, free: readonly Group[], task?: Task): Group | undefined {
  if (task?.group !== undefined) return free.find(({ number }) => number === task.group);
  const atHome = free.filter(({ aboard }) => aboard === null);
  if (!task)
    return bestBy(atHome, (group) => 2 * Number(isWeakened(group)) + Number(group.place === "below"));
  const place = TASKS[task.task].place?.(ship, task);
  return bestBy(atHome, (group) => 2 * Number(!isWeakened(group)) + Number(group.place === place));
}

const isWorthTheRisk = (situation: Situation, group: Group, task: Task, worth: number) =>
  group.place === "deck" ||
  TASKS[task.task].place?.(situation.ship, task) !== "deck" ||
  !isDeckSwept(situation) ||
  worth > EXPOSED * situation.stakes;

/** One call for each success that is wanted, and more in case those fail. */
function callsFor(situation: Situation, free: readonly Group[], duty: Duty): Call[] {
  const { task, gain, wanted = 1 } = duty;
  const group = groupFor(situation.ship, free, task);
  const chance = group ? chanceOfTask(situation, { ...task, group: group.number }) : 0;
  const tries = task.group === undefined ? free.length + 1 : 1;
  const calls: Call[] = [];
  for (let tried = 1; tried <= tries && chance > 0; tried++) {
    const needed = (1 - chance) ** Math.max(0, tried - wanted);
    if (needed >= SELDOM_NEEDED)
      calls.push({ duty: { ...duty, gain: gain * needed }, worth: gain * needed * chance });
  }
  return calls;
}

export function muster(situation: Situation, planned?: readonly Allotment[]): WatchBill {
  const { battle, ship } = situation;
  const bill: WatchBill = { orders: [], undone: [] };
  let free = ship.groups.filter((group) => isAble(ship, group) && hasAction(ship, groupHand(ship, group)));
  if (free.length === 0) return bill;

  const apartFromGuns = dutiesOf(situation);
  if (!planned && apartFromGuns.length === 0 && !mayHeatShot(situation)) return bill;

  const salvos = planned ?? salvosOf(situation);
  const duties = isActive(ship) ? [...apartFromGuns, ...heating(situation, salvos)] : apartFromGuns;
  const calls: Call[] = [
    ...gunCrewsWanted(situation, salvos).map((worth) => ({ worth })),
    ...gather(duties, (duty) => callsFor(situation, free, duty)),
  ];
  let rehearsed = ship;
  for (const call of calls.sort((a, b) => b.worth - a.worth)) {
    const { duty } = call;
    const group = groupFor(ship, free, duty?.task);
    if (!group) {
      if (duty?.task.group === undefined) bill.undone.push(call);
      continue;
    }
    if (duty) {
      const task = { ...duty.task, group: group.number };
      if (!isWorthTheRisk(situation, group, task, call.worth)) continue;
      const rehearsal = attempt(() => rehearseWork(battle, rehearsed, [task]));
      if (rehearsal instanceof Refusal) continue;
      rehearsed = rehearsal.after;
      bill.orders.push({ ...duty, task });
    }
    free = free.filter((other) => other !== group);
  }
  return bill;
}
