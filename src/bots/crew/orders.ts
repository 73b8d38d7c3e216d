import { bestBy } from "../../common/lists";
import { listOf, upperFirst } from "../../common/words";
import {
  actingShip,
  extended,
  holdsTrait,
  isActive,
  isStanding,
  isTurnOf,
  postOf,
  sideOf,
  type Character,
  type Command,
  type Ship,
  type Task,
} from "../../engine";
import { gunnersShot } from "../gunnery/singleShots";
import { salvosOf } from "../officers/gunners";
import { isIncapacitated } from "../people/price";
import type { Situation } from "../situation";
import { bestLegal, ifLegal, isLegal, type Advice, type Option } from "../suggestion";
import { hasTurnToCome } from "../timing";
import { chanceOfTask } from "./duty";
import { isPastSaving } from "./emergencies";
import { dutiesOf, watchBillOf, type TaskChoice } from "./muster";

/** The work that a character takes on alone. Boarding and the watch are left to the players and the groups. */
const SINGLE_HANDED: readonly Task["task"][] = [
  ...(["fightFire", "shore", "cutLines", "load"] as const),
  ...(["trim", "unfurl", "weighAnchor", "castOff", "dropAnchor"] as const),
];

function sentenceOf({ ship }: Situation, duties: readonly TaskChoice[]): string {
  const work = listOf(new Set(duties.map(({ doing }) => doing)));
  const helpers = ship.characters.filter(({ id }) => duties.some(({ task }) => task.assist === id));
  const help = helpers.length > 0 ? `, with help from ${listOf(helpers.map(({ name }) => name))}` : "";
  return upperFirst(work) + help;
}

/** By the time that the groups turn to, an officer who hasn't acted has nothing to do, unless it is at the guns. */
function isSpare(situation: Situation, character: Character): boolean {
  if (character.acted || !isStanding(character)) return false;
  const { battle, ship } = situation;
  if (isIncapacitated({ ship, character }) || sideOf(battle, ship, character) !== ship.side) return false;
  const post = postOf(ship, character);
  // In initiative order, someone with a post may need the action in a turn that is still to come.
  const needed = post === "helm" || character.gun !== null || (post !== "none" && battle.rules.officers);
  if (battle.phase === "turn" && needed) return !hasTurnToCome(battle, ship, character, "action");
  if (post === "masterGunner" && battle.phase !== "turn") return salvosOf(situation).length === 0;
  return !gunnersShot(situation, character);
}

/** Each spare character helps with the check that it does most for. */
function assisted(situation: Situation, unaided: TaskChoice[]): TaskChoice[] {
  let orders = unaided;
  for (const helper of situation.ship.characters) {
    if (!isSpare(situation, helper)) continue;
    const helped = (order: TaskChoice): TaskChoice => {
      const task = extended(order.task, { assist: helper.id });
      return { ...order, task, worth: order.gain * chanceOfTask(situation, task) };
    };
    const offers = orders.map((order) => ({ order, helped: order.task.assist ? order : helped(order) }));
    const best = bestBy(offers, (offer) => offer.helped.worth - offer.order.worth);
    if (best && best.helped.worth > best.order.worth)
      orders = orders.map((order) => (order === best.order ? best.helped : order));
  }
  return orders;
}

/** All the work of her groups but the guns, as one command. */
export function crewsOrder(situation: Situation): Advice | undefined {
  const { battle, ship } = situation;
  const unaided = watchBillOf(situation).orders;
  if (unaided.length === 0) return undefined;
  const orders = assisted(situation, unaided);
  const command: Command = { type: "work", ship: ship.id, tasks: orders.map(({ task }) => task) };
  // The bill is spent, and only a group with a second action is mustered again.
  const bill = ship.motivated.length > 0 ? undefined : { orders: [], undone: 0 };
  const advice = { command, reason: () => sentenceOf(situation, orders), leaves: { bill } };
  // Each task has been put to the engine, which leaves only whose turn it is.
  return battle.phase === "action" && actingShip(battle) === ship ? advice : ifLegal(battle, advice);
}

/** Once the guns have fired: a try may have failed, or a group have been kept for a gun that didn't need it. */
export function spareGroupsOrder(situation: Situation): Advice | undefined {
  const { ship, notes } = situation;
  if (!ship.groups.some(({ acted }) => acted)) return undefined;
  notes.bill = undefined;
  return crewsOrder(situation);
}

/** Work that is still undone, for a character with nothing better to do. */
export function handsOrder(situation: Situation, character: Character): Option | undefined {
  const { battle, ship } = situation;
  if (!battle.rules.crews || character.acted) return undefined;
  if (sideOf(battle, ship, character) !== ship.side) return undefined;
  if (isActive(ship) && !isTurnOf(battle, ship, character)) return undefined;
  const options = dutiesOf(situation)
    .filter(({ task }) => SINGLE_HANDED.includes(task.task))
    .map((duty) => {
      const task = extended(duty.task, { by: [character.id] });
      return {
        command: { type: "task", ship: ship.id, ...task } as const,
        reason: () => `${character.name} ${duty.doing}`,
        worth: duty.gain * chanceOfTask(situation, task),
      };
    });
  return bestLegal(battle, options);
}

function abandonShip({ battle, ship }: Situation): Advice | undefined {
  const { sinking } = ship;
  const lost = sinking
    ? isPastSaving(ship) || sinking.roundsLeft <= 1
    : holdsTrait(ship, "fire") && ship.fires.length === 0;
  const command = { type: "takeToBoats", ship: ship.id } as const;
  const reason = () => `Abandons a ${sinking ? "sinking ship" : "burning wreck"}`;
  return lost && isLegal(battle, command) ? { command, reason } : undefined;
}

/** A wreck that is neither burning nor filling gives her people nothing to do. */
export const isInPeril = (ship: Ship): boolean =>
  ship.fires.length + ship.leaks.length + ship.floodStage > 0 ||
  ship.sinking !== null ||
  holdsTrait(ship, "fire");

/** Out of the fight, her people save her while they can, and then themselves. */
export function wrecksOrder(situation: Situation): Advice | undefined {
  const [lendingAHand] = situation.ship.characters.flatMap(
    (character) => handsOrder(situation, character) ?? [],
  );
  return crewsOrder(situation) ?? lendingAHand ?? abandonShip(situation);
}
