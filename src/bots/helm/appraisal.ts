import {
  FACINGS,
  groupsAtHome,
  handlingOf,
  isRunning,
  TRIMS,
  type Handling,
  type Ship,
  type Trim,
} from "../../engine";
import { chanceOfTask } from "../crew/duty";
import { isInAChase, supposing, type Situation } from "../situation";
import { isFleeing } from "../stance";
import { priorityOf, speedLostTo } from "../strength";
import { aimOf } from "./aims";
import { contactWith, type Contact } from "./contacts";
import { nextExchange } from "./foresight";
import { roundsEmbayed, type Berth } from "./pilotage";

/** What it is worth to end a move in one place. */
export interface Appraisal {
  worth: number;
  /** The damage that she can expect there. */
  taken: number;
  /** The enemy that she would fire on, if any is worth naming. */
  mark: Contact | undefined;
}

/** As shares of the stakes. */
const WEIGHTS = {
  /** The whole of her next move. */
  way: { inAChase: 0.6, inAFight: 0.3 },
  roundEmbayed: 0.6,
  headToWind: 0.06,
  readyToTurn: 0.04,
  worthNaming: 0.1,
};

/** One side's guns fire at one ship, so a second target adds only a choice. */
const SECOND_TARGET = 0.2;
/** The least that damage to any enemy counts for, beside the same to the best target. */
const LEAST_PRIORITY = 0.6;
/** A ship that runs fires what bears, but won't turn far for it. */
const PARTING_SHOT = 0.25;

/** The share of the usual fire that a hidden ship expects, since none comes until she shows herself. */
const UNSEEN = 0.25;

/** How often a group can be spared for the sails, when the guns and her troubles could use them all. */
const SPARED = 0.3;

const isShortHanded = (ship: Ship) => groupsAtHome(ship).length <= 1 + ship.fires.length + ship.leaks.length;

/** The share of her next move that a trim is likely to cost, once a group has had its try at mending it. */
function wayLostTo(situation: Situation, trim: Trim): number {
  const { ship, battle } = situation;
  if (TRIMS.indexOf(trim) <= TRIMS.indexOf(ship.trim)) return 0;
  const mended = chanceOfTask(supposing(situation, { trim }), { task: "trim" });
  return speedLostTo(battle, ship, trim) * (1 - mended * (isShortHanded(ship) ? SPARED : 1));
}

/** How well a berth leaves her for the next move. */
function seamanship(situation: Situation, handling: Handling): (berth: Berth) => number {
  if (handling.nimble) return () => 0;
  const { battle, ship } = situation;
  const way = isInAChase(situation) ? WEIGHTS.way.inAChase : WEIGHTS.way.inAFight;
  const wayLost = new Map(TRIMS.map((trim) => [trim, handling.oars ? 0 : wayLostTo(situation, trim)]));
  const running = battle.rules.seamanship && !handling.oars ? battle.rules.tables.trim.running : 0;
  const wayGained = running / Math.max(1, ship.design.speed);
  const embayed = roundsEmbayed(handling, ship.at);
  const fair = FACINGS.filter((facing) => isRunning(battle, { facing, level: ship.level }));
  return (berth) =>
    WEIGHTS.readyToTurn * Math.min(1, berth.run / Math.max(1, handling.maneuverability)) -
    WEIGHTS.headToWind * Number(berth.facing === handling.upwind) -
    WEIGHTS.roundEmbayed * embayed(berth) +
    way * (wayGained * Number(fair.includes(berth.facing)) - (wayLost.get(berth.trim) ?? 0));
}

/** To look `farther`, into the next round, is slow and so is for the few best berths. */
export type Appraise = (berth: Berth, farther?: boolean) => Appraisal;

export function appraiser(situation: Situation): Appraise {
  const { battle, ship, enemies, doctrine, stakes } = situation;
  const handling = handlingOf(battle, ship);
  const contacts = enemies.map((enemy) => contactWith(situation, enemy));
  const prospectsUnder = (means: Handling) => {
    const [aim, readiness] = [aimOf(situation, means, contacts), seamanship(situation, means)];
    return (berth: Berth) => aim(berth) + readiness(berth);
  };
  const usual = prospectsUnder(handling);
  const upwind =
    handling.headwinds.length > 0 ? prospectsUnder(handlingOf(battle, { ...ship, furled: true })) : usual;
  const prospects = (berth: Berth) => (handling.headwinds.includes(berth.facing) ? upwind : usual)(berth);
  const topPriority = Math.max(...enemies.map(priorityOf));
  const targets = contacts.map((contact) => ({
    contact,
    priority: Math.max(LEAST_PRIORITY, priorityOf(contact.enemy) / topPriority),
  }));
  const zeal = isFleeing(situation) ? PARTING_SHOT : 1;

  const worthNaming = WEIGHTS.worthNaming * Math.min(stakes, ship.hull);
  const [nearest] = contacts;

  return (berth, farther) => {
    let mark: Contact | undefined;
    let most = 0;
    let dealt = 0;
    let taken = 0;
    for (const { contact, priority } of targets) {
      const exchange = contact.exchangeFrom(berth);
      const gain = exchange.dealt * priority;
      dealt += gain;
      taken += exchange.taken * (ship.hidden ? UNSEEN : 1);
      if (gain <= most) continue;
      most = gain;
      if (gain > worthNaming) mark = contact;
    }
    const gained = most + SECOND_TARGET * (dealt - most);
    const later = farther && nearest ? doctrine.foresight * nextExchange(situation, nearest, berth) : 0;
    return {
      worth: zeal * (gained + later) - doctrine.caution * taken + stakes * prospects(berth),
      taken,
      mark,
    };
  };
}
