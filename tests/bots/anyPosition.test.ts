import fc from "fast-check";
import { expect, it } from "vitest";
import { duel } from "../../scripts/bench/pairings";
import { commanderFor, suggest } from "../../src/bots";
import { beginBattle, copyOfBattle, outcomeOf } from "../../src/engine";
import { LAB_LIMITS } from "../../src/lab";
import { playOut as playInPlace } from "../../src/lab/play";
import { playOut } from "../support/bots";
import { ruleChanges } from "../support/random/rules";
import { openings } from "../support/random/scenarios";

const ROUNDS = 4;

it("from any beginning, under any rules, every suggestion is legal and every round ends", () => {
  for (const start of fc.sample(openings(ruleChanges), { seed: 1, numRuns: 25 })) {
    const end = playOut(start, undefined, ROUNDS);
    expect(outcomeOf(end) !== null || end.round === ROUNDS).toBe(true);
  }
});

it("the lab's commander gives only legal commands too, though it checks few of them", () => {
  for (const start of fc.sample(openings(ruleChanges), { seed: 2, numRuns: 60 })) {
    const battle = copyOfBattle(start);
    playInPlace(
      battle,
      commanderFor(() => undefined),
      { event: () => undefined },
    );
    expect(outcomeOf(battle) !== null || battle.round === start.round + LAB_LIMITS.rounds).toBe(true);
  }
});

it("the lab's commander opens each turn with the command that is suggested", () => {
  const battle = beginBattle(duel("frigate", "galley", 3));
  const commander = commanderFor(() => undefined);
  const opened = new Set<object>();
  playInPlace(
    battle,
    (_, ship) => {
      const command = commander(battle, ship);
      if (!opened.has(battle.turns[0])) expect(command).toEqual(suggest(battle, ship.id)?.command);
      opened.add(battle.turns[0]);
      return command;
    },
    { event: () => undefined },
  );
  expect(opened.size).toBeGreaterThan(8);
});
