// What effects, traits and modifiers are worth, in ship-scale hull points. It knows no rule by name.
import { sumOf } from "../common/lists";
import {
  actingShip,
  compiled,
  forecastEffects,
  fullPool,
  GROUP_HP,
  holds,
  holdsTrait,
  intensityOf,
  isActive,
  isImmuneTo,
  isPeople,
  isStanding,
  canHave,
  FOUNDERS_AT,
  sideOfVictim,
  traitsOn,
  zonesAt,
  type Battle,
  isCreature,
  isOwnRoll,
  isPersonal,
  LOYALTIES,
  maxHull,
  memberFor,
  poolLeft,
  sectionOf,
  stagesOf,
  suffering,
  whyNoSurrender,
  supposed,
  traitsOf,
  type Effects,
  type Happening,
  type Member,
  type Modifier,
  type Rules,
  type Section,
  type Ship,
  type Subject,
  type TargetForecast,
  type TimedModifier,
  type Trait,
  type ZoneKind,
} from "../engine";
import { isOfHerFire } from "./gunnery/circumstances";
import { asGiven } from "./gunnery/standIns";
import { worthOfModifiersTo, worthOfTraitTo } from "./people/boons";
import {
  costOfSwimming,
  exposureOf,
  feetToFoe,
  ROUNDS_AHEAD,
  worthOfAPoint,
  worthOfDealing,
} from "./people/price";
import { meanOf, prowessOf } from "./people/prowess";
import { atEase, gainBy, shareInRolls, shareInSight, stakesFor } from "./standing";
import { atShipScale } from "./strength";
import type { Survey } from "./survey";

/** The share of a round that "the next roll" is. */
const ONE_ROLL = 0.5;

/** As shares of the stakes. */
const SHARES = { fire: 0.1, leak: 0.6, floodStage: 0.15, loyalty: 0.04, extraAction: 0.15 };
/** What one level of intensity burns in a round. */
const BURN = 3.5;
/** A section's point beside one of her hull. */
const SECTION = 0.7;
/** How much of its time is left to a trait that ends with a wound. */
const UNTIL_HURT = 0.6;
/** How much of its time a trait that can worsen is taken to spend at the next stage. */
const WORSENS = 0.3;
/** In a character's hit points, for getting one back on their feet. */
const RESCUE = 60;

type Actor = Parameters<typeof forecastEffects>[2];

/** What some modifiers gain a ship in a round, if she or one aboard is given them. A hindrance is less than 0. */
export function worthOfModifiers(
  survey: Survey,
  ship: Ship,
  modifiers: readonly Modifier[],
  who?: Member,
  isBrief = false,
): number {
  if (modifiers.length === 0) return 0;
  const given = modifiers.map((modifier) => asGiven(modifier, who));
  const after = supposed(ship, { modifiers: atEase(ship).modifiers.concat(given) });
  return gainBy(survey, ship, after, { modifiers, isBrief }) + inRolls(survey, ship, modifiers, who);
}

const inRolls = (survey: Survey, ship: Ship, modifiers: readonly Modifier[], who?: Member) =>
  stakesFor(survey, ship) *
  sumOf(modifiers, (modifier) => shareInRolls(modifier, who) + shareInSight(survey, ship, modifier));

/** Apart from what it sets off. */
function worthOfHaving(survey: Survey, bearer: Subject, trait: Trait): number {
  const { id, modifiers } = trait;
  const [{ ship }, who] = [bearer, memberFor(bearer)];
  if (isPeople(bearer)) return worthOfTraitTo(survey, bearer, trait, holdsTrait(ship, id, who));
  const others = ship.traits.filter((held) => held.id !== id || held.who !== who);
  const before = others.length < ship.traits.length ? supposed(atEase(ship), { traits: others }) : undefined;
  const after = supposed(atEase(ship), { traits: [...others, { id, who }] });
  return gainBy(survey, ship, after, trait, before) + inRolls(survey, ship, modifiers, who);
}

/** What a trait gains its bearer's side in a round, whether or not it is had now. */
export function worthOfTrait(survey: Survey, bearer: Subject, trait: Trait): number {
  const { eachRound, eachTurn } = trait;
  return (
    worthOfHaving(survey, bearer, trait) +
    sumOf([eachRound, eachTurn], (effects) => worthOfTrigger(survey, bearer, effects, { nested: true }))
  );
}

/** What a round in a zone gains her, apart from what it hides and where it carries her. */
export const worthOfZone = (survey: Survey, ship: Ship, { modifiers, eachRound }: ZoneKind): number =>
  worthOfModifiers(survey, ship, modifiers) + worthOfTrigger(survey, { ship }, eachRound, { nested: true });

interface Particulars {
  actor?: Actor;
  /** That the effects happen at all. */
  chance?: number;
  /** The engine's, one for each subject, if they are at hand. Only these tell the damage of an attack roll. */
  forecasts?: readonly TargetForecast[];
  /** A trait or a zone brings them. What they would set off in turn isn't followed, since it might never end. */
  nested?: boolean;
}

/** What effects that nobody chooses gain the side of whoever they fall on. */
export function worthOfTrigger(
  survey: Survey,
  subject: Subject,
  effects: Effects | undefined,
  particulars: Particulars = {},
): number {
  const occasion = suffering(subject, particulars.actor?.ship);
  return effects && holds(effects.when, survey.battle, subject.ship, occasion)
    ? worthOfEffects(survey, sideOfVictim(survey.battle, subject), effects, [subject], particulars)
    : 0;
}

/** What effects gain one side, each subject by its own. An action's `failure` and `self` are effects of their own. */
export function worthOfEffects(
  survey: Survey,
  side: string,
  effects: Happening,
  subjects: readonly Subject[],
  { actor, chance = 1, forecasts, nested = false }: Particulars = {},
): number {
  const { battle } = survey;
  const foreseen = forecasts ?? forecastEffects(battle, effects, actor, subjects, chance);
  let worth = 0;
  subjects.forEach((subject, index) => {
    const forecast = foreseen[index];
    if (!forecast) return;
    // What befalls a ship does so once, however much of her is marked.
    const isFirst = subjects.findIndex(({ ship }) => ship === subject.ship) === index;
    const hers = isFirst ? forecast.chance * toTheShip(survey, effects, subject, nested) : 0;
    const besides =
      (isFirst || memberFor(subject) ? lasting(survey, effects, subject, forecast, nested) : 0) +
      (isPeople(subject) ? toPeople(survey, effects, subject) : inFires(survey, effects, subject, isFirst));
    const theirs = inHitPoints(survey, effects, subject, forecast) + forecast.chance * besides;
    worth += subject.ship.side === side ? hers : -hers;
    worth += sideOfVictim(battle, subject) === side ? theirs : -theirs;
  });
  return worth;
}

/** Healing less damage, without what is wasted. */
function inHitPoints(
  survey: Survey,
  { reaches }: Happening,
  subject: Subject,
  { chance, damage, healing }: TargetForecast,
): number {
  const { battle } = survey;
  const { ship, part, character, group, member } = subject;
  const net = (left: number, full: number) => Math.min(healing, full - left) - Math.min(damage, left);
  const ofPeople = (points: number) => points / battle.rules.scaleRatio;
  if (member || damage + healing === 0) return 0;
  if (reaches) {
    const wounds = sumOf(ship.characters, ({ hp, hpLeft }) => hp - hpLeft);
    return ofPeople(Math.min(healing, wounds + sumOf(ship.groups, ({ hp }) => GROUP_HP - hp)) - damage);
  }
  if (character) {
    const { hp, hpLeft } = character;
    const rescues = healing > 0 && hpLeft === 0;
    // The last of their hit points count for most, so that the wounded are finished off and are tended first.
    const aPoint = (worthOfAPoint(survey, subject) * 2 * hp) / (hp + Math.max(hpLeft, hp / 3));
    return aPoint * net(hpLeft, hp) + ofPeople(rescues ? chance * RESCUE : 0);
  }
  if (group) return net(group.hp, GROUP_HP) * worthOfAPoint(survey, subject);
  if (!part) return atShipScale(battle, ship, net(ship.hull, maxHull(ship)));
  const section = sectionOf(part);
  return SECTION * atShipScale(battle, ship, net(poolLeft(ship, section), fullPool(ship, section)));
}

/** Temporary hit points, which count as far as they are likely to be lost, and being thrown into the sea. */
function toPeople(survey: Survey, { tempHp, overboard }: Happening, subject: Subject): number {
  const { ship, character, group } = subject;
  if (group && overboard)
    return -Math.min(group.hp, survey.battle.rules.tables.hazards.sailorHp) * worthOfAPoint(survey, subject);
  if (!character || !isStanding(character)) return 0;
  const likely = tempHp ? Math.min(meanOf(tempHp), ROUNDS_AHEAD * exposureOf(survey, subject)) : 0;
  const gained = Math.max(0, likely - (character.tempHp ?? 0));
  return (
    (gained && gained * worthOfAPoint(survey, subject)) -
    (overboard ? costOfSwimming(survey, { ship, character }) : 0)
  );
}

/** For each level of intensity. A wet hull burns slowly. */
const costOfFire = (survey: Survey, ship: Ship, section: Section) =>
  atShipScale(survey.battle, ship, BURN * ROUNDS_AHEAD) * (section === "hull" && ship.sections ? 0.5 : 1) +
  SHARES.fire * stakesFor(survey, ship);

/** Each section that is marked catches fire by itself. */
function inFires(survey: Survey, effects: Happening, subject: Subject, isFirst: boolean): number {
  const { douse = 0, ignite = 0 } = effects;
  const { ship, part = "hull" } = subject;
  if (douse + ignite === 0 || !survey.battle.rules.fire || isCreature(ship) || subject.member) return 0;
  const aimed = sectionOf(part);
  const doused = sumOf(isFirst ? ship.fires : [], ({ section, intensity }) =>
    aimed === "hull" || aimed === section
      ? Math.min(douse, intensity) * costOfFire(survey, ship, section)
      : 0,
  );
  return doused - Math.max(0, ignite - intensityOf(ship, aimed)) * costOfFire(survey, ship, aimed);
}

/** The last stage sinks her, and each brings that nearer. */
const costOfFlooding = (survey: Survey, ship: Ship, stages: number) =>
  SHARES.floodStage * stakesFor(survey, ship) * stages +
  atShipScale(survey.battle, ship, ship.hull) * Math.min(1, stages / (FOUNDERS_AT - ship.floodStage)) ** 2;

function toTheShip(survey: Survey, effects: Happening, subject: Subject, nested: boolean): number {
  const { battle } = survey;
  const { rules } = battle;
  const { ship } = subject;
  const { plug = 0, leak = 0, drain = 0, flood, loyalty = 0, zone } = effects;
  const isVessel = !isCreature(ship);
  const floods = rules.flooding && isVessel;
  const step = LOYALTIES.indexOf(ship.crew.loyalty);
  const share =
    SHARES.leak * (Math.min(plug, ship.leaks.length) - (floods ? leak : 0)) +
    SHARES.floodStage * Math.min(drain, ship.floodStage) +
    (rules.crews && isVessel
      ? SHARES.loyalty * Math.max(-step, Math.min(LOYALTIES.length - 1 - step, loyalty))
      : 0);
  const flooded = flood && floods && isActive(ship) && !memberFor(subject);
  const kind = zone && !nested ? compiled(rules).zones.find(zone.id) : undefined;
  // She can sail out of a zone, so it counts for a round.
  const lying = kind && !liesIn(battle, ship, kind) ? worthOfZone(survey, ship, kind) : 0;
  return (
    (share === 0 ? 0 : share * stakesFor(survey, ship)) +
    lying -
    (effects.surrender && !whyNoSurrender(battle, ship)
      ? atShipScale(battle, ship, ship.hull) + stakesFor(survey, ship)
      : 0) -
    (flooded ? costOfFlooding(survey, ship, flood) : 0)
  );
}

export const liesIn = (battle: Battle, ship: Ship, { id }: ZoneKind): boolean =>
  zonesAt(battle, ship).some(({ kind }) => kind.id === id);

const roundsOf = ({ on, rounds, until }: TimedModifier) =>
  Math.min(ROUNDS_AHEAD, rounds ?? (!until && isOwnRoll(on) ? ONE_ROLL : 1));

/** The same one twice doesn't stack. */
const isInForce = ({ modifiers }: Ship, timed: TimedModifier, name: string | undefined, who?: Member) =>
  modifiers.some((had) => had.on === timed.on && had.who === who && had.name === (timed.name ?? name));

/** What some modifiers gain their bearer's side in a round. */
export const worthOfBearing = (
  survey: Survey,
  bearer: Subject,
  modifiers: readonly Modifier[],
  isBrief = false,
): number =>
  isPeople(bearer)
    ? worthOfModifiersTo(survey, bearer, modifiers)
    : worthOfModifiers(survey, bearer.ship, modifiers, bearer.member, isBrief);

/** It is for the guns that she is about to fire, and no others. */
const isBriefFor = ({ battle }: Survey, ship: Ship, modifier: TimedModifier) =>
  battle.phase === "action" &&
  modifier.until === "nextRound" &&
  isOfHerFire(modifier) &&
  actingShip(battle)?.id === ship.id;

/** One who has weapons or spells would spend it on them. */
function worthOfAnAction(survey: Survey, subject: Subject): number {
  const { ship, character } = subject;
  if (!character || prowessOf(character, 0).harm === 0) return SHARES.extraAction * stakesFor(survey, ship);
  return prowessOf(character, feetToFoe(survey.battle, subject)).harm * worthOfDealing(survey, subject);
}

const wouldTake = ({ battle }: Survey, bearer: Subject, trait: Trait) =>
  canHave(bearer.ship, trait, memberFor(bearer)) &&
  (bearer.character?.life ?? "up") === "up" &&
  !holdsTrait(bearer.ship, trait.id, memberFor(bearer)) &&
  (!!bearer.member ||
    !(traitsOn(battle.rules, bearer).includes(trait) || isImmuneTo(battle, bearer, trait.id)));

/** A save that is made again each turn fails as often as the first did. */
function roundsHeld({ trait }: Happening, { endsOnDamage }: Trait, fails: number): number {
  const rounds = Math.min(ROUNDS_AHEAD, trait?.rounds ?? Infinity);
  const held = trait?.untilSaved && fails < 1 ? (1 - fails ** rounds) / (1 - fails) : rounds;
  return endsOnDamage ? Math.max(1, held * UNTIL_HURT) : held;
}

/** The stage of a trait that is had now, if any is, and those on either side of it. */
function stepsOf(rules: Rules, ship: Ship, id: string, who?: Member) {
  const stages = stagesOf(compiled(rules).traits, id);
  const held = stages.findLastIndex((stage) => holdsTrait(ship, stage.id, who));
  return { milder: stages[held - 1], held: stages[held], worse: stages[held + 1] };
}

/** Modifiers, traits and actions that are given, and traits that are taken away. */
function lasting(
  survey: Survey,
  effects: Happening & { name?: string },
  subject: Subject,
  { chance }: TargetForecast,
  nested: boolean,
): number {
  const { rules } = survey.battle;
  const { modifier, trait, clear, patch, extraAction, reaches, name } = effects;
  if (!(modifier ?? trait ?? clear ?? patch ?? extraAction)) return 0;
  const { ship } = subject;
  // What reaches all her people is much the same as if she had it.
  const bearer = reaches ? { ship } : subject;
  const who = memberFor(bearer);
  const aRound = (each: Trait) =>
    nested ? worthOfHaving(survey, bearer, each) : worthOfTrait(survey, subject, each);
  const atStage = (stage: Trait | undefined): number => {
    const next = stage?.worsens === undefined ? undefined : compiled(rules).traits.find(stage.worsens);
    if (!stage || !next) return stage ? aRound(stage) : 0;
    return (1 - WORSENS) * aRound(stage) + WORSENS * aRound(next);
  };
  const giving = trait && stepsOf(rules, ship, trait.id, who);
  const clearing = clear === undefined ? undefined : stepsOf(rules, ship, clear, who);
  const given = giving?.worse;
  let worth = extraAction && who ? worthOfAnAction(survey, bearer) : 0;
  if (modifier && (!who || isPersonal(modifier.on)) && !isInForce(ship, modifier, name, who))
    worth +=
      roundsOf(modifier) * worthOfBearing(survey, bearer, [modifier], isBriefFor(survey, ship, modifier));
  if (given && (reaches ? !holdsTrait(ship, given.id) : wouldTake(survey, bearer, given)))
    worth += (nested ? 1 : roundsHeld(effects, given, chance)) * (atStage(given) - atStage(giving.held));
  if (clearing?.held) worth += ROUNDS_AHEAD * (atStage(clearing.milder) - atStage(clearing.held));
  if (!patch) return worth;
  const patchable = traitsOf(rules, ship).filter(
    (each) => each.held && !each.held.who && each.trait.patchable,
  );
  return worth + ROUNDS_AHEAD * Math.max(0, ...patchable.map((each) => -aRound(each.trait)));
}

/** These are only as good as the plan behind them. */
const PLANNED = ["push", "turn", "hold", "wind"] as const;

/** The effects among these that count for nothing to a bot, because it can't tell what they are worth. */
export function unvaluedIn(rules: Rules, effects: Happening): ((typeof PLANNED)[number] | "zone")[] {
  const kind = effects.zone && compiled(rules).zones.find(effects.zone.id);
  const onlyHidesOrCarries = kind && kind.modifiers.length === 0 && !kind.eachRound;
  return [...PLANNED.filter((effect) => effects[effect]), ...(onlyHidesOrCarries ? ["zone" as const] : [])];
}
