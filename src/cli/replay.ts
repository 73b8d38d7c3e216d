import { maxHull, outcomeOf, type Battle } from "../engine";
import { summaryOf } from "../formats";
import { logText, narrate } from "../table/log";
import { load } from "./load";
import { fail, print, printJson } from "./terminal";

export async function replay(file: string, { json }: { json?: boolean }): Promise<void> {
  const contents = await load(file, "replay");
  if (!contents) return;
  if (contents.kind === "design") {
    fail(`${file}: This is a ship's design, and only a battle can be replayed.`);
    return;
  }
  const { record } = contents;
  if (json) printJson(summaryOf(record.state));
  else
    print(
      [record.name, logText(narrate(record)).trimEnd(), standing(record.state)].filter(Boolean).join("\n\n"),
    );
}

function standing(battle: Battle): string {
  const ships = battle.ships.map(
    (ship) => `  ${ship.name} (${ship.side}): ${ship.status}, ${ship.hull} of ${maxHull(ship)} hit points`,
  );
  return [headline(battle), ...ships].join("\n");
}

function headline(battle: Battle): string {
  const outcome = outcomeOf(battle);
  if (outcome) return outcome.winner === null ? "Nobody won." : `Won by ${outcome.winner}.`;
  return battle.round === 0 ? "Not yet begun." : `Undecided in round ${battle.round}.`;
}
