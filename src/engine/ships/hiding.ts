import { tell, type Play } from "../play";
import { isOutOfSight } from "../sight/sight";
import { comeIntoSight } from "../sight/unseen";
import { isHiding, type Ship } from "./ship";
import { isSubmersible } from "./vessels";

/** She gives herself away, whatever the weather. It may hide her again as the command ends. */
export function reveal(play: Play, ship: Ship): void {
  if (isSubmersible(ship)) ship.seenIn = play.battle.round;
  if (ship.unseen) comeIntoSight(play, ship);
  if (!ship.hidden) return;
  ship.hidden = false;
  ship.lastSeen = undefined;
  tell(play, ship, { type: "hiddenChanged", hidden: false });
}

/** She is then seen only if the weather allows. */
export function stopHiding(play: Play, ship: Ship): void {
  if (!ship.hidden || !isOutOfSight(play.battle, ship)) {
    reveal(play, ship);
    return;
  }
  if (isSubmersible(ship)) ship.seenIn = play.battle.round;
  if (isHiding(ship)) tell(play, ship, { type: "hiddenChanged", hidden: false });
  ship.unseen = true;
}

export function startHiding(ship: Ship): void {
  ship.hidden = true;
  ship.unseen = undefined;
}
