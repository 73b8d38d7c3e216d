// A rough measure of what a character deals in a round, in hit points. The odds of any real attack come from the engine.
import { sumOf } from "../../common/lists";
import {
  average,
  costOf,
  farthestReach,
  isChosen,
  isRider,
  isSpentOnAHit,
  isStanding,
  repeatOf,
  slotsFor,
  tailored,
  usesLeftTo,
  type ActionSpec,
  type Character,
  type Formula,
  type Ship,
  type Tailored,
} from "../../engine";

/** How often an attack hits, and how much of its damage a save lets through. */
export const HITS = 0.6;
const PAST_A_SAVE = { half: 0.75, none: 0.55 };
const AT_LONG_RANGE = 0.6;
/** How many an area is taken to catch. */
const CAUGHT = 2;
/** A character's hit points to one of a ship's. */
const USUAL_RATIO = 10;

/** In feet, with a reach weapon. */
const ARMS_LENGTH = 10;
const MOST_OF_IT = 0.7;

/** In feet, for a character's own action that doesn't say. */
export const USUAL_REACH = 60;

export const meanOf = ({ dice, bonus }: Formula): number => average(dice) + bonus;

interface Blow {
  action: ActionSpec;
  harm: number;
  /** Attack rolls. */
  rolls: number;
  /** In feet. */
  near: number;
  far: number;
}

const damageOf = ({ damage }: Tailored) =>
  damage ? meanOf(damage.dice) * (damage.scale === "ship" ? USUAL_RATIO : 1) : 0;

function blowOf(character: Character, action: ActionSpec, riders: number): Blow {
  const fit = tailored(action, character);
  const { roll, times = 1, covers, upTo = 1 } = fit;
  const far = farthestReach(action) ?? USUAL_REACH;
  const near = action.reach || far;
  if (roll?.kind !== "attack") {
    const share = roll?.kind === "save" ? PAST_A_SAVE[roll.half ? "half" : "none"] : 1;
    return { action, harm: damageOf(fit) * share * (covers ? CAUGHT : upTo), rolls: 0, near, far };
  }
  const isWeapon = costOf(action) === "attack";
  const rolls = times * (isWeapon ? (character.attacks ?? 1) : 1);
  return { action, harm: HITS * (rolls * damageOf(fit) + (isWeapon ? riders / 2 : 0)), rolls, near, far };
}

type Known = Pick<Character, "abilities" | "attacks" | "level"> & { blows: Blow[] };

const known = new WeakMap<readonly ActionSpec[], Known>();

function blowsOf(character: Character): Blow[] {
  const { actions, abilities, attacks, level } = character;
  const had = known.get(actions);
  if (had?.abilities === abilities && had.attacks === attacks && had.level === level) return had.blows;
  const riders = sumOf(actions, (action) =>
    isRider(action) && !isSpentOnAHit(action) ? damageOf(tailored(action, character)) : 0,
  );
  const blows = actions
    .filter((action) => action.damage && isChosen(action))
    .map((action) => blowOf(character, action, riders));
  known.set(actions, { abilities, attacks, level, blows });
  return blows;
}

/** It has a use and a slot left, or needs none. */
export function isStillOpen(character: Character, action: ActionSpec): boolean {
  if (repeatOf(character, action)) return true;
  return usesLeftTo(character, action) > 0 && (!action.slot || slotsFor(character, action).length > 0);
}

export interface Prowess {
  harm: number;
  /** The attack rolls that it takes. */
  rolls: number;
}

/** The best that they can do to an enemy who is that many feet off. 0 is at arm's length. */
export function prowessOf(character: Character, feet: number): Prowess {
  const best = { harm: 0, rolls: 0 };
  for (const { action, harm, rolls, near, far } of blowsOf(character)) {
    const dealt = feet > far ? 0 : feet > near ? harm * AT_LONG_RANGE : harm;
    if (dealt > best.harm && isStillOpen(character, action)) [best.harm, best.rolls] = [dealt, rolls];
  }
  return best;
}

/** What they deal with a blade, which unlike a spell they can keep up. */
export const bladeOf = (character: Character): number =>
  Math.max(
    0,
    ...blowsOf(character).map(({ action, harm, near }) => (near <= ARMS_LENGTH && !action.slot ? harm : 0)),
  );

/** The farthest, in feet, at which her people deal most of what they can from her deck. Unlimited if they deal little. */
export function reachOfPeople({ id, characters }: Ship, least: number): number {
  const people = characters.filter((character) => character.home === id && isStanding(character));
  const harmAt = (feet: number) => sumOf(people, (character) => prowessOf(character, feet).harm);
  const reaches = new Set(people.flatMap((character) => blowsOf(character).map(({ near }) => near)));
  const afar = [...reaches].filter((feet) => feet >= USUAL_REACH).sort((a, b) => b - a);
  const most = harmAt(USUAL_REACH);
  return (most >= least ? afar.find((feet) => harmAt(feet) >= MOST_OF_IT * most) : undefined) ?? Infinity;
}
