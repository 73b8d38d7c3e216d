// What can be told of an action from its data alone.
import type { ActionSpec } from "../schema/action";
import { shapeOf } from "../oneShape";
import { ABILITIES } from "../ships/design";

export type { ActionRoll, ActionSpec, ActionTarget, ListedAction, ShipTarget } from "../schema/action";
export type { Effects } from "../schema/effects";

export const TARGET_KINDS = ["self", "actor", "shipmate", "enemy", "any", "hex"] as const;
export type TargetKind = (typeof TARGET_KINDS)[number];

export const REACHES = ["aboard", "deck"] as const;

/** `finesse` is the better of Strength and Dexterity. */
export const ROLL_ABILITIES = [...ABILITIES, "spellcasting", "finesse"] as const;
export const AFFECTED = ["people", "living", "vessels"] as const;
export const SHAPES = ["sphere", "cone", "line"] as const;
export const GROWTH_STEPS = ["slot", "tier", "level"] as const;
export const RESTS = ["shortRest", "longRest"] as const;
export const TIMES_TAKEN = ["action", "attack", "bonus", "legendary"] as const;

/** They are hit, are damaged, see a spell cast or fail a save, or their own attack `hits`. */
export const TRIGGERS = ["hit", "damaged", "spell", "failedSave", "hits"] as const;
export type ActionTrigger = (typeof TRIGGERS)[number];

/** What of a turn it takes. Unlike `free`, `nothing` can be taken many times in a round. */
export type Cost = (typeof TIMES_TAKEN)[number] | "reaction" | "free" | "nothing";

export const isSpell = ({ slot }: Pick<ActionSpec, "slot">): boolean => slot !== undefined;

export function costOf(action: ActionSpec): Cost {
  const { free, trigger, takes, roll } = action;
  if (free) return "free";
  if (trigger) return trigger === "hits" || trigger === "failedSave" ? "nothing" : "reaction";
  return takes ?? (roll?.kind === "attack" && !isSpell(action) ? "attack" : "action");
}

/** It is taken in a turn, and not set off or legendary. */
export const isChosen = ({ trigger, takes }: ActionSpec): boolean => !trigger && takes !== "legendary";

export const actionId = ({ id, name }: Pick<ActionSpec, "id" | "name">): string => id ?? name;

const HOSTILE = ["damage", "ignite", "leak", "flood", "hold", "overboard", "seize", "surrender"] as const;

export function targetKindOf(action: ActionSpec): TargetKind {
  const { target, roll, extraAction } = action;
  if (target) return target;
  if (action.station === "helm") return "self";
  if (extraAction ?? action.rescue) return "shipmate";
  const isHostile = HOSTILE.some((effect) => action[effect] !== undefined) || (roll && roll.kind !== "check");
  return isHostile ? "enemy" : "any";
}

const ARMS_LENGTH_FEET = 5;

export const isAtArmsLength = (feet = Infinity): boolean => feet <= ARMS_LENGTH_FEET;

/** It can't be thrown. */
export const isMelee = ({ damage, overboard, reach, longReach }: ActionSpec): boolean =>
  !!(damage ?? overboard) && isAtArmsLength(longReach ?? reach);

/** The fields that do something to a target. */
export const EFFECT_NAMES = [
  "damage",
  "healing",
  "tempHp",
  "overboard",
  "douse",
  "ignite",
  "plug",
  "leak",
  "drain",
  "flood",
  "loyalty",
  "surrender",
  "push",
  "turn",
  "hold",
  "modifier",
  "trait",
  "clear",
  "extraAction",
  "zone",
  "wind",
] as const satisfies (keyof ActionSpec)[];

/** Those that need an actor. */
const DEED_NAMES = ["patch", "cross", "rescue", "seize"] as const satisfies (keyof ActionSpec)[];

const DOINGS = [...EFFECT_NAMES, ...DEED_NAMES, "revive", "failure", "self", "trigger"] as const;

/** The rules do nothing with it but roll and count it, so the GM says what happens. */
export const isForTheGm = (action: ActionSpec): boolean =>
  DOINGS.every((field) => action[field] === undefined);

const TERMS = [
  "id",
  "name",
  "text",
  "station",
  "target",
  "when",
  "roll",
  "area",
  "reaches",
  "revive",
  "failure",
  "self",
  "reach",
  "hail",
  "others",
  "quiet",
  "materials",
  "free",
  "uses",
  "anyone",
  "times",
  "only",
  "upTo",
  "covers",
  "longReach",
  "underwater",
  "takes",
  "trigger",
  "legendary",
  "renews",
  "recharge",
  "slot",
  "grows",
  "concentration",
  "repeats",
  "partOf",
  "magical",
] as const satisfies (keyof ActionSpec)[];

/** For an action, or for any effects. */
export const inOneShape = shapeOf([...TERMS, ...EFFECT_NAMES, ...DEED_NAMES, "on"]);
