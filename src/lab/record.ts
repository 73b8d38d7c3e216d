import type { Command } from "../engine";
import { LENGTHS, playCommands, type BattleRecord } from "../formats";
import type { Matchup } from "./matchup";
import { scenarioOfRun } from "./opening";
import { playRun } from "./run";

/** Run K as a battle to keep: played once by the bots, and again from its commands for the history. */
export function recordOfRun(matchup: Matchup, seed: number, run: number): BattleRecord {
  const commands: Command[] = [];
  playRun(matchup, seed, run, (command, cup) => commands.push({ ...command, ...cup.finish() }));
  const scenario = scenarioOfRun(matchup, seed, run);
  const suffix = ` (run ${run})`;
  return {
    name: matchup.name.slice(0, LENGTHS.name - suffix.length) + suffix,
    briefing: "",
    notes: `Run ${run} of seed ${seed} in the lab.`,
    scenario,
    seating: { ...matchup.seating, sharedScreen: false, playOn: false },
    pictures: { backdrop: null, tokens: [] },
    ...playCommands(scenario, commands),
    unfinished: null,
  };
}
