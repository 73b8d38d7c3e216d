// Work for hands that have nothing more pressing.
import { gather } from "../../common/lists";
import { areAlongside, distance, groupsAtHome, isRaining } from "../../engine";
import type { Situation } from "../situation";
import { canFireUnderWater } from "../strength";
import { isDeckSwept, when, type Need } from "./duty";

/** As shares of the stakes. */
const GAINS = { searching: 0.5, justInCase: 0.03, cover: 0.05, boat: 0.1 };

/** She can't know that anyone is hidden, so she looks where someone could be: by the land, in the rain, or under water if she is armed for that. */
function lookout({ battle, ship, enemies, stance, stakes, measureOf }: Situation): Need[] {
  const task = { task: "lookout" } as const;
  // One look a round is enough, so it is ordered with the first of her work or not at all.
  if (stance !== "fight" || ship.groups.some(({ acted }) => acted)) return [];
  if (enemies.length === 0)
    return [{ task, gain: stakes * GAINS.searching, doing: "looks out for the enemy" }];
  const { lookoutRange } = battle.rules.tables.crew;
  const hasCover =
    isRaining(battle) ||
    canFireUnderWater(ship) ||
    battle.terrain.land.some((hex) => distance(ship.at, hex) <= lookoutRange);
  return when(hasCover && enemies.every(({ at }) => distance(ship.at, at) > measureOf(ship).range), {
    task,
    gain: stakes * GAINS.justInCase,
    doing: "looks out for hidden ships",
  });
}

function cover(situation: Situation): Need[] {
  const { ship, stakes } = situation;
  if (!isDeckSwept(situation)) return [];
  return groupsAtHome(ship)
    .filter(({ place, cover: covered }) => place === "deck" && !covered)
    .map(({ number }) => ({
      task: { task: "takeCover", group: number },
      gain: stakes * GAINS.cover,
      doing: "takes cover on deck",
    }));
}

const boats = ({ battle, ship, stakes }: Situation): Need[] =>
  battle.ships
    .filter((boat) => boat.boatOf === ship.id && areAlongside(ship, boat))
    .map((boat) => ({
      task: { task: "recoverBoat", target: boat.id },
      gain: stakes * GAINS.boat,
      doing: "hoists in her boat",
    }));

const WATCHES = [lookout, cover, boats];

export const watch = (situation: Situation): Need[] => gather(WATCHES, (duties) => duties(situation));
