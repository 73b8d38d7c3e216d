// The effects that change the sea and the wind, and their ending.
import { hexesWithin, type Hex } from "../geometry/hex";
import type { Zone } from "../geometry/terrain";
import { setWind } from "../gm/world";
import { LIMITS } from "../limits";
import { lastOfRounds } from "../modifiers/active";
import { compiled } from "../packs/compiled";
import { announce, type Play } from "../play";
import { reveal } from "../ships/hiding";
import { extended } from "../oneShape";
import type { Cause, Happening, Subject } from "./effects";
import type { Effects } from "./spec";

export function affectSea(
  play: Play,
  { zone, wind }: Happening,
  { at, spell }: Cause,
  struck: readonly Subject[],
): void {
  if (zone && at) makeZone(play, zone, at, spell);
  if (zone && !at)
    for (const ship of new Set(struck.map((subject) => subject.ship))) {
      // Everyone can see a zone, and so where she lies.
      reveal(play, ship);
      makeZone(play, zone, ship.at, spell);
    }
  if (wind && (at ?? struck.length > 0)) shiftWind(play, wind, spell);
}

/** When there are too many, the oldest that would end anyway makes way. With none such, it isn't made. */
function makeZone(
  play: Play,
  { id, radius, rounds, toward }: NonNullable<Effects["zone"]>,
  at: Hex,
  spell?: string,
): void {
  const { battle } = play;
  const kind = compiled(battle.rules).zones.find(id);
  const { zones = [] } = battle.terrain;
  const oldest = zones.length < LIMITS.zones ? undefined : zones.find(({ until }) => until !== undefined);
  if (!kind || (zones.length >= LIMITS.zones && !oldest)) return;
  const zone: Zone = { kind: kind.id, hexes: hexesWithin(at, radius) };
  if (spell) zone.spell = spell;
  if (toward) zone.toward = toward;
  if (rounds) zone.until = lastOfRounds(battle, rounds);
  battle.terrain = extended(battle.terrain, { zones: [...zones.filter((other) => other !== oldest), zone] });
  announce(play, { type: "zoneChanged", name: kind.name, on: true });
}

/** In rounds, for a spell's shift that has no length of its own. */
const LONGEST = 1000;

/** A shift upon a shift goes back to the wind that blew before either. */
function shiftWind(play: Play, { rounds, ...change }: NonNullable<Effects["wind"]>, spell?: string): void {
  const { battle } = play;
  const { from, strength } = battle.wind.reverts ?? battle.wind;
  setWind(battle, { type: "setWind", ...change }).perform(play);
  if (rounds ?? spell)
    battle.wind.reverts = {
      from,
      strength,
      after: lastOfRounds(battle, rounds ?? LONGEST),
      ...(spell && { spell }),
    };
}

/** As a round ends. */
export const restoreSea = (play: Play): void =>
  endChanges(play, ({ until = Infinity }) => until <= play.battle.round);

export const endSeaSpell = (play: Play, key: string): void => endChanges(play, ({ spell }) => spell === key);

function endChanges(play: Play, isOver: (change: Pick<Zone, "until" | "spell">) => boolean): void {
  const { battle } = play;
  const { reverts } = battle.wind;
  if (reverts && isOver({ until: reverts.after, spell: reverts.spell }))
    setWind(battle, { type: "setWind", from: reverts.from, strength: reverts.strength }).perform(play);
  const ended = battle.terrain.zones?.filter(isOver);
  if (ended?.length) removeZones(play, ended);
}

export function removeZones(play: Play, ended: readonly Zone[]): void {
  const { battle } = play;
  battle.terrain = {
    ...battle.terrain,
    zones: battle.terrain.zones?.filter((zone) => !ended.includes(zone)),
  };
  for (const kind of new Set(ended.map((zone) => zone.kind)))
    announce(play, {
      type: "zoneChanged",
      name: compiled(battle.rules).zones.find(kind)?.name ?? kind,
      on: false,
    });
}
