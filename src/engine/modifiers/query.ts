// The one query for what changes a roll or a figure. The rules that ask it know no modifier by name.
import { gather } from "../../common/lists";
import { upperFirst } from "../../common/words";
import type { Battle } from "../battle";
import { zoneKindsAt, zonesOn, type KnownZone } from "../geometry/zones";
import { perObject, spelled } from "../memo";
import { compiled, type Influences } from "../packs/compiled";
import type { ShotKind } from "../packs/pack";
import { featuresOf, type Features } from "../ships/features";
import type { Member, Ship } from "../ships/ship";
import { bearsOn, MODIFIED, modifiersOf, type Modified, type Modifier, type NamedModifier } from "./modifier";
import { blankOccasion, type Occasion } from "./occasion";
import { wearOf } from "./wear";
import { holdsIn, type Question } from "./when";

const NONE: readonly NamedModifier[] = [];
const PLAIN = blankOccasion();

const isAboard = ({ hand }: Occasion) =>
  !hand || ((hand.character?.place ?? "aboard") === "aboard" && !hand.group?.aboard);

/** What is the whole ship's is for all aboard. But her armour shelters her people only if it names them. */
function isShared(modifier: Modifier, on: Modified, occasion: Occasion): boolean {
  const shelters = (on === "ac" || on === "damageTaken") && occasion.members;
  return shelters ? !!modifier.when?.aim : isAboard(occasion);
}

type Found = readonly NamedModifier[];

interface Query extends Question {
  on: Modified;
  found: NamedModifier[] | undefined;
}

/** A modifier is the whole ship's unless it is held for someone. */
const counts = (modifier: NamedModifier, query: Query, who?: Member) =>
  (who ? !!query.occasion.members?.includes(who) : isShared(modifier, query.on, query.occasion)) &&
  holdsIn(modifier.when, query);

function add(query: Query, modifier: NamedModifier, who?: Member): void {
  if (!counts(modifier, query, who)) return;
  if (query.found) query.found.push(modifier);
  else query.found = [modifier];
}

function addAll(query: Query, modifiers: Found | undefined, who?: Member): void {
  // Even a loop over nothing has a cost, and this is asked a thousand times in a duel.
  if (modifiers?.length) for (const modifier of modifiers) add(query, modifier, who);
}

const bearing = (modifiers: Found, on: Modified) => modifiers.filter((modifier) => bearsOn(modifier.on, on));

const innateUnder = perObject((rules: Battle["rules"]) =>
  perObject((traits: Features["traits"]) => {
    const all = traits
      .flatMap((own) => (typeof own === "string" ? compiled(rules).traits.find(own) : own) ?? [])
      .flatMap(modifiersOf);
    return spelled((on: Modified) => bearing(all, on));
  }),
);

/** A design's or a character's own traits. */
const innate = ({ rules }: Battle, traits: Features["traits"], on: Modified): Found =>
  traits.length === 0 ? NONE : innateUnder(rules)(traits)(on);

/** Some zone on the map bears on it, wherever that lies. */
const isZoned = (battle: Battle, { level }: Ship, on: Modified) =>
  !!battle.terrain.zones && zonedIn(zonesOn(battle, level)).has(on);

const zonedIn = perObject((zones: readonly KnownZone[]) => {
  const modifiers = zones.flatMap(({ kind }) => kind.modifiers);
  return new Set(MODIFIED.filter((on) => modifiers.some((modifier) => bearsOn(modifier.on, on))));
});

/** Those that the rules give the whole ship: by her wear, for every ship, and by the weather, her zones and her shot. */
function addRules(query: Query, { always, ofTraits, byWear, byShot }: Influences): void {
  const { battle, ship, on, occasion } = query;
  const { shot, defending } = occasion;
  const wear = byWear ? wearOf(ship, occasion) : undefined;
  if (wear?.length) for (const id of wear) addAll(query, ofTraits.get(id));
  addAll(query, always);
  if (on === "crewDc") addAll(query, weatherOf(battle));
  if (isZoned(battle, ship, on)) addAll(query, bearing(zonesAbout(battle, ship, occasion), on));
  if (byShot && shot && !defending) addAll(query, ofShot(shot)(on));
}

const ofShot = perObject((shot: ShotKind) => spelled((on: Modified) => bearing(modifiersOf(shot), on)));

/** Every modifier that bears on one of her rolls or figures, in the order in which percentages apply. */
export function modifiersOn(battle: Battle, ship: Ship, on: Modified, occasion = PLAIN): Found {
  const influences = compiled(battle.rules).influences[on];
  const query: Query = { battle, ship, occasion, on, found: undefined };
  const active = (occasion.rig ?? ship).modifiers;
  addRules(query, influences);
  addAll(query, innate(battle, featuresOf(ship.design).traits, on));
  const own = occasion.character?.traits;
  if (own) addAll(query, innate(battle, own, on), occasion.members?.[0]);
  if (ship.traits.length > 0 && influences.ofTraits.size > 0)
    for (const { id, who } of ship.traits) addAll(query, influences.ofTraits.get(id), who);
  if (active.length > 0)
    for (const modifier of active) {
      // Initiative never spends what is waiting for "the next roll".
      const bears = bearsOn(modifier.on, on) && (on !== "initiative" || modifier.until !== "used");
      if (bears) add(query, modifier, modifier.who);
    }
  return query.found ?? NONE;
}

const weatherOf = ({ rules, weather }: Battle): readonly NamedModifier[] =>
  rules.seamanship && weather.modifiers.length > 0
    ? weather.modifiers.map(({ name, value }) => ({ name, on: "crewDc", bonus: value }))
    : NONE;

const zonesAbout = (battle: Battle, ship: Ship, { at = ship.at }: Occasion): readonly NamedModifier[] =>
  at ? gather(zoneKindsAt(battle, { at, level: ship.level }), modifiersOf) : NONE;

/** No figure goes past this, however many percentages are heaped on it. */
const MOST = 1_000_000_000;

export const percentOf = (value: number, percent: number): number =>
  Math.max(-MOST, Math.min(MOST, Math.floor((value * percent) / 100)));

/** Bonuses are added first. Then each percentage applies, rounding down. */
export function adjusted(base: number, modifiers: readonly Modifier[]): number {
  let value = base;
  for (const { bonus } of modifiers) if (bonus) value += bonus;
  for (const { percent } of modifiers) if (percent !== undefined) value = percentOf(value, percent);
  return value;
}

/** Why these modifiers rule a thing out, if they do. `what` completes "… keeps her from". */
export function banIn(modifiers: readonly NamedModifier[], what: string, whom: string): string | undefined {
  for (const { forbid, reason, name } of modifiers)
    if (forbid) return reason ?? `${upperFirst(name)} keeps ${whom} from ${what}.`;
  return undefined;
}

/** False if nothing could bear on it on any occasion, which is quicker to learn than to describe one. */
export function mayBeModified(battle: Battle, ship: Ship, on: Modified): boolean {
  const { always, ofTraits, byWear, byShot } = compiled(battle.rules).influences[on];
  if (always.length > 0 || byWear || byShot || on === "crewDc" || isZoned(battle, ship, on)) return true;
  if (innate(battle, featuresOf(ship.design).traits, on).length > 0) return true;
  if (ship.traits.length > 0 && ship.traits.some(({ id }) => ofTraits.has(id))) return true;
  if (ship.modifiers.length > 0)
    for (const modifier of ship.modifiers) if (bearsOn(modifier.on, on)) return true;
  return false;
}
