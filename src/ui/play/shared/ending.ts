import { count } from "../../../common/words";
import type { Report, View } from "../../../table";

export const isOver = ({ report, seating }: View): boolean => report !== null && !seating.playOn;

export const victoryText = ({ winner }: Report): string =>
  winner === null ? "No side holds the sea" : `Victory: ${winner}`;

/** Such as "Kestrel got clear. Decided in 5 rounds." */
export const howItEnded = ({ reason, rounds }: Report): string =>
  `${reason ? `${reason}. ` : ""}Decided in ${count(rounds, "round")}.`;

export const hitsText = ({ hits, attacks }: Report["ships"][number]): string =>
  attacks > 0 ? `${hits} of ${attacks}` : "–";

/** A crew's hit points are not a hull's, so the two are never added up. */
export const damageText = ({ ship, crew }: Report["ships"][number]["dealt"]): string =>
  crew > 0 ? `${ship} + ${crew} crew` : String(ship);

export const rollsText = ({ successes, tests }: Report["characters"][number]): string =>
  tests > 0 ? `Made ${successes} of ${count(tests, "roll")}` : "No rolls";
