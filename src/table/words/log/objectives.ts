import { count, upperFirst } from "../../../common/words";
import type { Objective, Outcome } from "../../../engine";

type NameOf = (ship: string) => string;

/** As an order to the side, such as "Take Magpie". */
export function objectiveText(objective: Objective, nameOf: NameOf): string {
  if (objective.type === "take") return `Take ${nameOf(objective.ship)}`;
  const ship = objective.ship === undefined ? undefined : nameOf(objective.ship);
  if (objective.type === "reach") return ship ? `Bring ${ship} to the marked area` : "Reach the marked area";
  const rounds = count(objective.rounds, "round");
  return ship ? `Keep ${ship} in the fight for ${rounds}` : `Survive ${rounds}`;
}

const RESULTS: Record<Objective["type"], [met: string, lost: string]> = {
  reach: ["reached the marked area", "can no longer reach the marked area"],
  survive: ["survived", "did not survive"],
  take: ["was taken", "can no longer be taken"],
};

/** Why a battle was decided, if an objective did it. */
export function reasonFor({ winner, objective }: Outcome, nameOf: NameOf): string | null {
  if (!objective) return null;
  const who = objective.ship === undefined ? objective.side : nameOf(objective.ship);
  const [met, lost] = RESULTS[objective.type];
  return `${upperFirst(who)} ${objective.side === winner ? met : lost}`;
}
