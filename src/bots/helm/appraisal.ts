import { distance, handlingOf, type Handling } from "../../engine";
import type { Situation } from "../situation";
import { fightingRange, priorityOf } from "../strength";
import { bestBy, sumOf } from "../suggestion";
import { contactWith, type Contact } from "./contacts";
import { carriedOn, roundsEmbayed, soundings, type Berth } from "./pilotage";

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
  hexOutOfRange: 0.05,
  hexOfLead: 0.15,
  onCourse: 0.2,
  hexOffPace: 0.03,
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

type Aim = (berth: Berth) => number;

function closing({ ship, doctrine }: Situation, handling: Handling, quarry: Contact): Aim {
  const hexesTo = soundings(handling, ship.at, quarry.expected);
  const wanted = Math.max(1, fightingRange(ship) * doctrine.standOff);
  return (berth) => {
    const hexes = (hexesTo(berth.at) + hexesTo(carriedOn(handling, berth))) / 2;
    return -WEIGHTS.hexOutOfRange * Math.max(0, hexes - wanted);
  };
}

const escaping =
  (handling: Handling, contacts: readonly Contact[]): Aim =>
  (berth) => {
    const onward = carriedOn(handling, berth);
    const leads = contacts.map(
      ({ enemy }) => (distance(berth.at, enemy.at) + distance(onward, enemy.at)) / 2,
    );
    return WEIGHTS.hexOfLead * Math.min(...leads);
  };

/** With no enemy in sight she keeps her heading under easy sail, and so doesn't leave the battle behind. */
const cruising =
  ({ ship }: Situation): Aim =>
  ({ at, facing }) =>
    WEIGHTS.onCourse * Number(facing === ship.facing) -
    WEIGHTS.hexOffPace * Math.abs(distance(ship.at, at) - ship.design.speed / 2);

function aimOf(situation: Situation, handling: Handling, contacts: readonly Contact[]): Aim {
  const [nearest] = contacts;
  if (!nearest) return cruising(situation);
  return situation.stance === "fight" ? closing(situation, handling, nearest) : escaping(handling, contacts);
}

/** How well a berth leaves her for the next move. */
function seamanship(handling: Handling, berth: Berth): number {
  if (handling.nimble) return 0;
  return (
    WEIGHTS.readyToTurn * Math.min(1, berth.run / Math.max(1, handling.maneuverability)) -
    WEIGHTS.headToWind * Number(berth.facing === handling.upwind) -
    WEIGHTS.roundEmbayed * roundsEmbayed(handling, berth)
  );
}

export function appraiser(situation: Situation): (berth: Berth) => Appraisal {
  const { battle, ship, enemies, stance, doctrine, stakes } = situation;
  const handling = handlingOf(battle, ship);
  const contacts = enemies.map((enemy) => contactWith(situation, enemy));
  const aim = aimOf(situation, handling, contacts);
  const topPriority = Math.max(...enemies.map(priorityOf));
  const targets = contacts.map((contact) => ({
    contact,
    priority: Math.max(LEAST_PRIORITY, priorityOf(contact.enemy) / topPriority),
  }));
  const zeal = stance === "fight" ? 1 : PARTING_SHOT;

  return (berth) => {
    const exchanges = targets.map(({ contact, priority }) => {
      const { dealt, taken } = contact.exchangeFrom(berth);
      return { contact, gain: dealt * priority, taken };
    });
    const best = bestBy(exchanges, ({ gain }) => gain);
    const gained = sumOf(exchanges, (exchange) => exchange.gain * (exchange === best ? 1 : SECOND_TARGET));
    const taken = sumOf(exchanges, (exchange) => exchange.taken) * (ship.hidden ? UNSEEN : 1);
    return {
      worth: zeal * gained - doctrine.caution * taken + stakes * (aim(berth) + seamanship(handling, berth)),
      taken,
      mark: best && best.gain > WEIGHTS.worthNaming * Math.min(stakes, ship.hull) ? best.contact : undefined,
    };
  };
}
