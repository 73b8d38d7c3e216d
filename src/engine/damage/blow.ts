// What becomes of damage on its way in: modifiers, then scale, then immunity, resistance or vulnerability, then the threshold.
import { appended, gather } from "../../common/lists";
import { average, highest, keyWithDice, lowest, meanOver, type Dice } from "../dice/formula";
import type { Blow } from "../events";
import { Memo, type Key } from "../memo";
import type { NamedModifier } from "../modifiers/modifier";
import { percentOf } from "../modifiers/query";
import type { Defences } from "../packs/pack";
import { thresholdOf } from "../ships/design";
import { isCreature } from "../ships/ship";
import type { Guard } from "./guard";
import { scaledFor, type Scaling } from "./scale";
import { isHull, isPeople, scaleOf, type Victim } from "./victim";

/** Damage of one type. A broadside may hold several. */
export interface Portion {
  amount: number;
  damageType?: string;
}

/** A portion that is still to be rolled. */
export interface Rolled {
  dice: readonly Dice[];
  bonus: number;
  damageType?: string;
  /** What is left of the whole roll, as when a save halves it. It is one of a few functions, which are told apart by identity. */
  share?: (amount: number) => number;
}

/** How damage arrives. */
export interface Manner extends Scaling {
  /** Crew groups are vulnerable to it. */
  area?: boolean;
  ignoresThreshold?: boolean;
  /** The attacker's. Their bonuses and dice are in the roll already, which leaves their percentages. */
  modifiers?: readonly NamedModifier[];
  guard: Guard;
}

/** Timber and canvas can't be poisoned, and have no mind. */
export const isImmune = (victim: Victim, damageType: string | undefined): boolean =>
  (damageType === "poison" || damageType === "psychic") && !isPeople(victim) && !isCreature(victim.ship);

/** A wet hull is slow to burn, and a bolt only makes a hole in a sail. */
function resistsByNature(victim: Victim, damageType: string | undefined): boolean {
  if (!victim.ship.sections) return false;
  return isHull(victim) ? damageType === "fire" : victim.part === "sails" && damageType === "piercing";
}

type Treatment = "plain" | "resisted" | "doubled" | "harmless";

function isListed({ defences }: Guard, list: keyof Defences, damageType: string | undefined): boolean {
  if (defences.length === 0) return false;
  for (const defence of defences) if (damageType && defence[list]?.includes(damageType)) return true;
  return false;
}

/** Resistance and vulnerability cancel out. */
function treatmentOf(victim: Victim, damageType: string | undefined, { guard, area }: Manner): Treatment {
  if (isImmune(victim, damageType) || isListed(guard, "immune", damageType)) return "harmless";
  const resisted = resistsByNature(victim, damageType) || isListed(guard, "resist", damageType);
  const doubled = (!!victim.group && !!area) || isListed(guard, "vulnerable", damageType);
  return resisted === doubled ? "plain" : resisted ? "resisted" : "doubled";
}

function modifiersIn({ modifiers, guard }: Manner): readonly NamedModifier[] {
  if (!modifiers?.length) return guard.modifiers;
  return guard.modifiers.length === 0 ? modifiers : modifiers.concat(guard.modifiers);
}

const isFor = ({ when }: NamedModifier, damageType: string | undefined) =>
  !!damageType && !!when?.damageType?.includes(damageType);

/** Portions that fare alike, added together. */
interface Pool extends Rolled {
  treatment: Treatment;
  /** What the victim's modifiers add to it. */
  added: number;
  /** The percentages that are for its type alone. */
  percents: readonly number[];
}

const NO_PERCENTS: readonly number[] = [];

/** Those for one type of damage or, with none given, those for the whole. */
function percentsIn(modifiers: readonly NamedModifier[], damageType?: string): readonly number[] {
  let percents = NO_PERCENTS;
  for (const modifier of modifiers)
    if (
      modifier.percent !== undefined &&
      (damageType ? isFor(modifier, damageType) : !modifier.when?.damageType)
    )
      percents = appended(percents, modifier.percent);
  return percents;
}

/** Damage as it is worked out for one victim, for any roll of its dice. */
class Reckoning {
  pools: Pool[] = [];
  /** The percentages that are for the whole. */
  readonly percents: readonly number[];
  private readonly threshold: number;

  constructor(
    private readonly victim: Victim,
    rolls: readonly Rolled[],
    private readonly manner: Manner,
  ) {
    const modifiers = modifiersIn(manner);
    this.threshold = isHull(victim) && !manner.ignoresThreshold ? thresholdOf(victim.ship.design) : 0;
    for (const roll of rolls) this.pool(roll, modifiers);
    this.percents = percentsIn(modifiers);
    if (modifiers.length > 0) for (const modifier of manner.guard.modifiers) this.addBonus(modifier);
  }

  private pool({ dice, bonus, damageType, share }: Rolled, modifiers: readonly NamedModifier[]): void {
    const treatment = treatmentOf(this.victim, damageType, this.manner);
    const singledOut = modifiers.some((modifier) => isFor(modifier, damageType)) ? damageType : undefined;
    if (!share && this.pools.length > 0)
      for (const pool of this.pools)
        if (pool.treatment === treatment && pool.damageType === singledOut && !pool.share) {
          pool.dice = pool.dice.concat(dice);
          pool.bonus += bonus;
          return;
        }
    this.pools = appended(this.pools, {
      dice,
      bonus,
      damageType: singledOut,
      share,
      treatment,
      added: 0,
      percents: singledOut ? percentsIn(modifiers, singledOut) : NO_PERCENTS,
    });
  }

  private addBonus(modifier: NamedModifier): void {
    const pool = this.pools.find(
      ({ treatment, damageType }) =>
        treatment !== "harmless" && (!modifier.when?.damageType || isFor(modifier, damageType)),
    );
    if (pool) pool.added += modifier.bonus ?? 0;
  }

  dealt(amount: number): number {
    return this.percents.reduce(percentOf, Math.max(0, amount));
  }

  scaled(amount: number): number {
    return scaledFor(this.victim, this.dealt(amount), this.manner);
  }

  /** `resisted` and `doubled` are parts of `all`. */
  felt(all: number, resisted: number, doubled: number): number {
    const whole = this.scaled(all);
    const lost = resisted === 0 ? 0 : Math.ceil(Math.min(whole, this.scaled(resisted)) / 2);
    return whole - lost + (doubled === 0 ? 0 : Math.min(whole, this.scaled(doubled)));
  }

  taken(felt: number): number {
    return felt < this.threshold ? 0 : felt;
  }

  /** The same for all that make the same of every roll of these pools. */
  keyWith(pools: readonly Pool[]): Key {
    const { victim, manner, threshold } = this;
    const scales = means.keyOf(manner.scale).and(scaleOf(victim)).and(manner.ratio);
    let key = withPercents(scales.and(threshold), this.percents);
    for (const { dice, bonus, added, share, treatment, percents } of pools)
      key = keyWithDice(withPercents(key.and(treatment).and(share).and(added), percents), dice).and(bonus);
    return key;
  }
}

function withPercents(start: Key, percents: readonly number[]): Key {
  let key = start.and(percents.length);
  for (const percent of percents) key = key.and(percent);
  return key;
}

export function blowOn(victim: Victim, portions: readonly Portion[], manner: Manner): Blow {
  const rolls = portions.map(({ amount, damageType }) => ({ dice: [], bonus: amount, damageType }));
  const reckoning = new Reckoning(victim, rolls, manner);
  const sums = { plain: 0, resisted: 0, doubled: 0, harmless: 0 };
  for (const { treatment, bonus, added, percents } of reckoning.pools)
    sums[treatment] += percents.reduce(percentOf, bonus + added);
  const all = sums.plain + sums.resisted + sums.doubled;
  const felt = reckoning.felt(all, sums.resisted, sums.doubled);
  const blow: Blow = {
    dealt: reckoning.dealt(all),
    scaled: reckoning.scaled(all),
    taken: reckoning.taken(felt),
  };
  const changes = gather(modifiersIn(manner), changeBy);
  if (changes.length > 0) blow.changes = changes;
  if (blow.scaled !== blow.dealt) blow.ratio = manner.ratio;
  if (sums.harmless > 0) blow.immune = sums.harmless;
  if (felt !== blow.scaled) blow.felt = felt;
  return blow;
}

/** What a modifier did after the roll. */
function changeBy({ name, on, bonus, percent }: NamedModifier): NonNullable<Blow["changes"]> {
  const added = on === "damageTaken" && bonus ? [{ name, bonus }] : [];
  return percent === undefined ? added : [...added, { name, percent }];
}

/** How much of a blow that got through was fire. */
export function fireIn(victim: Victim, portions: readonly Portion[], manner: Manner, most: number): number {
  const flames = portions.filter(({ damageType }) => damageType === "fire");
  if (flames.length === 0) return 0;
  return Math.min(most, blowOn(victim, flames, { ...manner, ignoresThreshold: true }).taken);
}

const harms = ({ treatment }: Pool) => treatment !== "harmless";

export function expectedDamage(victim: Victim, rolls: readonly Rolled[], manner: Manner): number {
  const reckoning = new Reckoning(victim, rolls, manner);
  const pools = reckoning.pools.every(harms) ? reckoning.pools : reckoning.pools.filter(harms);
  const only = pools[0];
  const isRounded =
    pools.length > 1 ||
    reckoning.percents.length > 0 ||
    (manner.scale !== "ship" && scaleOf(victim) !== manner.scale);
  if (!only) return 0;
  // Where nothing is rounded or stopped, the average roll gives the average damage.
  const isProportional =
    !isRounded && only.treatment === "plain" && only.percents.length === 0 && !only.share;
  const bonus = only.bonus + only.added;
  if (isProportional && reckoning.taken(reckoning.scaled(lowest(only.dice) + bonus)) > 0)
    return reckoning.scaled(average(only.dice) + bonus);
  return means.get(reckoning.keyWith(pools), () => meanOverEveryRoll(reckoning, pools));
}

const means = new Memo<number>(20_000);

/** Past this many ways for the dice to fall, the pools that are left count as their averages. */
const MOST_FALLS = 500_000;

function meanOverEveryRoll(reckoning: Reckoning, pools: readonly Pool[]): number {
  function mean(index: number, falls: number, all: number, resisted: number, doubled: number): number {
    const pool = pools[index];
    if (!pool) return reckoning.taken(reckoning.felt(all, resisted, doubled));
    const { dice, bonus, added, percents, treatment, share } = pool;
    const totals = falls * (highest(dice) - lowest(dice) + 1);
    const withRoll = (rolled: number) => {
      const left = share ? share(Math.max(0, rolled + bonus)) : rolled + bonus;
      const amount = percents.reduce(percentOf, left + added);
      const [halved, twice] = [treatment === "resisted" ? amount : 0, treatment === "doubled" ? amount : 0];
      return mean(index + 1, totals, all + amount, resisted + halved, doubled + twice);
    };
    return index > 0 && totals > MOST_FALLS ? withRoll(average(dice)) : meanOver(dice, withRoll);
  }
  return mean(0, 1, 0, 0, 0);
}
