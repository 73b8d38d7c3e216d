// What an improvisation does to one target, once it is known to take effect.
import { heal } from "../damage/damage";
import { scaledFor } from "../damage/scale";
import { isPeople, type Victim } from "../damage/victim";
import { impose } from "../gm/modifiers";
import { intensityOf, setFire } from "../hazards/fire";
import { changeFloodStage, stopLeaks } from "../hazards/flooding";
import type { Play } from "../play";
import { sectionOf, type Section } from "../ships/sections";
import type { Member, Ship } from "../ships/ship";
import type { Deed } from "./deed";
import { ratioOfDeed } from "./rolls";
import { shove } from "./shove";

const memberOf = ({ character, group }: Victim): Member | undefined =>
  character ? `character:${character.id}` : group && `group:${group.number}`;

/** Aimed at the ship herself, it reaches every fire aboard. */
function firesReached(ship: Ship, victims: Victim[]): Section[] {
  const parts = victims.filter((victim) => victim.ship === ship && !isPeople(victim)).map(({ part }) => part);
  return ship.fires
    .map(({ section }) => section)
    .filter((section) => parts.some((part) => !part || sectionOf(part) === section));
}

/** These happen once to a ship, however much of her is marked. */
function affectShip(play: Play, ship: Ship, { action, actor, victims }: Deed): void {
  const { name, douse = 0, plug = 0, drain = 0, modifier } = action;
  for (const section of firesReached(ship, victims))
    setFire(play, ship, section, intensityOf(ship, section) - douse, "fought");
  stopLeaks(play, ship, plug);
  changeFloodStage(play, ship, -drain);
  shove(play, ship, action, actor?.ship);
  if (modifier) impose(play, ship, { ...modifier, name });
}

export function affect(play: Play, victim: Victim, deed: Deed, mended: number): void {
  const { name, healing, revive, modifier } = deed.action;
  const { ship } = victim;
  const ratio = ratioOfDeed(play.battle, deed.actor, victim);
  if (healing) heal(play, victim, scaledFor(victim, mended, { scale: healing.scale, ratio }), revive);
  else if (revive && victim.character?.life === "dead") heal(play, victim, 0, revive);
  if (isPeople(victim)) {
    if (modifier) impose(play, ship, { ...modifier, name }, memberOf(victim));
  } else if (victim === deed.victims.findLast((other) => other.ship === ship && !isPeople(other)))
    affectShip(play, ship, deed);
}
