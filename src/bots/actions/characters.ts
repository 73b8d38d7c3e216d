// What a character does with a turn of their own: where they go, their bonus action, and their action.
import {
  actionsOpenTo,
  costFor,
  costOf,
  handOf,
  hasAction,
  hasSpent,
  isActionTime,
  isSpell,
  isTurnOf,
  repeatOf,
  shipActedFor,
  stationOf,
  traitsOn,
  rangeBetween,
  isAfloat,
  type Battle,
  type Character,
  type Command,
  type OpenAction,
  type Ship,
} from "../../engine";
import { handsOrder } from "../crew/orders";
import { helmOrder } from "../helm/helm";
import { doctrineOf, type Captaincy } from "../levels";
import { gunnersOrder } from "../officers/gunners";
import { crossingFor } from "../people/crossing";
import { isIncapacitated, type Person } from "../people/price";
import { isStillOpen } from "../people/prowess";
import { situationOf, type Situation } from "../situation";
import { bestOption, type Option } from "../suggestion";
import { isValued } from "../unvalued";
import { dutyAt } from "./duties";
import { bestUses, type WeighedUse } from "./weigh";

/** Whether a character's choices are a player's. */
export type IsHeld = (ship: Ship, character: Character) => boolean;

/** The least that a duty counts for, in a character's hit points, so that nobody leaves one for a trifle. */
const A_DUTY = { atAStation: 20, lendingAHand: 5 };

/** What is given up by spending their action on something else. Nothing comes before steering. */
function worthOfDuty(situation: Situation, { ship, character }: Person): number {
  if (ship.id !== situation.ship.id || character.place !== "aboard") return 0;
  const station = stationOf(ship, character);
  if (station === "helm") return helmOrder(situation) ? Infinity : 0;
  const duty = station === undefined ? undefined : dutyAt(situation, station);
  const order = duty ?? gunnersOrder(situation, character) ?? handsOrder(situation, character);
  const least =
    A_DUTY[station === undefined ? "lendingAHand" : "atAStation"] / situation.battle.rules.scaleRatio;
  return order ? Math.max(least, order.worth) : 0;
}

const costTo = ({ ship, character }: Person, { action }: OpenAction) =>
  costFor({ ship, hand: handOf(ship, character) }, action);

/** What one gives oneself for a round is wasted once the action is spent. */
const isForThisRound = ({ action: { target, trait } }: OpenAction) =>
  target === "actor" && trait?.rounds === 1;

function hasTimeFor(person: Person, open: OpenAction): boolean {
  const { ship, character } = person;
  const cost = costTo(person, open);
  if (cost === "free" && !isForThisRound(open)) return true;
  if (cost === "bonus") return !hasSpent(ship, person, cost);
  return (cost !== "action" && !!character.attacksLeft) || hasAction(ship, handOf(ship, character));
}

/** Those that they have the time and the slot for. */
function aptActions(battle: Battle, person: Person): OpenAction[] {
  const { ship, character } = person;
  const all = actionsOpenTo(battle.rules, ship, character);
  return all.filter(
    (open, index) =>
      hasTimeFor(person, open) &&
      isStillOpen(character, open.action) &&
      isValued(battle.rules, open.action) &&
      // Of two with one id, `act` means the first.
      all.findIndex(({ id }) => id === open.id) === index,
  );
}

const isCast = ({ use: { open, actor } }: WeighedUse) =>
  isSpell(open.action) && !repeatOf(actor.hand.character ?? actor.ship, open.action);

const isBonusSpell = (weighed: WeighedUse) => isCast(weighed) && costOf(weighed.use.open.action) === "bonus";

/** A bonus-action spell allows only a cantrip after it, and nobody concentrates on two things. */
const excludes = (first: WeighedUse, then: WeighedUse) =>
  isCast(first) &&
  isCast(then) &&
  ((isBonusSpell(first) && !!then.use.action.slot) ||
    (!!first.use.action.concentration && !!then.use.action.concentration));

/** The bonus action that goes best with what they would then do with their action. */
function bestBonus(
  bonuses: WeighedUse[],
  mainsNow: () => WeighedUse[],
  duty: () => number,
): Option | undefined {
  return bestOption(
    bonuses.map((bonus) => {
      const mains = bonus.worth > 0 && isCast(bonus) ? mainsNow() : [];
      const best = bestOption(mains);
      if (!best || !excludes(bonus, best)) return bonus;
      const instead = bestOption(mains.filter((main) => !excludes(bonus, main)))?.worth ?? 0;
      const forgone = duty() < best.worth ? best.worth - Math.max(instead, duty()) : 0;
      return { ...bonus, worth: bonus.worth - forgone };
    }),
  );
}

/** What they should do next. Their action is spent only on what beats their duty, unless `duty` gives that another worth. */
export function ownOrder(
  situation: Situation,
  person: Person,
  { apt = aptActions(situation.battle, person), duty }: { apt?: OpenAction[]; duty?: number } = {},
): Option | undefined {
  const { ship, character } = person;
  if (character.life !== "up" || isIncapacitated(person)) return undefined;
  const crossing = crossingFor(situation, person);
  if (crossing?.boards && !crossing.takesTheAction) return crossing;
  const weigh = (...costs: string[]) =>
    bestUses(
      situation,
      apt.filter((open) => costs.includes(costTo(person, open))),
      ship,
    );
  const free = bestOption(weigh("free"));
  if (free) return free;
  let forgone = duty;
  let weighed: WeighedUse[] | undefined;
  const dutyNow = () => (forgone ??= worthOfDuty(situation, person));
  // The rest of an Attack action comes before whatever else they might do with another.
  const mainsNow = () => (weighed ??= character.attacksLeft ? weigh("attack") : weigh("attack", "action"));
  const bonus = bestBonus(weigh("bonus"), mainsNow, dutyNow);
  if (bonus) return bonus;
  const mains = mainsNow();
  const main = bestOption<Option>(crossing?.takesTheAction ? [...mains, crossing] : mains);
  if (main && (character.attacksLeft || main.worth > dutyNow())) return main;
  return crossing?.takesTheAction ? undefined : crossing;
}

/** Only one who is away from home, or can get to another deck, has anywhere to go. */
const mayCross = (battle: Battle, person: Person) =>
  person.character.place === "overboard" ||
  battle.ships.some(
    (other) => other !== person.ship && isAfloat(other) && rangeBetween(person.ship, other) <= 1,
  ) ||
  traitsOn(battle.rules, person).some(({ crosses }) => crosses);

/** Her characters whose turn it is, wherever they stand. */
function thoseInTurn(battle: Battle, { id }: Ship): Person[] {
  const people: Person[] = [];
  for (const ship of battle.ships)
    for (const character of ship.characters)
      if (
        character.life === "up" &&
        shipActedFor(battle, character)?.id === id &&
        isTurnOf(battle, ship, character)
      )
        people.push({ ship, character });
  return people;
}

/**
 * The next thing that any of her characters should do for themselves, leaving alone those that are held. Those
 * in `idle` aren't asked, and those who have nothing to do are added to it.
 */
export function nextOwnOrder(
  battle: Battle,
  ship: Ship,
  sizeUp: () => Situation,
  isHeld?: IsHeld,
  idle?: Set<Character>,
): Option | undefined {
  if (!isActionTime(battle)) return undefined;
  let situation: Situation | undefined;
  for (const person of thoseInTurn(battle, ship)) {
    if (idle?.has(person.character) || isHeld?.(person.ship, person.character)) continue;
    const apt = aptActions(battle, person);
    if (apt.length === 0 && !mayCross(battle, person)) continue;
    situation ??= sizeUp();
    const order = ownOrder(situation, person, { apt });
    if (order) return order;
    idle?.add(person.character);
  }
  return undefined;
}

export const charactersOrder = (
  battle: Battle,
  ship: Ship,
  bot?: Captaincy,
  isHeld?: IsHeld,
): Option | undefined => nextOwnOrder(battle, ship, () => situationOf(battle, ship, doctrineOf(bot)), isHeld);

export const charactersAction = (...asked: Parameters<typeof charactersOrder>): Command | undefined =>
  charactersOrder(...asked)?.command;
