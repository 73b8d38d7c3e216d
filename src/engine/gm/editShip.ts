import { shipNamed } from "../battle";
import type { ShipChanges } from "../commands";
import {
  founderIfHoled,
  isWreck,
  refloatIfMended,
  requireStatusFits,
  setHull,
  setStatus,
} from "../damage/status";
import { tell, type Play, type Rule } from "../play";
import { refuse, within } from "../refusal";
import { requireBerth } from "../ships/launch";
import { isAfloat, type Ship } from "../ships/ship";
import { maxHull } from "../ships/stats";

export const editShip: Rule<"editShip"> = (battle, { ship: id, changes }) => {
  const ship = shipNamed(battle, id);
  const {
    status = ship.status,
    maxHull: hull = ship.design.hull,
    ac = ship.design.ac,
    speed = ship.design.speed,
  } = changes;
  const design = { ...ship.design, hull, ac, speed };
  const most = maxHull({ design, exhaustion: ship.exhaustion });
  within(["changes"], () => {
    requireStatusFits(ship, status);
    if ((changes.hull ?? 0) > most) refuse(`Her hull can't be more than ${most}.`, ["hull"]);
    // Off the board, nothing else would make her status follow her hull.
    if (!changes.status && !isAfloat(ship) && isWreck(status) !== ((changes.hull ?? ship.hull) === 0))
      refuse(`${ship.name} is off the board: change her status too.`, ["hull"]);
    if (changes.sinksIn !== undefined && status !== "sinking")
      refuse(`${ship.name} is not sinking.`, ["sinksIn"]);
    if (!isWreck(status) && most === 0)
      refuse("Lower her exhaustion first: at 6 she has no hull.", ["status"]);
  });
  if (!isAfloat(ship) && isAfloat({ status })) requireBerth(battle, ship, ship.at);
  return {
    perform(play) {
      const { name = ship.name, side = ship.side, way = ship.way, materials = ship.materials } = changes;
      const { rating = ship.crew.rating, aboard = ship.crew.aboard } = changes;
      Object.assign(ship, { name, side, way, materials, design, crew: { ...ship.crew, rating, aboard } });
      tell(play, ship, { type: "edited", changes });
      editCondition(play, ship, changes);
    },
  };
};

/** Hull and status always agree: a stated status sets the hull to suit, and otherwise the hull decides. */
function editCondition(play: Play, ship: Ship, { status, hull = ship.hull, sinksIn }: ShipChanges): void {
  if (status) {
    setHull(ship, isWreck(status) ? 0 : Math.max(1, hull));
    setStatus(play, ship, status, sinksIn);
  } else {
    setHull(ship, hull);
    founderIfHoled(play, ship);
    refloatIfMended(play, ship);
  }
  if (ship.sinking && sinksIn) ship.sinking.roundsLeft = sinksIn;
}
