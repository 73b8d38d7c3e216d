import { tell, type Play } from "../play";
import type { Ship } from "./ship";

export function reveal(play: Play, ship: Ship): void {
  if (!ship.hidden) return;
  ship.hidden = false;
  tell(play, ship, { type: "hiddenChanged", hidden: false });
}
