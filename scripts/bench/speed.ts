// Everything but the workers is timed by this process's CPU clock, which other programs disturb least.
import { execFileSync } from "node:child_process";
import { availableParallelism } from "node:os";
import { actingShip, apply, type Battle, type Command } from "../../src/engine";
import { playBatch, playRun } from "../../src/lab";
import { openingOfRun } from "../../src/lab/opening";
import { nextCommand } from "../../src/lab/play";
import { meeting, mirror, SEED } from "./measure";
import { play, playOut, veteran } from "./play";

const DUEL = mirror("frigate");
const PASSES = 5;

function microseconds(times: number, work: (time: number) => unknown): number {
  const start = process.cpuUsage();
  for (let time = 0; time < times; time++) work(time);
  const { user, system } = process.cpuUsage(start);
  return (user + system) / times;
}

/** Every command of a few duels, with the battle that it was given in. */
function positions(): [Battle, Command][] {
  const given: [Battle, Command][] = [];
  for (let run = 1; run <= 10; run++)
    playOut(openingOfRun(DUEL, SEED, run), (battle, ship) => {
      const command = veteran(battle, ship);
      given.push([battle, command]);
      return command;
    });
  return given;
}

function playRound(start: Battle): Battle {
  let battle = play(start, { type: "startRound" });
  while (actingShip(battle)) battle = play(battle, nextCommand(battle, veteran));
  return battle;
}

/** The four take turns, so that each meets the same load, and the best pass of each counts. */
export function speedTable(runs: number, yardstickFor: (ships: object[]) => () => void) {
  const ships = openingOfRun(DUEL, SEED, 1).ships.map(({ design, ...ship }) => ({
    ...ship,
    crew: design.crew,
    abilities: design.abilities,
  }));
  const move = yardstickFor(structuredClone(ships));
  const commands = positions();
  const fleet = Array.from({ length: 20 }, () => "frigate");
  const engaged = playRound(openingOfRun(meeting(fleet, fleet), SEED, 1));
  const timers = {
    [`boardgame.io move, ${JSON.stringify(ships).length} bytes`]: () => microseconds(3000, move),
    "veteran frigate duel": () => microseconds(runs, (run) => playRun(DUEL, SEED, run + 1)),
    "apply, with events": () =>
      microseconds(10, () => commands.map(([battle, command]) => apply(battle, command).status)) /
      commands.length,
    "bot round, 40 frigates": () => microseconds(3, () => playRound(engaged)),
  };
  const passes = Array.from({ length: PASSES }, () => Object.values(timers).map((timer) => timer()));
  const best = (index: number) => Math.min(...passes.map((pass) => pass[index] ?? Infinity));
  return Object.fromEntries(
    Object.keys(timers).map((name, index) => [
      name,
      { µs: Math.round(best(index)), moves: Number((best(index) / best(0)).toFixed(2)) },
    ]),
  );
}

const BATCH = 50;

/** The live heap after a tenth of the runs, half of them and all. */
export function memoryTable(runs: number, collectGarbage: () => void) {
  let played = 0;
  return [0.1, 0.5, 1].map((share) => {
    for (; played < share * runs; played += BATCH)
      playBatch({ matchup: structuredClone(DUEL), seed: SEED, first: played + 1, runs: BATCH });
    collectGarbage();
    return { runs: played, "heap, MB": Number((process.memoryUsage().heapUsed / 2 ** 20).toFixed(1)) };
  });
}

/** The built command by the wall clock, from its start, so with each worker's warming up. */
export const workersTable = (runs: number) =>
  Array.from({ length: availableParallelism() }, (_, index) => {
    const options = ["--runs", String(runs), "--workers", String(index + 1)];
    const start = performance.now();
    execFileSync(process.execPath, ["bin/weathergage.js", "matchup", "frigate", "frigate", ...options]);
    return { workers: index + 1, "duels a second": Math.round((1000 * runs) / (performance.now() - start)) };
  });
