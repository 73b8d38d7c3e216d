import { suggestLegendary, type Captaincy, type Suggestion } from "../../bots";
import type { Battle, Command, LegendaryDeed, Ship } from "../../engine";
import { taskCandidates, tasksInPlay } from "./crew";
import { singleShots } from "./guns";
import { offer, type CandidateCommand, type MenuOffer } from "./offers";
import { TASK_LISTINGS } from "./taskListings";

/** The legendary action that a ship may take before play goes on. */
export interface LegendaryView {
  ship: string;
  left: number;
  offers: MenuOffer[];
  /** Never shown to the other side. */
  suggestion: Suggestion | null;
}

const doing = (ship: Ship, deed: LegendaryDeed): Command => ({ type: "legendary", ship: ship.id, deed });

function tasks(battle: Battle, ship: Ship): CandidateCommand[] {
  return tasksInPlay(battle, ship).flatMap((task) => {
    const groups = TASK_LISTINGS[task].groupMatters ? ship.groups : [undefined];
    return groups.flatMap((group) =>
      taskCandidates(battle, ship, task, group ? { group: group.number } : {}).map(
        ([label, order]): CandidateCommand => [
          group ? `Group ${group.number}: ${label}` : label,
          doing(ship, { type: "task", ...order }),
        ],
      ),
    );
  });
}

export function legendaryOf(battle: Battle, ship: Ship, advised: boolean, bot?: Captaincy): LegendaryView {
  const deed = (name: string, effect: string, candidates: CandidateCommand[], otherwise?: string) =>
    offer(battle, { name, effect, topic: "legendary" }, candidates, otherwise);
  const shots = singleShots(battle, ship, (shot) => doing(ship, { type: "fire", ...shot }));
  const offers = [
    deed("Attack", "One gun, which keeps its shot", shots, "No target is in sight."),
    deed("Move", "One hex ahead", [["Move", doing(ship, { type: "move" })]]),
    ...(ship.groups.length > 0 ? [deed("Crew task", "Takes no group's action", tasks(battle, ship))] : []),
  ];
  return {
    ship: ship.id,
    left: ship.legendaryLeft,
    offers,
    suggestion: advised ? suggestLegendary(battle, ship.id, bot) : null,
  };
}
