// An encounter is a battle that has not begun, kept to be fought later.
import { count } from "../common/words";
import { battleForm } from "./forms";
import { reject } from "../engine/schema/problems";
import type { BattleRecord } from "./record";
import { BATTLE_FORMAT, battleIn } from "./schema/battle";
import { parse } from "../engine/schema/parse";
import { playCommands } from "./steps";
import type { Stock } from "../engine/schema/stock";

export const ENCOUNTER_FORMAT = "weathergage/encounter@1";

/** Throws `BadInput`. */
export function encounterFrom(file: Record<string, unknown>, stock: Stock): BattleRecord {
  const played = ["commands", "saved"].find((field) => field in file);
  if (played)
    reject([played], `An encounter has not begun. For a battle, use the format "${BATTLE_FORMAT}".`);
  const { commands, saved, ...setUp } = parse(battleIn(stock), { ...file, format: BATTLE_FORMAT });
  return { ...setUp, ...playCommands(setUp.scenario, commands), unfinished: null };
}

export function encounterForm(record: BattleRecord): Record<string, unknown> {
  const { commands, ...setUp } = battleForm(record);
  return { ...setUp, format: ENCOUNTER_FORMAT };
}

export function describedEncounter({ scenario: { ships, objectives = [] } }: BattleRecord): string {
  const aims = objectives.length > 0 ? ` and ${count(objectives.length, "objective")}` : "";
  return `an encounter with ${count(ships.length, "ship")}${aims}`;
}
