import { expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { battleFrom, type BattleInput } from "../../src/formats";
import { connectTo, gameOf, GM, Table } from "../../src/table";
import { battle, hawk, marrow } from "../support/battles";
import { screenOn } from "../support/screens";

it("a screen that fails neither fails a saved command nor keeps it from the others", async () => {
  const reported: unknown[] = [];
  const game = gameOf(battleFrom(battle([hawk(), marrow()]) as BattleInput, STOCK));
  const table = new Table(
    game,
    () => Promise.resolve(),
    (error) => reported.push(error),
  );
  const gm = screenOn(connectTo(table, GM));
  const fault = new Error("No view.");
  connectTo(table, { kind: "display" }).watch((news) => {
    if (news.type === "update" && news.view.round > 0) throw fault;
  });
  await gm.order({ type: "startRound" });
  expect([gm.view().round, reported]).toEqual([1, [fault]]);
});
