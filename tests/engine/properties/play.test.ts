import { describe, expect, it } from "vitest";
import {
  ahead,
  apply,
  applyNext,
  isOrder,
  movesOf,
  preview,
  shipNamed,
  STATUSES,
  type Battle,
  type Command,
  type RollAnswer,
} from "../../../src/engine";
import { realDice } from "../../support/duel";
import { ship } from "../../support/fleet";
import { playedIn, randomGames, wayOn } from "../../support/random/games";
import { brokenInvariants, isPlainData } from "../../support/random/invariants";
import { played, rollsAsked } from "../../support/results";

const games = randomGames(1, 50);
const tries = games.flatMap((game) => game.tries);
const plays = playedIn(games);
const withDice = plays.filter(({ result }) => result.command.rolls);

/** Comparing as text is many times quicker, and a mismatch is still shown field by field. */
function expectSame(actual: unknown, expected: unknown, command: Command): void {
  if (JSON.stringify(actual) !== JSON.stringify(expected))
    expect(actual, JSON.stringify(command)).toEqual(expected);
}

describe("random play", () => {
  it("plays every command that it tries, and brings ships to every end", () => {
    const typesOf = (some: { command: Command }[]) => new Set(some.map(({ command }) => command.type));
    expect(typesOf(plays)).toEqual(typesOf(tries));
    expect(new Set(plays.flatMap(({ result }) => result.battle.ships.map(({ status }) => status)))).toEqual(
      new Set(STATUSES),
    );
  });

  it("breaks no invariant", () => {
    for (const { command, result } of plays) expectSame(brokenInvariants(result.battle), [], command);
  });

  it("tells events and writes commands that are plain JSON", () => {
    expect(plays.filter(({ result }) => !isPlainData([result.events, result.command]))).toEqual([]);
  });

  it("never sticks: the turn can always be ended, or the next round begun", () => {
    for (const {
      result: { battle },
    } of plays) {
      const next = played(apply(battle, wayOn(battle))).battle;
      expect(next.round > battle.round || next.turns.length < battle.turns.length).toBe(true);
    }
  });

  it("is previewed as possible exactly when it is played, and else refused in the same words", () => {
    for (const { before, command, result } of tries) {
      const shown = preview(before, command);
      expectSame(
        shown.status === "possible" ? "played" : shown,
        result.status === "played" ? "played" : result,
        command,
      );
    }
  });

  it("replays from its saved commands to the same states and events", () => {
    for (const game of games) {
      let battle = game.opening;
      for (const { result } of playedIn([game])) {
        const again = played(apply(battle, JSON.parse(JSON.stringify(result.command)) as Command));
        expectSame(again, result, result.command);
        battle = again.battle;
      }
    }
  });

  it("goes the same way when every roll is asked for and left to the app", () => {
    for (const { before, command, result } of withDice) {
      const answers: RollAnswer[] = [];
      const ask = () =>
        apply(before, command, realDice(answers, { choose: ({ options }) => options[0]?.id }));
      let step = ask();
      for (; step.status === "asking"; step = ask()) {
        expectSame(step.events, result.events.slice(0, step.events.length), command);
        answers.push(...rollsAsked(step).map(({ key }) => ({ key, values: null })));
      }
      expectSame({ ...step, asked: [] }, result, command);
    }
  });

  it("can be rerolled wherever it rolled", () => {
    for (const { before, result } of withDice) {
      const again = played(applyNext(result.battle, { before, command: result.command }, { type: "reroll" }));
      expectSame(brokenInvariants(again.battle), [], result.command);
    }
  });
});

describe("an idle hidden enemy", () => {
  /** She lies in the next hex ahead of the ship that is given the order, under an id that orders often name. */
  function haunted(battle: Battle, id: string): Battle | undefined {
    const near = battle.ships.find((other) => other.id === id);
    if (!near) return undefined;
    const setup = ship("tern", { side: "black", hidden: true, at: ahead(near.at, near.facing) });
    const result = apply(battle, { type: "addShip", setup });
    return result.status === "played" ? result.battle : undefined;
  }

  it("changes nothing in a side's previews, refusals or moves", () => {
    let compared = 0;
    for (const { before, command } of tries) {
      const other = isOrder(command) ? haunted(before, command.ship) : undefined;
      if (!other) continue;
      compared += 1;
      expectSame(preview(other, command), preview(before, command), command);
      if (command.type !== "sail") continue;
      const moves = (battle: Battle) => movesOf(battle, shipNamed(battle, command.ship), command.maneuver);
      expectSame(moves(other), moves(before), command);
    }
    expect(compared).toBeGreaterThan(1000);
  });
});
