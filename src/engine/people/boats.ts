import { shipNamed } from "../battle";
import { disembark, handsLeft } from "../crew/complement";
import { tell, type Rule } from "../play";
import { refuse } from "../refusal";
import type { Ship } from "../ships/ship";
import { requireActionPhase } from "./actions";
import { leavePosts } from "./posts";

const living = (ship: Ship) => ship.characters.filter(({ life }) => life !== "dead");

const notInBoats = (ship: Ship) => living(ship).filter(({ place }) => place !== "boats");

const inBoats = (ship: Ship) => ship.crew.inBoats + living(ship).length - notInBoats(ship).length;

export const roomInBoats = (ship: Ship): number =>
  Math.max(0, ship.design.boats - ship.crew.seatsAway - inBoats(ship));

/** Named characters go first, the wounded and those in the water too. */
export const takeToBoats: Rule<"takeToBoats"> = (battle, command) => {
  const ship = shipNamed(battle, command.ship);
  if (ship.status !== "sinking" && ship.status !== "disabled")
    refuse("Only a disabled or sinking ship is abandoned.");
  if (ship.level !== 0) refuse("Her boats can be launched only on the surface.");
  requireActionPhase(battle);
  const people = notInBoats(ship).length + handsLeft(ship);
  if (people === 0) refuse("Nobody is left aboard.");
  if (roomInBoats(ship) === 0)
    refuse(ship.design.boats === 0 ? "She carries no boats." : "Her boats are full.");
  return {
    perform(play) {
      const saved = Math.min(people, roomInBoats(ship));
      const characters = notInBoats(ship).slice(0, saved);
      for (const character of characters) {
        leavePosts(ship, character, "vacant");
        character.place = "boats";
      }
      disembark(ship, saved - characters.length);
      ship.crew.inBoats += saved - characters.length;
      tell(play, ship, { type: "tookToBoats", saved, left: people - saved });
    },
  };
};

/** If she is still going down when the battle ends, her boats are counted as filled in time. */
export function survivorsOf(ship: Ship): { saved: number; of: number } {
  const of = ship.characters.length + ship.crew.aboard + ship.crew.inBoats + ship.crew.lost;
  const alive = living(ship).length + handsLeft(ship) + ship.crew.inBoats;
  if (ship.status === "sunk") return { saved: inBoats(ship), of };
  return {
    saved: ship.status === "sinking" ? Math.min(alive, inBoats(ship) + roomInBoats(ship)) : alive,
    of,
  };
}
