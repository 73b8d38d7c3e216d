import { findShip, type Battle, type Turn } from "../battle";
import { isActive, type Member, type Ship } from "../ships/ship";
import { findCharacter, helmsmanOf, idIn } from "./hands";
import { postOf } from "./posts";

/** A guest with no post aboard acts in the turn of their own ship. */
function turnOf(battle: Battle, host: Ship, member: Member): Turn {
  if (helmsmanOf(host)?.members.includes(member)) return { ship: host.id, phase: "helm" };
  const character = member.startsWith("character:") ? findCharacter(host, idIn(member)) : undefined;
  const home = character && postOf(host, character) === "none" ? findShip(battle, character.home) : undefined;
  return { ship: home && isActive(home) ? home.id : host.id, phase: "action" };
}

/** An additional action lapses with the turn that it was for. Call as a ship's turn ends. */
export function lapseMotivation(battle: Battle, ending: Ship): void {
  for (const host of battle.ships) {
    host.motivated = host.motivated.filter((member) => {
      const { ship, phase } = turnOf(battle, host, member);
      return ship !== ending.id || phase !== battle.phase;
    });
  }
}
