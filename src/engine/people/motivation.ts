import { findShip, type Battle, type Turn } from "../battle";
import { isSameTurn, turnFor } from "../rounds/order";
import { isActive, type Member, type Ship } from "../ships/ship";
import { findCharacter, handAt, helmsmanOf, idIn, isStation } from "./hands";
import { postOf } from "./posts";

/** A guest with no post aboard acts in the turn of their own ship. */
function turnOf(battle: Battle, host: Ship, member: Member): Turn {
  const character = isStation(member)
    ? handAt(host, member)?.character
    : member.startsWith("character:")
      ? findCharacter(host, idIn(member))
      : undefined;
  if (helmsmanOf(host)?.members.includes(member)) return turnFor(battle, host, character, "helm");
  const home = character && postOf(host, character) === "none" ? findShip(battle, character.home) : undefined;
  return turnFor(battle, home && isActive(home) ? home : host, character, "action");
}

/** An additional action lapses with the turn that it was for. Call as a turn ends. */
export function lapseMotivation(battle: Battle): void {
  const ending = battle.turns[0];
  for (const host of battle.ships)
    if (host.motivated.length > 0)
      host.motivated = host.motivated.filter(
        (member) => !ending || !isSameTurn(turnOf(battle, host, member), ending),
      );
}
