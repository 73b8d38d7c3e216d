// Actions at the helm, such as Evade, which are taken with a move.
import {
  tailored,
  actionsOfShip,
  helmsmanOf,
  type ActionSpec,
  type Battle,
  type Design,
  type Rules,
  type Ship,
  type TimedModifier,
} from "../../engine";
import { onlyModifies } from "../actions/repertoire";
import { isOfGunnery } from "../gunnery/circumstances";
import { asGiven } from "../gunnery/standIns";
import { supposing, type Situation } from "../situation";
import { OF_HANDLING } from "../standing";
import { worthOfEffects, worthOfTrigger } from "../worth";
import type { Appraiser, MoveWorth } from "./appraisal";
import { poseIn } from "./moveEnd";

interface HelmAction {
  id: string;
  action: ActionSpec;
  isOnlyAModifier: boolean;
}

const known = new WeakMap<Design, { rules: Rules; actions: HelmAction[] }>();

export function helmActionsOf(battle: Battle, ship: Ship): HelmAction[] {
  const listed = known.get(ship.design);
  if (listed?.rules === battle.rules) return listed.actions;
  const actions = actionsOfShip(battle, ship)
    .filter(({ station }) => station === "helm")
    .map(({ id, action }) => ({ id, action, isOnlyAModifier: onlyModifies(action) }));
  known.set(ship.design, { rules: battle.rules, actions });
  return actions;
}

/** About how much of the enemy's fire a point of AC turns aside. It is asked at nearly every move, so it isn't worked out. */
const A_POINT_OF_AC = 0.06;
/** One that can be used only so often is kept for when it gains this share of the stakes. */
const WORTH_A_USE = 0.05;

/** What a modifier does for this round's exchange of fire, at the end of that move. */
function inThisExchange(
  { doctrine }: Situation,
  appraiser: Appraiser,
  modifier: TimedModifier,
  move: MoveWorth,
): number {
  const { on, bonus, percent, when } = modifier;
  if (on === "ac" && bonus && percent === undefined && !when)
    return doctrine.caution * move.taken * (A_POINT_OF_AC * bonus);
  return isOfGunnery(modifier) ? appraiser.gainBy(asGiven(modifier), move) : 0;
}

/** What is left of it after this round's move and gunfire. Her course is laid before she has it. */
function leftOf({ phase }: Battle, modifier: TimedModifier): TimedModifier | undefined {
  const { on, rounds = 1, until } = modifier;
  if (!isOfGunnery(modifier) && !OF_HANDLING.includes(on)) return modifier;
  if (rounds > 1) return { ...modifier, rounds: rounds - 1 };
  return until === "nextMove" && phase === "helm" && OF_HANDLING.includes(on) ? modifier : undefined;
}

/** What an action gains her if its check succeeds, and if it fails. None if it isn't worth trying. */
export function stakeOn(
  situation: Situation,
  appraiser: Appraiser,
  { action, isOnlyAModifier }: HelmAction,
  move: MoveWorth,
): { success: number; failure: number } | undefined {
  const { battle, ship, stakes } = situation;
  const { modifier, failure, self, uses } = action;
  const now = modifier ? inThisExchange(situation, appraiser, modifier, move) : 0;
  const left = modifier && leftOf(battle, modifier);
  const least = uses === undefined ? 0 : WORTH_A_USE * stakes;
  if (!left && isOnlyAModifier) return now > least ? { success: now, failure: 0 } : undefined;

  const there = supposing(situation, { level: move.level, ...poseIn(move.moveEnd) });
  const hand = helmsmanOf(ship);
  const [subject, particulars] = [{ ship: there.ship }, { actor: hand && { ship: there.ship, hand } }];
  const always = worthOfTrigger(there, subject, self, particulars);
  const success =
    now +
    always +
    worthOfEffects(
      there,
      ship.side,
      { ...tailored(action, particulars.actor), modifier: left },
      [subject],
      particulars,
    );
  return success > least
    ? { success, failure: always + worthOfTrigger(there, subject, failure, particulars) }
    : undefined;
}
