import { count } from "../../common/words";
import { MANEUVER_NAMES, OFFICER_ACTIONS, TASKS, type BattleEvent, type Character } from "../../engine";
import { damageIn, type Chapter } from "./chapters";

interface Attempt {
  deed: string;
  success: boolean;
}

function attemptBy(name: string, event: BattleEvent, { events }: Chapter): Attempt | false {
  const rolled = () => events.some((other) => other.type === "tested" && other.name === name);
  switch (event.type) {
    case "acted":
      return event.name === name && { deed: OFFICER_ACTIONS[event.action].name, success: event.success };
    case "maneuvered":
      return rolled() && { deed: MANEUVER_NAMES[event.maneuver], success: event.success };
    case "worked":
      return !!event.names?.includes(name) && { deed: TASKS[event.task].name, success: event.success };
    case "improvised":
      return (
        event.name === name && {
          deed: event.action,
          success: !events.some((other) => other.type === "fired" && other.result === "miss"),
        }
      );
    case "fired":
      return (
        event.gunner?.name === name &&
        event.how !== "improvised" &&
        !events.some(({ type }) => type === "acted") && { deed: "Shots", success: event.result !== "miss" }
      );
    default:
      return false;
  }
}

const mendedIn = ({ events }: Chapter) =>
  events.reduce(
    (total, event) => total + (event.type === "mended" || event.type === "sectionMended" ? event.amount : 0),
    0,
  );

/** Such as "Moving Speech, 2 of 3". */
export function deedsOf(
  { name }: Character,
  chapters: Chapter[],
  isEnemy: (ship: string) => boolean,
): string[] {
  const attemptsIn = (chapter: Chapter) =>
    chapter.events.flatMap((event) => attemptBy(name, event, chapter) || []);
  const theirs = chapters.filter((chapter) => attemptsIn(chapter).length > 0);
  const attempts = theirs.flatMap(attemptsIn);
  const damage = damageIn(
    theirs.flatMap(({ events }) => events),
    isEnemy,
  );
  const mended = theirs.reduce((total, chapter) => total + mendedIn(chapter), 0);
  const twenties = chapters
    .flatMap(({ events }) => events)
    .filter((event) => event.type === "tested" && event.name === name && event.kept === 20).length;
  return [
    ...[...new Set(attempts.map(({ deed }) => deed))].map((deed) => {
      const tries = attempts.filter((attempt) => attempt.deed === deed);
      return `${deed}, ${tries.filter(({ success }) => success).length} of ${tries.length}`;
    }),
    ...(damage > 0 ? [`${damage} damage to the enemy`] : []),
    ...(mended > 0 ? [`${count(mended, "point")} repaired`] : []),
    ...(twenties > 0 ? [count(twenties, "natural 20")] : []),
  ];
}
