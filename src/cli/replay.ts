import { count } from "../common/words";
import { levelName, maxHull, outcomeOf, type Battle, type Ship } from "../engine";
import { describeDocument, summaryOf } from "../formats";
import { logText, narrate } from "../table/words/log";
import { load } from "./load";
import { fail, print, printJson } from "./terminal";

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const contents = await load(file, "replay");
  if (!contents) return;
  if (contents.kind !== "battle") {
    fail(`${file}: This is ${describeDocument(contents)}, and only a battle can be replayed.`);
    return;
  }
  const { record } = contents;
  if (json) printJson(summaryOf(record.state));
  else
    print(
      [record.name, logText(narrate(record)).trimEnd(), standing(record.state)].filter(Boolean).join("\n\n"),
    );
}

const standing = (battle: Battle): string => [headline(battle), ...battle.ships.map(shipLine)].join("\n");

function shipLine(ship: Ship): string {
  const { name, side, status, level, hull, fires, leaks, floodStage } = ship;
  const facts = [
    status,
    level !== 0 && `at ${levelName(level)}`,
    `${hull} of ${maxHull(ship)} hit points`,
    fires.length > 0 && count(fires.length, "fire"),
    leaks.length > 0 && count(leaks.length, "leak"),
    floodStage > 0 && `flood stage ${floodStage}`,
  ];
  return `  ${name} (${side}): ${facts.filter(Boolean).join(", ")}`;
}

function headline(battle: Battle): string {
  const outcome = outcomeOf(battle);
  if (outcome) return outcome.winner === null ? "Nobody won." : `Won by ${outcome.winner}.`;
  return battle.round === 0 ? "Not yet begun." : `Undecided in round ${battle.round}.`;
}
