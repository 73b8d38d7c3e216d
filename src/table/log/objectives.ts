import type { Objective, Outcome } from "../../engine";
import { count, upperFirst } from "./words";

type NameOf = (ship: string) => string;

/** As an order to the side, such as "Take Magpie". */
export function objectiveText(objective: Objective, nameOf: NameOf): string {
  if (objective.type === "take") return `Take ${nameOf(objective.ship)}`;
  const ship = objective.ship === undefined ? undefined : nameOf(objective.ship);
  if (objective.type === "reach") return ship ? `Bring ${ship} to the marked area` : "Reach the marked area";
  const rounds = count(objective.rounds, "round");
  return ship ? `Keep ${ship} in the fight for ${rounds}` : `Survive ${rounds}`;
}

/** Why a battle was decided, if an objective did it. */
export function reasonFor({ winner, objective }: Outcome, nameOf: NameOf): string | null {
  if (!objective) return null;
  const ship = objective.ship === undefined ? undefined : nameOf(objective.ship);
  const texts = {
    reach: [`${ship ?? "A ship"} reached the marked area`, `${ship} can no longer reach the marked area`],
    survive: [`${ship ?? objective.side} survived`, `${ship} did not survive`],
    take: [`${ship} was taken`, `${ship} can no longer be taken`],
  } as const;
  return upperFirst(texts[objective.type][objective.side === winner ? 0 : 1]);
}
