// The sensible ways to aim an action. The engine says which of them are allowed.
import { bestBy, gather } from "../../common/lists";
import {
  ahead,
  aimFor,
  aimsAt,
  batterySection,
  canAffect,
  distance,
  extended,
  FACINGS,
  farthestReach,
  findCharacter,
  foesInReach,
  GROUP_HP,
  groupMember,
  groupsAboard,
  isActive,
  isBeyond,
  isCreature,
  isHiding,
  isPersonal,
  isSeenBy,
  isStanding,
  isWeakened,
  sectionsOf,
  sideOf,
  stationsOf,
  targetKindOf,
  thresholdOf,
  whereIs,
  type ActionSpec,
  type ActionTarget,
  type Battle,
  type CommandOf,
  type Member,
  type OpenAction,
  type Ship,
  type TargetKind,
  type Victim,
} from "../../engine";
import { ailmentsOf, patchOf } from "../ailments";
import { decksWithin } from "../people/decks";
import { meanOf, USUAL_REACH } from "../people/prowess";
import type { Situation } from "../situation";
import { nearestFirst } from "../strength";

/** Only the nearest few enemies and friends are thought of. */
const SHIPS_WEIGHED = 3;

/** `ship` is the deck that it is taken from, which for a boarder is not of their `side`. */
type Aiming = Pick<Situation, "battle" | "ship"> & OpenAction & { side: string };

/** Each is the whole of one command's targets. */
type Aims = ActionTarget[][];

/** An area that bursts can be aimed short of what it falls on. */
function reachOf({ action, by }: Aiming): number {
  const { hail, covers } = action;
  const reach = farthestReach(action) ?? (by === undefined || hail ? Infinity : USUAL_REACH);
  return reach + (covers?.shape === "sphere" ? covers.feet : 0);
}

function near(aiming: Aiming, isWanted: (other: Ship) => boolean): Ship[] {
  const { battle, ship } = aiming;
  const reach = reachOf(aiming);
  const inReach = battle.ships.filter(
    (other) => isActive(other) && isWanted(other) && !isBeyond(battle, ship, other, reach),
  );
  return nearestFirst(ship, inReach).slice(0, SHIPS_WEIGHED);
}

const enemiesNear = (aiming: Aiming) => near(aiming, ({ side }) => side !== aiming.side);

/** To help one that is hiding would give her away. */
const friendsNear = (aiming: Aiming) =>
  near(aiming, (other) => other !== aiming.ship && other.side === aiming.side && !isHiding(other));

const hasPartsToChoose = ({ reaches, damage, ignite }: ActionSpec) => !reaches && !!(damage ?? ignite);

const theirsAboard = ({ battle, side }: Aiming, deck: Ship) =>
  deck.characters.filter((character) => sideOf(battle, deck, character) === side);

/** Whoever is hurt. A cure that is limited, or is a character's own, is kept for the badly hurt. */
function patients(aiming: Aiming, deck = aiming.ship): Member[] {
  const { action, by, side } = aiming;
  const isSparing = action.uses !== undefined || by !== undefined;
  const needs = (left: number, full: number) => (isSparing ? left * 2 <= full : left < full);
  const characters = theirsAboard(aiming, deck).filter(
    ({ hp, hpLeft, life }) => needs(hpLeft, hp) && (life !== "dead" || action.revive),
  );
  const groups = deck.side === side ? deck.groups.filter(({ hp }) => hp > 0 && needs(hp, GROUP_HP)) : [];
  return [...characters.map(({ id }) => `character:${id}`), ...groups.map(groupMember)];
}

/** Stations come first, so that of equal choices she takes one who has a roll to make. */
function hands(aiming: Aiming, ship: Ship): Member[] {
  const named = theirsAboard(aiming, ship)
    .filter(isStanding)
    .map(({ id }) => `character:${id}`);
  if (ship.side !== aiming.side) return named;
  return [
    ...(isCreature(ship) ? [] : stationsOf(ship)),
    ...ship.design.batteries.map(batterySection),
    ...named,
    ...ship.groups
      .filter(({ hp, acted }) => hp > 0 && !acted)
      .slice(0, 1)
      .map(groupMember),
  ];
}

function shipmates(aiming: Aiming, ship = aiming.ship): Member[] {
  const { healing, revive, modifier, trait, tempHp, extraAction, clear, loyalty, self, rescue } =
    aiming.action;
  if (rescue)
    return theirsAboard(aiming, ship)
      .filter(({ place, life }) => place === "overboard" && life !== "dead")
      .map(({ id }) => `character:${id}`);
  const afflicted = clear === undefined ? [] : ship.traits.flatMap(({ who }) => who ?? []);
  const hurt = (healing ?? revive) ? patients(aiming, ship) : [];
  const all = (modifier ?? trait ?? tempHp ?? extraAction ?? loyalty ?? self) ? hands(aiming, ship) : [];
  const wanting = extraAction ? all.filter((who) => !ship.motivated.includes(who)) : all;
  return [...new Set([...hurt, ...afflicted, ...wanting])];
}

/** With `area`, all that it can fall on at once, and each alone in case the engine won't have that. */
function singlyOrAll({ area, roll, upTo }: ActionSpec, targets: ActionTarget[], all = targets): Aims {
  const takesMany = area && !upTo && all.length > 1 && roll?.kind !== "attack" && roll?.kind !== "contest";
  return [...targets.map((target) => [target]), ...(takesMany ? [all] : [])];
}

const atMembers = ({ action, ship }: Aiming, members: Member[], deck = ship) =>
  singlyOrAll(
    action,
    members.map((aim) => (deck === ship ? { aim } : { ship: deck.id, aim })),
  );

function atHerself({ ship, action }: Aiming): Aims {
  if (!canAffect(action, { ship })) return [];
  const mends = ship.sections && action.healing && !action.reaches;
  const sections = mends ? sectionsOf(ship).filter((section) => section !== "hull") : [];
  return [[{ ship: ship.id }], ...sections.map((aim) => [{ ship: ship.id, aim }])];
}

const fallsOnPeople = ({ reaches, only, damage, overboard, trait, modifier }: ActionSpec) =>
  !reaches && only !== "vessels" && !!(damage ?? overboard ?? trait ?? (modifier && isPersonal(modifier.on)));

const targetOf = (victim: Victim): ActionTarget => ({ ship: victim.ship.id, aim: aimFor(victim) });

/** Of groups, only the one that is nearest to breaking, unless it can fall on several. */
function worthAiming({ area, upTo }: ActionSpec, foes: Victim[]): Victim[] {
  const groups = foes.filter(({ group }) => group && group.hp > 0);
  const first = bestBy(groups, ({ group }) => (group && !isWeakened(group) ? 2 * GROUP_HP - group.hp : 0));
  return [
    ...foes.filter(({ character }) => character?.life === "up"),
    ...((area ?? upTo) || !first ? groups : [first]),
  ];
}

/** The enemy's people who can be seen on a deck. */
function foesOn({ battle, side }: Aiming, deck: Ship): Victim[] {
  const named = deck.characters.filter(
    (each) => isStanding(each) && sideOf(battle, deck, each) !== side && isSeenBy(battle, side, deck, each),
  );
  return [
    ...named.map((character) => ({ ship: deck, character })),
    ...groupsAboard(battle, deck).filter(({ ship, group }) => ship.side !== side && group.place === "deck"),
  ];
}

const swimmersBy = ({ battle, side }: Aiming, ship: Ship): Victim[] =>
  gather(ship.characters, (character) =>
    character.place === "overboard" &&
    character.life === "up" &&
    sideOf(battle, ship, character) !== side &&
    isSeenBy(battle, side, ship, character)
      ? [{ ship, character }]
      : [],
  );

/** Those on the actor's own deck or one that is lashed to it. People whose ship is out of the fight are left alone. */
function foesAtHand(aiming: Aiming): Victim[] {
  const { battle, ship, by } = aiming;
  const taker = by === undefined ? undefined : findCharacter(ship, by);
  const foes = taker?.place === "aboard" ? foesInReach(battle, ship, taker) : foesOn(aiming, ship);
  return foes.filter((foe) => isActive(whereIs(battle, foe)));
}

/** A character's blade or arrow, which would hardly scratch a vessel of that scale. */
function isSlight({ battle, action, by }: Aiming, enemy: Ship): boolean {
  const { damage, ignite, leak, trait, area, slot } = action;
  if (!by || isCreature(enemy) || damage?.scale !== "character" || (ignite ?? leak ?? trait ?? area) || slot)
    return false;
  return (
    meanOf(damage.dice) <
    (enemy.design.scale === "ship" ? battle.rules.scaleRatio : thresholdOf(enemy.design))
  );
}

function atEnemy(aiming: Aiming, enemy: Ship, isAtHand: boolean): Aims {
  const { action, by } = aiming;
  const { id: ship } = enemy;
  const people = fallsOnPeople(action) && !isAtHand ? worthAiming(action, foesOn(aiming, enemy)) : [];
  if (isSlight(aiming, enemy) && (isAtHand || people.length > 0))
    return singlyOrAll(action, people.map(targetOf));
  // A character's own is aimed only at what is easiest to hurt.
  const parts = hasPartsToChoose(action) ? aimsAt(enemy).filter((aim) => !by || aim === "sails") : [];
  const marks = (isWanted: (aim: string) => boolean) => [
    ...(canAffect(action, { ship: enemy })
      ? [{ ship }, ...parts.filter(isWanted).map((aim) => ({ ship, aim }))]
      : []),
    ...people.map(targetOf),
  ];
  return singlyOrAll(
    action,
    marks((aim) => aim !== "hull" && !aim.startsWith("group:") && !aim.startsWith("character:")),
    marks((aim) => aim === "sails"),
  );
}

function atEnemies(aiming: Aiming): Aims {
  const { ship, action, side, by } = aiming;
  if (action.seize) return ship.side === side ? [] : stationsOf(ship).map((aim) => [{ ship: ship.id, aim }]);
  const atHand = fallsOnPeople(action) ? worthAiming(action, foesAtHand(aiming)) : [];
  const enemies = enemiesNear(aiming);
  const isAtHand = ({ id }: Ship) => id === ship.id || (by !== undefined && ship.grapples.includes(id));
  const swimmers = fallsOnPeople(action)
    ? gather([...new Set([ship, ...enemies])], (deck) => swimmersBy(aiming, deck))
    : [];
  const hulls = enemies.map(({ id }) => ({ ship: id }));
  return [
    ...[...atHand, ...swimmers].map((foe) => [targetOf(foe)]),
    ...gather(enemies, (enemy) => atEnemy(aiming, enemy, isAtHand(enemy))),
    ...singlyOrAll(action, [], hulls),
  ];
}

function atAnyone(aiming: Aiming): Aims {
  const { battle, ship, action } = aiming;
  const { healing, revive, clear, trait, modifier, tempHp, reaches, only, cross } = action;
  if (cross) return decksWithin(battle, ship, reachOf(aiming)).map(({ id }) => [{ ship: id }]);
  const fitsPeople = !reaches && only !== "vessels";
  const cures = fitsPeople && (healing?.scale === "character" || !!tempHp || (revive && !healing));
  const fitsOne = fitsPeople && (clear ?? trait ?? (modifier && isPersonal(modifier.on)));
  const isAPerson = (who: Member) => who.startsWith("character:") || (cures && who.startsWith("group:"));
  const decks = cures || fitsOne ? [ship, ...near(aiming, (other) => other !== ship)] : [];
  const people = gather(decks, (deck) => atMembers(aiming, shipmates(aiming, deck).filter(isAPerson), deck));
  if (cures && !isCreature(ship)) return people;
  return [
    ...atHerself(aiming),
    ...people,
    ...friendsNear(aiming).map(({ id }) => [{ ship: id }]),
    ...(healing ? [] : atEnemies(aiming)),
  ];
}

/** The hex on her far side, for what would otherwise catch the actor's own ship too. */
function beyond({ ship }: Aiming, { at }: Ship): ActionTarget[] {
  const hexes = FACINGS.map((facing) => ahead(at, facing));
  return [{ at: bestBy(hexes, (hex) => distance(ship.at, hex)) ?? at }];
}

/** An area is aimed at a ship, and picks its own targets. */
function atAreas(aiming: Aiming): Aims {
  const { battle, ship, action } = aiming;
  const { covers, reach, damage } = action;
  const isHostile = targetKindOf(action) === "enemy" || !!damage;
  const enemies = enemiesNear(aiming);
  const isBoarded = foesOn(aiming, ship).length > 0;
  if (isHostile && enemies.length === 0 && !isBoarded) return [];
  if (reach === 0 && covers?.shape === "sphere") return [[{ ship: ship.id }]];
  const own = isHostile ? (isBoarded ? [ship] : []) : [ship, ...friendsNear(aiming)];
  const isWide = covers?.shape === "sphere" && covers.feet >= battle.rules.feetPerHex;
  return [
    ...[...new Set([...enemies, ...own])].map(({ id }) => [{ ship: id }]),
    ...(isWide ? enemies.map((enemy) => beyond(aiming, enemy)) : []),
  ];
}

function atHexes(aiming: Aiming): Aims {
  const { ship, action } = aiming;
  const enemies = enemiesNear(aiming);
  return [
    ...[...enemies, ship, ...friendsNear(aiming)].map(({ at }) => [{ at }]),
    ...(action.zone?.radius ? enemies.map((enemy) => beyond(aiming, enemy)) : []),
  ];
}

const AIMS: Record<TargetKind, (aiming: Aiming) => Aims> = {
  self: atHerself,
  actor: () => [[]],
  shipmate: (aiming) => atMembers(aiming, shipmates(aiming)),
  enemy: atEnemies,
  any: atAnyone,
  hex: atHexes,
};

export function aimsOf(battle: Battle, ship: Ship, { id, action, by }: OpenAction): Aims {
  const taker = by === undefined ? undefined : findCharacter(ship, by);
  const aiming = { battle, ship, id, action, by, side: taker ? sideOf(battle, ship, taker) : ship.side };
  return action.covers ? atAreas(aiming) : AIMS[targetKindOf(action)](aiming);
}

export function usesOf(situation: Situation, open: OpenAction, deck = situation.ship): CommandOf<"act">[] {
  const { id, action, by } = open;
  const ship = deck.id;
  const aimed = aimsOf(situation.battle, deck, open).map((targets): CommandOf<"act"> =>
    by ? { type: "act", ship, action: id, by, targets } : { type: "act", ship, action: id, targets },
  );
  if (!action.patch) return aimed;
  return ailmentsOf(situation).flatMap((trait) =>
    aimed.map((command) => extended(command, patchOf(situation, trait))),
  );
}
