import { expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { battleFrom, migrate, type BattleInput } from "../../src/formats";
import type { Migration } from "../../src/formats/migrations/migration";
import { patched } from "../../src/formats/steps";
import { gameOf } from "../../src/table";
import { atStep } from "../../src/table/game/game";
import { battle, hawk, marrow, TO_ACTION } from "../support/battles";

/** Moves a field that the patches speak of. */
const renaming: Migration = {
  version: 5,
  state: ({ ships, ...state }: { ships: { hull: number }[] }) => ({
    ...state,
    ships: ships.map(({ hull, ...ship }) => ({ ...ship, timbers: hull })),
  }),
  event: (event: { type: string }) => ({ ...event, type: event.type.toUpperCase() }),
  command: (command, events) => ({ ...command, told: events?.length }),
  campaign: ({ purse }: { purse: number }) => ({ silver: 10 * purse }),
};

const doubling: Migration = {
  version: 6,
  state: (state: { ships: { timbers: number }[] }) => ({
    ...state,
    ships: state.ships.map((ship) => ({ ...ship, timbers: 2 * ship.timbers })),
  }),
};

const hit = (amount: number) => ({ type: "damage", ship: "marrow", amount });
const played = battleFrom(battle([hawk(), marrow()], [...TO_ACTION, hit(5), hit(20)]) as BattleInput, STOCK);
const { record } = atStep(gameOf(played), 4);

const stored = {
  battle: {
    scenario: record.scenario,
    commands: played.steps.map(({ command }) => command),
    history: { state: record.state, cursor: 4, steps: played.steps },
  },
};

const timbersIn = (state: object) => (state as { ships: { timbers: number }[] }).ships[1]?.timbers;

it("takes every state of a history through each version in turn, undone steps too", () => {
  const before = structuredClone(stored);
  const { history, commands } = migrate(4, stored, [renaming, doubling]).battle;
  const [done, undone] = history.steps.slice(3);
  const states = [patched(history.state, done.undo), history.state, patched(history.state, undone.redo)];
  expect(states.map(timbersIn)).toEqual([250, 240, 200]);
  expect(done.events[0]).toMatchObject({ type: "DAMAGED" });
  expect(commands[3]).toMatchObject({ amount: 5, told: done.events.length });
  expect(stored).toEqual(before);
});

it("leaves alone what is of that version already", () => {
  expect(migrate(6, stored, [renaming, doubling])).toBe(stored);
});

it("takes a campaign's log along, as far back as it fits", () => {
  const to = (value: number) => ({ patch: [{ op: "replace" as const, path: "/purse", value }] });
  const stray = { patch: [{ op: "remove" as const, path: "/ships/3" }] };
  const old = { state: { purse: 3 }, log: [stray, to(1), to(2)], undone: [to(4)] };
  const now = (value: number) => ({ patch: [{ op: "replace", path: "/silver", value }] });
  expect(migrate(4, { campaign: old }, [renaming]).campaign).toEqual({
    state: { silver: 30 },
    log: [stray, now(10), now(20)],
    undone: [now(40)],
  });
});
