// The best way to take an action: at which targets, with which slot and with what added.
import { bestBy, gather } from "../../common/lists";
import {
  actionId,
  aimAction,
  attacksOf,
  attempt,
  costFor,
  crewHand,
  extended,
  forecastOf,
  handAt,
  hasAction,
  isHiding,
  isRider,
  isSpentOnAHit,
  isUsable,
  rangeBetween,
  Refusal,
  repeatOf,
  sideOfVictim,
  slotsFor,
  tailored,
  takerOf,
  usesOf as timesUsable,
  type ActionSpec,
  type Command,
  type CommandOf,
  type OpenAction,
  type Ship,
  type Station,
} from "../../engine";
import { isOfGunnery } from "../gunnery/circumstances";
import { bearsOnThePlan } from "../gunnery/quirks";
import { liesInWait } from "../officers/gunners";
import type { Situation } from "../situation";
import { bestOption, worthOf, type Option } from "../suggestion";
import { isValued } from "../unvalued";
import { usesOf } from "./aims";
import { gainOf } from "./gains";
import { outlookOf, reasonFor } from "./reasons";
import { onlyModifies } from "./repertoire";
import { costOfBreaking, costOfSlot, isRepeatedBeside } from "./thrift";
import type { Doer, Use } from "./use";

/** A use that neither harms nor heals is kept for when it gains this share of the stakes. */
const WORTH_A_USE = 0.02;
/** What a spell that can be taken again gains in all, beside its first use. */
const WITH_REPEATS = { besideTheAction: 2, asTheAction: 1.3 };

type Act = CommandOf<"act">;

export interface WeighedUse extends Option {
  use: Use;
}

/** One action in one actor's hands. */
interface Trial {
  situation: Situation;
  open: OpenAction;
  actor: Doer;
  /** The command that takes it in the way that an `act` says. */
  orderFor: (act: Act) => Command;
}

function givesHerAway({ situation, action, subjects }: Use): boolean {
  const { battle, ship } = situation;
  if (!isHiding(ship)) return false;
  const isHostile = subjects.some((subject) => sideOfVictim(battle, subject) !== ship.side);
  return !!(action.zone ?? (isHostile && (!action.quiet || action.damage))) && liesInWait(situation);
}

/** What it has to gain to be taken now. A limited boost to gunnery waits until guns are in range. */
function leastFor({ ship, targets: [nearest], stakes, measureOf }: Situation, action: ActionSpec): number {
  const { damage, healing, revive, modifier } = action;
  if (timesUsable(action) === Infinity || (damage ?? healing ?? revive)) return 0;
  const isEngaged =
    nearest && rangeBetween(ship, nearest) <= Math.max(1, measureOf(ship).range, measureOf(nearest).range);
  return modifier && isOfGunnery(modifier) && !isEngaged ? Infinity : WORTH_A_USE * stakes;
}

const repeatIn = ({ actor, open }: Trial) => repeatOf(actor.hand.character ?? actor.ship, open.action);

function slotsOpen(trial: Trial, action = trial.open.action): number[] {
  const { character } = trial.actor.hand;
  return character && !repeatIn(trial) ? slotsFor(character, action) : [];
}

/** A plain modifier of her own is as a captain's speech is: the same plan is only the better for it. */
const upsets = (action: ActionSpec) =>
  action.target !== "self" || !action.modifier || !onlyModifies(action) || bearsOnThePlan(action.modifier);

/** What it gains, less the slot that it takes. Nothing, if the engine refuses it. */
function weighed(trial: Trial, act: Act, slot: number | undefined): WeighedUse[] {
  const { situation, open, actor } = trial;
  const { battle } = situation;
  const repeat = repeatIn(trial);
  const action = tailored(open.action, actor, act.with ? undefined : (repeat?.slot ?? slot));
  const command = trial.orderFor(act);
  const use = attempt((): Use => {
    const { chance = 1, targets: forecasts } = forecastOf(battle, command);
    const { subjects, at } = aimAction(battle, actor, action, act.targets ?? []);
    return { situation, open, action, command: act, actor, subjects, at, chance, forecasts };
  });
  if (use instanceof Refusal || givesHerAway(use)) return [];
  const gain = attempt(() => gainOf(use));
  if (gain instanceof Refusal) return [];
  const goesOn = action.repeats && !repeat && (action.damage ?? action.healing ?? action.flood);
  const more = goesOn ? WITH_REPEATS[isRepeatedBeside(action) ? "besideTheAction" : "asTheAction"] : 1;
  // What is added to a hit is spent only by one.
  const cost = costOfSlot(situation, actor, slot) * (act.with ? use.chance : 1);
  const worth = gain * more - cost;
  return [
    {
      command,
      use,
      worth,
      upsets: upsets(action),
      reason: () => reasonFor(use),
      outlook: () => outlookOf(use),
    },
  ];
}

/** One that can have several targets takes the best of them together. */
function together(trial: Trial, singles: WeighedUse[], act: Act, slot: number | undefined): WeighedUse[] {
  const { upTo = 1 } = tailored(trial.open.action, trial.actor, repeatIn(trial)?.slot ?? slot);
  if (upTo === 1 || trial.open.action.covers) return [];
  const cost = costOfSlot(trial.situation, trial.actor, slotsOpen(trial)[0]);
  const gainful = singles.filter(({ worth }) => worth + cost > 0).sort((a, b) => b.worth - a.worth);
  // A station and its holder are one target.
  const distinct = gainful.filter(({ use: { subjects } }, index) => {
    const named = subjects[0]?.character;
    return !named || gainful.findIndex(({ use }) => use.subjects[0]?.character === named) === index;
  });
  const targets = gather(distinct.slice(0, upTo), ({ use }) => use.command.targets ?? []);
  return targets.length > 1 ? weighed(trial, { ...act, targets }, slot) : [];
}

/** The best aim again, with each higher slot that makes more of it. */
function upcasts(trial: Trial, singles: WeighedUse[], best: Act): WeighedUse[] {
  const { grows } = trial.open.action;
  return gather(grows ? slotsOpen(trial).slice(1) : [], (slot) => {
    const act = extended(best, { slot });
    return [...(grows?.upTo ? [] : weighed(trial, act, slot)), ...together(trial, singles, act, slot)];
  });
}

/** The best aim again, with each thing that can be spent on a hit. */
function withRiders(trial: Trial, best: Act): WeighedUse[] {
  const { actor, open } = trial;
  if (open.action.roll?.kind !== "attack" || open.action.slot) return [];
  const riders = actor.hand.character?.actions.filter(
    (each) => isRider(each) && isSpentOnAHit(each) && isUsable(actor, each),
  );
  return gather(riders ?? [], (rider) => {
    const act = extended(best, { with: [actionId(rider)] });
    const slots = slotsOpen(trial, rider).slice(0, rider.grows ? undefined : 1);
    return rider.slot
      ? gather(slots, (slot) => weighed(trial, extended(act, { slot }), slot))
      : weighed(trial, act, undefined);
  });
}

function bestUseOf(trial: Trial, acts: Act[]): WeighedUse[] {
  const { situation, open, actor } = trial;
  const { action } = open;
  const least = leastFor(situation, action);
  if (least === Infinity || !isUsable(actor, action)) return [];
  const [slot] = slotsOpen(trial);
  const singles = gather(acts, (act) => weighed(trial, act, slot));
  const first = bestBy(singles, worthOf);
  if (!first) return [];
  const aimed = first.use.command;
  const ways = [
    first,
    ...together(trial, singles, aimed, slot),
    ...upcasts(trial, singles, aimed),
    ...withRiders(trial, aimed),
  ];
  const best = bestBy(ways, worthOf) ?? first;
  if (best.worth <= least) return [];
  const broken = action.concentration && !repeatIn(trial) ? costOfBreaking(situation, actor) : 0;
  return [{ ...best, worth: best.worth + attacksAfter(trial) * Math.max(0, first.worth) - broken }];
}

/** The first of a character's attacks brings the rest with it. */
function attacksAfter({ situation, open, actor }: Trial): number {
  const { character } = actor.hand;
  const isFirst = character && !character.attacksLeft && !open.station && !open.action.overboard;
  return isFirst && costFor(actor, open.action) === "attack" ? attacksOf(situation.battle, actor) - 1 : 0;
}

/** Most are asked about again once the officer has acted, and this is quicker than a refusal. */
function isOnDuty(ship: Ship, station: Station, { free, takes }: ActionSpec): boolean {
  const officer = handAt(ship, station);
  return !!officer && (!!(free ?? takes ?? officer.character) || hasAction(ship, officer, station));
}

/** The best use of each of these that can be taken now. `deck` is where a boarder stands. */
export function bestUses(
  situation: Situation,
  actions: readonly OpenAction[],
  deck: Ship = situation.ship,
): WeighedUse[] {
  const { battle } = situation;
  return gather(actions, (open) => {
    const { action, station } = open;
    if ((station && !isOnDuty(deck, station, action)) || !isValued(battle.rules, action)) return [];
    const acts = usesOf(situation, open, deck);
    if (acts.length === 0) return [];
    const actor = attempt(() => takerOf(battle, deck, open));
    return actor instanceof Refusal
      ? []
      : bestUseOf({ situation, open, actor, orderFor: (act) => act }, acts);
  });
}

/** The best use of any of these that can be taken now, if one gains anything. */
export const bestAction = (situation: Situation, actions: readonly OpenAction[]): Option | undefined =>
  bestOption(bestUses(situation, actions));

/** The best use of one of her own actions as a legendary action, if she may take it so and it gains anything. */
export function bestLegendaryUse(situation: Situation, action: ActionSpec): Option | undefined {
  const { battle, ship } = situation;
  if (!isValued(battle.rules, action)) return undefined;
  const open = { id: actionId(action), action };
  const orderFor = ({ targets }: Act): Command => ({
    type: "legendary",
    ship: ship.id,
    deed: { type: "act", action: open.id, targets },
  });
  return bestOption(
    bestUseOf(
      { situation, open, actor: { ship, hand: crewHand(ship, [], "crew") }, orderFor },
      usesOf(situation, open),
    ),
  );
}
