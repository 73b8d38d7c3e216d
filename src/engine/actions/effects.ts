// The one way that effects happen, whether an action, a critical, a trait, a shot or a zone brings them.
import type { Battle } from "../battle";
import { dc } from "../checks/describe";
import { rollSum, type Sum } from "../checks/roll";
import { rollSave } from "../checks/saves";
import { groupMember, hostOf } from "../crew/groups";
import { holdFast } from "../crew/lines";
import { changeLoyalty } from "../crew/loyalty";
import { dealDamage, heal } from "../damage/damage";
import { guardOf } from "../damage/guard";
import { isHull, type Victim } from "../damage/victim";
import { partsOf } from "../dice/formula";
import type { TotalPurpose } from "../dice/rolls";
import type { Hex } from "../geometry/hex";
import { rollsOfEffect } from "../gunnery/damageRolls";
import { light, setFire } from "../hazards/fire";
import { canFlood, changeFloodStage, springLeak, stopLeaks } from "../hazards/flooding";
import { GM_SOURCE } from "../modifiers/active";
import { suffering } from "../modifiers/occasion";
import { traitsOn } from "../modifiers/traits";
import { fortify } from "../people/wounds";
import { thoseAboard, thoseOnDeck } from "../people/aboard";
import type { Play } from "../play";
import { extended } from "../oneShape";
import { sectionOf } from "../ships/sections";
import { isAfloat, type Member, type Ship } from "../ships/ship";
import { bestow } from "./bestow";
import { surrenderIfAble, throwOverboard } from "./boarders";
import type { Tailored } from "./tailored";
import { healingRoll, mend } from "./healing";
import { react, reactionsOf } from "./reactions";
import { natureOf, ratioOfDeed, sumFor, type Actor } from "./rolls";
import { affectSea } from "./sea";
import { shove } from "./shove";

/** The effects of an action, or some that have no action behind them. */
export type Happening = Omit<Tailored, "name">;

/** With `member` it is an NPC station or a battery's crew, who can be given orders but have no hit points. */
export interface Subject extends Victim {
  member?: Member;
}

export interface Cause {
  name: string;
  /** What a modifier that it gives is said to come from. */
  source: string;
  /** Whose dice are rolled. */
  roller: Actor;
  /** Who deals its damage, if anyone does. */
  actor?: Actor;
  /** The ship that it comes from, which is what a push is away from. */
  from?: Ship;
  /** The hex that it is aimed at, in place of a ship. */
  at?: Hex;
  purpose?: TotalPurpose;
  /** The key of the spell that what it leaves ends with. */
  spell?: string;
}

/** Those on whom effects that are aimed at these subjects really fall. */
export function thoseReached(
  battle: Battle,
  { reaches }: Happening,
  subjects: readonly Subject[],
): readonly Subject[] {
  if (!reaches) return subjects;
  const ships = new Set(subjects.map(({ ship }) => ship));
  return [...ships].flatMap((ship) => (reaches === "deck" ? thoseOnDeck : thoseAboard)(battle, ship));
}

/** Who saves for a target: a ship for all her sections and, against an area effect, for the groups on her deck. */
export function saverFor(battle: Battle, { area, reaches, only }: Happening, victim: Victim): Victim {
  const { ship, character, group } = victim;
  if (character ?? (group && (!area || (reaches ?? only)))) return victim;
  return { ship: group ? hostOf(battle, { ship, group }) : ship };
}

/** One save stands for all the targets that share this. */
export const saveKey = ({ ship, character, group }: Victim): object => character ?? group ?? ship;

/** The series of the saves that something calls for. Those who roll them aren't told what a hidden ship is doing. */
export const savesAgainst = (name: string, from: Ship | undefined, saver: Ship): string =>
  from?.hidden && from.id !== saver.id ? "Something unseen" : name;

/** Gives those who saved. All save before any is harmed, since it falls on them at once. */
function rollSaves(
  play: Play,
  effects: Happening,
  { name, from }: Cause,
  victims: readonly Victim[],
): readonly Victim[] {
  const { roll } = effects;
  if (roll?.kind !== "save") return [];
  const saves = new Map<object, boolean>();
  const passes = (saver: Victim, series: string) =>
    rollSave(play, saver, roll.ability, dc(roll.dc), series, { nature: natureOf(effects), by: roll.by }) ||
    (!!from &&
      !!react(play, reactionsOf(saver, "failedSave"), from, `The save against ${series} has failed.`));
  return victims.filter((victim) => {
    const saver = saverFor(play.battle, effects, victim);
    const saved = saves.get(saveKey(saver)) ?? passes(saver, savesAgainst(name, from, saver.ship));
    saves.set(saveKey(saver), saved);
    return saved;
  });
}

/** All but the amount of the damage that some effects do to one victim. An attack deals its own. */
export function harmBy(battle: Battle, effects: Happening, actor: Actor | undefined, victim: Victim) {
  const { damage, area } = effects;
  const { scale = "character", ignoresThreshold } = damage ?? {};
  const damageTypes = damage && partsOf(damage.dice, damage.damageType).map(({ damageType }) => damageType);
  const occasion = suffering(victim, actor?.ship, {
    weapon: actor && "action",
    damageTypes,
    nature: natureOf(effects),
  });
  const ratio = ratioOfDeed(battle, actor, victim);
  return { scale, ratio, area, ignoresThreshold, guard: guardOf(battle, victim, occasion), by: actor?.ship };
}

const whole = (amount: number) => amount;
const halved = (amount: number) => Math.floor(amount / 2);

/** What is left of the damage once the save is made or failed, unless none is. */
export function shareFor({ rules }: Battle, { roll }: Happening, victim: Victim, saved: boolean) {
  if (roll?.kind !== "save" || !roll.half) return saved ? undefined : whole;
  const evades = roll.ability === "dex" && traitsOn(rules, victim).some(({ evasion }) => evasion);
  return evades ? (saved ? undefined : halved) : saved ? halved : whole;
}

export function befall(play: Play, effects: Happening, cause: Cause, subjects: readonly Subject[]): void {
  const { name, roller, actor, purpose = "damage" } = cause;
  const { roll, reaches } = effects;
  const damage = roll?.kind === "attack" ? undefined : effects.damage;
  const victims = thoseReached(play.battle, effects, subjects);
  const rolled = (sum?: Sum) =>
    sum && subjects.length > 0 ? rollSum(play, roller.ship, roller.hand, sum, name) : 0;
  const dealt = (damage ? rollsOfEffect(name, damage) : []).map((sum) => ({
    amount: rolled({ ...sum, purpose }),
    damageType: sum.damageType,
  }));
  const mended = rolled(healingRoll(effects, name, roller));
  const warded = rolled(effects.tempHp && sumFor("repair", `${name} temporary hit points`, effects.tempHp));
  const spared = rollSaves(play, effects, cause, victims);
  for (const victim of victims) {
    const saved = spared.includes(victim);
    const share = damage && !victim.member && shareFor(play.battle, effects, victim, saved);
    if (share) {
      const portions = dealt.map(({ amount, damageType }) => ({ amount: share(amount), damageType }));
      dealDamage(play, victim, extended(harmBy(play.battle, effects, actor, victim), { portions }));
    }
    if (!saved) affect(play, effects, cause, victim, mended);
    if (!saved && effects.tempHp && victim.character) fortify(play, victim.ship, victim.character, warded);
  }
  const struck =
    reaches || spared.length === 0 ? subjects : victims.filter((victim) => !spared.includes(victim));
  struck.forEach(({ ship }, index) => {
    const isFirst = struck.findIndex((other) => other.ship === ship) === index;
    if (isFirst && isAfloat(ship)) affectShip(play, effects, cause, ship, struck);
  });
  affectSea(play, effects, cause, struck);
}

function affect(play: Play, effects: Happening, cause: Cause, subject: Subject, mended: number): void {
  const { healing, revive, extraAction } = effects;
  const { ship, character, member } = subject;
  const who = memberFor(subject);
  if (!who && !isAfloat(ship)) return;
  // Only the GM can refloat a wreck.
  const isPastRepair = isHull(subject) && ship.hull === 0 && cause.source !== GM_SOURCE;
  if (healing && !member && !isPastRepair) mend(play, effects, cause.actor, subject, mended);
  else if (revive && character?.life === "dead") heal(play, subject, 0, revive);
  if (!who) return;
  if (extraAction) ship.motivated.push(who);
  bestow(play, effects, cause, subject, who);
  if (effects.overboard) throwOverboard(play, subject, cause.from);
}

/** These happen once to a ship, however much of her is marked. */
function affectShip(
  play: Play,
  effects: Happening,
  cause: Cause,
  ship: Ship,
  struck: readonly Subject[],
): void {
  const { reaches, douse, ignite, plug, leak = 0, drain, flood, loyalty, hold } = effects;
  const parts = struck
    .filter((subject) => subject.ship === ship && !memberFor(subject))
    .map(({ part }) => sectionOf(part ?? "hull"));
  if (parts.length > 0 && !reaches) bestow(play, effects, cause, { ship });
  // Aimed at the ship herself, dousing reaches every fire aboard.
  for (const { section, intensity } of douse ? ship.fires : [])
    if (parts.includes("hull") || parts.includes(section))
      setFire(play, ship, section, intensity - (douse ?? 0), "fought");
  for (const section of ignite ? parts : []) light(play, ship, section, ignite ?? 0);
  if (plug) stopLeaks(play, ship, plug);
  for (let opened = 0; opened < leak; opened++) springLeak(play, ship);
  if (drain) changeFloodStage(play, ship, -drain);
  if (flood && parts.length > 0 && canFlood(play, ship)) changeFloodStage(play, ship, flood);
  if (loyalty) changeLoyalty(play, ship, loyalty);
  if (effects.surrender) surrenderIfAble(play, ship);
  if (parts.length > 0 || reaches) shove(play, ship, effects, cause.from);
  if (hold && cause.from && parts.length > 0) holdFast(play, cause.from, ship);
}

export const memberFor = ({ character, group, member }: Subject): Member | undefined =>
  member ?? (character ? `character:${character.id}` : group && groupMember(group));
