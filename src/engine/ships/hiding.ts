import { tell, type Play } from "../play";
import type { Ship } from "./ship";
import { isSubmersible } from "./vessels";

export function reveal(play: Play, ship: Ship): void {
  if (isSubmersible(ship)) ship.seenIn = play.battle.round;
  if (!ship.hidden) return;
  ship.hidden = false;
  tell(play, ship, { type: "hiddenChanged", hidden: false });
}
