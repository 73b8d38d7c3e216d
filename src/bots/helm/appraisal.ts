import { faceOf, FACINGS, groupsAtHome, handlingOf, isRunning, mindsTrim, supposed, TRIMS, type Handling, type Ship, type Trim } from "../../engine";
import { chanceOfTask } from "../crew/duty";
import { isInAChase, type Situation } from "../situation";
import { isFleeing } from "../stance";
import { priorityOf, speedLostTo } from "../strength";
import { aimOf } from "./aims";
import { contactWith, exchangeWith, type Contact } from "./contacts";
import { nextExchange } from "./foresight";
import { roundsEmbayed, type Berth } from "./pilotage";

/** What it is worth to end a move in one place. */
export interface Appraisal<B = Berth> {
  berth: B;
  level: number;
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
  if (!mindsTrim(battle, ship) || TRIMS.indexOf(trim) <= TRIMS.indexOf(ship.trim)) return 0;
  const mended = chanceOfTask({ battle, ship: supposed(ship, { trim }) }, { task: "trim" });
  return speedLostTo(battle, ship, trim) * (1 - mended * (isShortHanded(ship) ? SPARED : 1));
}

/** How well a berth leaves her for the next move. */
function seamanship(situation: Situation, handling: Handling): (berth: Berth) => number {
  if (handling.nimble) return () => 0;
  const { battle, ship } = situation;
  const way = isInAChase(situation) ? WEIGHTS.way.inAChase : WEIGHTS.way.inAFight;
  const loose = handling.oars ? 0 : way * wayLostTo(situation, "loose");
  const tacked = handling.oars ? 0 : way * wayLostTo(situation, "tacked");
  const running = battle.rules.seamanship && !handling.oars ? battle.rules.tables.trim.running : 0;
  const wayGained = (way * running) / Math.max(1, ship.design.speed);
  const embayed = roundsEmbayed(handling, ship.at);
  const runToTurn = Math.max(1, handling.maneuverability);
  const headings = FACINGS.map(
    (facing) =>
      wayGained * Number(isRunning(battle, facing, ship.level)) - WEIGHTS.headToWind * Number(facing === handling.upwind),
  );
  return (berth) =>
    WEIGHTS.readyToTurn * Math.min(1, berth.run / runToTurn) +
    (headings[faceOf(berth.facing)] ?? 0) -
    WEIGHTS.roundEmbayed * embayed(berth) -
    (berth.trim === "trimmed" ? 0 : berth.trim === "loose" ? loose : tacked);
}

/** All that a berth offers besides this round's gunfire, as a share of the stakes. */
function prospectsOf(situation: Situation, contacts: readonly Contact[]): (berth: Berth) => number {
  const { battle, ship } = situation;
  const under = (means: Handling) => {
    const aim = aimOf(situation, means, contacts);
    const readiness = seamanship(situation, means);
    return (berth: Berth) => aim(berth) + readiness(berth);
  };
  const handling = handlingOf(battle, ship);
  const usual = under(handling);
  if (handling.headwinds.length === 0) return usual;
  const upwind = under(handlingOf(battle, supposed(ship, { furled: true })));
  return (berth) => (handling.headwinds.includes(berth.facing) ? upwind : usual)(berth);
}

/** To look `farther`, into the next round, is slow and so is for the few best berths. */
export type Appraise = <B extends Berth>(berth: B, farther?: boolean) => Appraisal<B>;

/** `bonus` is what her level is worth, wherever she ends. */
export function appraiser(situation: Situation, bonus = 0): Appraise {
  const { ship, enemies, doctrine, stakes } = situation;
  const contacts = enemies.map((enemy) => contactWith(situation, enemy));
  const prospects = prospectsOf(situation, contacts);
  const priorities = enemies.length > 1 ? enemies.map(priorityOf) : [1];
  const topPriority = Math.max(...priorities);
  const targets = contacts.map((contact, index) => ({
    contact,
    priority: Math.max(LEAST_PRIORITY, (priorities[index] ?? 0) / topPriority),
  }));
  const zeal = isFleeing(situation) ? PARTING_SHOT : 1;
  const exposure = ship.hidden ? UNSEEN : 1;
  const worthNaming = WEIGHTS.worthNaming * Math.min(stakes, ship.hull);
  const nearest = contacts[0];

  return (berth, farther) => {
    let mark: Contact | undefined;
    let most = 0;
    let dealt = 0;
    let taken = 0;
    for (const { contact, priority } of targets) {
      const exchange = exchangeWith(contact, berth, doctrine.pessimism);
      const gain = exchange.dealt * priority;
      dealt += gain;
      taken += exchange.taken * exposure;
      if (gain <= most) continue;
      most = gain;
      if (gain > worthNaming) mark = contact;
    }
    const gained = most + SECOND_TARGET * (dealt - most);
    const later = farther && nearest ? doctrine.foresight * nextExchange(situation, nearest, berth) : 0;
    const worth = zeal * (gained + later) - doctrine.caution * taken + stakes * prospects(berth) + bonus;
    return { berth, level: ship.level, worth, taken, mark };
  };
}
