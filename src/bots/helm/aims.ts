// Where she wants to get to, apart from the guns. Every worth here is a share of the stakes.
import { sumOf } from "../../common/lists";
import {
  distance,
  faceOf,
  isCreature,
  isSightLimited,
  turned,
  veilBetween,
  type Handling,
  type Hex,
  type Ship,
} from "../../engine";
import { bidesItsTime } from "../creatures/powers";
import { searchedHex } from "../lost";
import { areaFor, isPrize, type Area, type Picket } from "../objectives";
import { reachOfPeople } from "../people/prowess";
import type { Situation } from "../situation";
import { isFleeing, wouldGrapple } from "../stance";
import { hexOf, type MoveEnd } from "./moveEnd";
import { foulingIn } from "./company";
import type { Contact } from "./contacts";
import { carriedOn, soundings } from "./pilotage";

type Aim = (moveEnd: MoveEnd) => number;

const WEIGHTS = {
  hexOutOfRange: 0.05,
  hexTooNear: 0.12,
  hexOfLead: 0.15,
  outOfSight: 0.45,
  hexFromSearch: 0.15,
  onCourse: 0.2,
  hexOffPace: 0.03,
  /** It is small, so that a boarder who can't get there this round still minds the guns. */
  hexFromAlongside: 0.05,
  alongside: 1.2,
  withinHerGrasp: 0.8,
  hexFromArea: 0.25,
  hexOutflanked: 0.1,
  /** It wins the battle. */
  inArea: 10,
};

/** Her people's bows and spells are worth closing for if they deal this share of what her guns do. */
const WORTH_CLOSING = 0.1;

function spellRangeOf({ battle: { rules }, ship, doctrine, measureOf }: Situation): number {
  if (ship.characters.length === 0 || doctrine.keepsHerDistance) return Infinity;
  const least = WORTH_CLOSING * measureOf(ship).metal * rules.scaleRatio;
  return Math.floor(reachOfPeople(ship, least) / rules.feetPerHex);
}

/** In hexes, for a creature that is waiting for its breath. */
const OUT_OF_HAND = 3;
/** In moves of hers: one more before it strikes, and the doubt about this one. */
const PREYS_LEAD = 1.5;

function closing(situation: Situation, handling: Handling, quarry: Contact): Aim {
  const { battle, ship, doctrine, measureOf } = situation;
  const hexesTo = soundings(handling, ship.at, quarry.expected);
  const { range, minRange } = measureOf(ship);
  const { sight = Infinity } =
    veilBetween(battle, ship, { at: quarry.expected, level: quarry.enemy.level }) ?? {};
  const standOff = Math.max(1, minRange, Math.min(sight, range * doctrine.standOff, spellRangeOf(situation)));
  const isWaiting = isCreature(ship) && bidesItsTime(situation);
  const nearest = Math.max(doctrine.keepsHerDistance ? standOff : minRange, isWaiting ? OUT_OF_HAND : 0);
  // A creature need be no nearer than its next move would make up.
  const allowance = isWaiting ? 0 : PREYS_LEAD * measureOf(quarry.enemy).speed;
  const pounce = isCreature(ship) ? measureOf(ship).speed - allowance : 0;
  const wanted = Math.max(standOff, pounce);
  const onward = carriedOn(handling);
  const levels = Math.abs(ship.level - quarry.enemy.level);
  return (moveEnd) => {
    const there = levels + hexesTo(hexOf(moveEnd));
    const hexes = handling.nimble ? there : (there + levels + hexesTo(onward(moveEnd))) / 2;
    const tooNear = Math.max(0, nearest - there);
    return -WEIGHTS.hexOutOfRange * Math.max(0, hexes - wanted) - WEIGHTS.hexTooNear * tooNear;
  };
}

/** She fights the raider from the side of what she guards. */
function guarding(closes: Aim, { ward }: Picket, raider: Contact): Aim {
  const lead = distance(raider.expected, ward);
  return (moveEnd) =>
    closes(moveEnd) - WEIGHTS.hexOutflanked * Math.max(0, distance(hexOf(moveEnd), ward) - lead);
}

/** `settled` if the other ship will still be in that hex when it is time to throw the lines. */
function comingAlongside({ ship }: Situation, handling: Handling, hex: Hex, settled: boolean): Aim {
  const hexesTo = soundings(handling, ship.at, hex);
  return (moveEnd) =>
    WEIGHTS.alongside * Number(settled && distance(hexOf(moveEnd), hex) === 1) -
    WEIGHTS.hexFromAlongside * hexesTo(hexOf(moveEnd));
}

function pressing({ ship }: Situation, handling: Handling, { at: middle, radius }: Area): Aim {
  const hexesTo = soundings(handling, ship.at, middle);
  const onward = carriedOn(handling);
  return (moveEnd) =>
    distance(hexOf(moveEnd), middle) <= radius
      ? WEIGHTS.inArea
      : (-WEIGHTS.hexFromArea * (hexesTo(hexOf(moveEnd)) + hexesTo(onward(moveEnd)))) / 2;
}

function escaping({ battle, ship }: Situation, handling: Handling, pursuers: readonly Ship[]): Aim {
  const onward = carriedOn(handling);
  return (moveEnd) => {
    const [at, later] = [hexOf(moveEnd), onward(moveEnd)];
    const leads = pursuers.map((enemy) => (distance(at, enemy.at) + distance(later, enemy.at)) / 2);
    const isUnseen = pursuers.every((enemy) => veilBetween(battle, enemy, { at, level: ship.level }));
    return WEIGHTS.hexOfLead * Math.min(...leads) + WEIGHTS.outOfSight * Number(isUnseen);
  };
}

function searching({ battle, ship, lost }: Situation, handling: Handling): Aim {
  const hexesTo = soundings(handling, ship.at, searchedHex(battle, ship, lost));
  const onward = carriedOn(handling);
  return (moveEnd) => (-WEIGHTS.hexFromSearch * (2 * hexesTo(hexOf(moveEnd)) + hexesTo(onward(moveEnd)))) / 3;
}

/** The rounds for which she keeps her heading with no enemy in sight. */
const STANDS_ON = 2;

export const isSearching = ({ battle, enemies, lost }: Situation): boolean =>
  enemies.length === 0 && (battle.round > STANDS_ON || lost.length > 0);

/** With no enemy in sight she goes under easy sail, and in time circles, so as not to leave the battle behind. */
function cruising(situation: Situation, { speed }: Handling): Aim {
  const { ship } = situation;
  const course = turned(ship.facing, Number(isSearching(situation)));
  return (moveEnd) =>
    WEIGHTS.onCourse * Number(moveEnd.face === faceOf(course)) -
    WEIGHTS.hexOffPace * Math.abs(distance(ship.at, hexOf(moveEnd)) - Math.floor(speed / 2));
}

function withNoneInSight(situation: Situation, handling: Handling): Aim {
  const { battle, lost } = situation;
  if (lost.length > 0 && isFleeing(situation)) return escaping(situation, handling, lost);
  return isSearching(situation) && isSightLimited(battle)
    ? searching(situation, handling)
    : cruising(situation, handling);
}

function errandOf(situation: Situation, handling: Handling, contacts: readonly Contact[]): Aim {
  const { goal } = situation;
  const [nearest] = contacts;
  const area = situation.stance === "press" && areaFor(situation.battle, situation.ship);
  if (area) return pressing(situation, handling, area);
  if (goal) {
    const { expected = goal.at, settled = true } = contacts.find(({ enemy }) => enemy === goal) ?? {};
    return comingAlongside(situation, handling, expected, settled);
  }
  if (!nearest) return withNoneInSight(situation, handling);
  if (isFleeing(situation)) return escaping(situation, handling, situation.enemies);
  const prize = contacts.find(({ enemy }) => isPrize(situation.battle, situation.ship, enemy));
  const quarry = prize ?? contacts.find(({ enemy }) => enemy === situation.quarry) ?? nearest;
  const closes = closing(situation, handling, quarry);
  return situation.picket && !prize ? guarding(closes, situation.picket, quarry) : closes;
}

/** Her errand, clear of her consorts, and out of reach of a fire ship and of a crew that would board her. */
export function aimOf(situation: Situation, handling: Handling, contacts: readonly Contact[]): Aim {
  const { ship, goal } = situation;
  const errand = errandOf(situation, handling, contacts);
  const grasps = contacts
    .filter(({ enemy }) => enemy !== goal && wouldGrapple(situation, enemy, ship))
    .map((contact) => contact.grasp());
  const fouling = foulingIn(situation);
  if (grasps.length === 0 && !fouling) return errand;
  return (moveEnd) =>
    errand(moveEnd) -
    (fouling?.(moveEnd) ?? 0) -
    WEIGHTS.withinHerGrasp * sumOf(grasps, (holds) => Number(holds(hexOf(moveEnd))));
}

/** Whether no aim of hers can be worth more than 0: she only closes, and keeps clear. */
export const onlyCloses = ({ stance, enemies }: Situation): boolean =>
  stance === "fight" && enemies.length > 0;
