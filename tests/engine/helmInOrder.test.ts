import { describe, expect, it } from "vitest";
import type { Command } from "../../src/engine";
import { inOrder, type ScriptedBattle } from "../support/duel";
import { person } from "../support/fleet";
import { damage, edit, sail, shot } from "../support/orders";

const characters = [person("ada"), person("ben")];

const steered = (helm: string) =>
  inOrder(["ada", "hawk", "shark", "ben"], { hawk: { characters, stations: { helm }, way: 2 } });

describe("in initiative order a ship moves", () => {
  const helm = (by: string): Command => ({ type: "takeStation", ship: "hawk", station: "helm", by });

  /** Where she is once everyone left has ended their turn. */
  function afterTheRound(battle: ScriptedBattle) {
    while (battle.state.phase !== "between") battle.endTurn();
    return battle.ship("hawk").at;
  }

  it("in her helmsman's turn, which goes on afterwards", () => {
    const battle = steered("ben");
    expect(battle.refusal(sail("F"))).toMatch(/in the turn of Ben/);
    expect(battle.turnOf("hawk").allows({ type: "hold", ship: "hawk" })).toBe(false);
    expect(battle.turnOf("ben").play(sail("F")).toCome).toEqual(["ben"]);
    expect(battle.allows(sail("F"))).toBe(false);
  });

  it("before or after her guns fire, if her crew steer her", () => {
    const battle = steered("crew").turnOf("hawk");
    expect(battle.play(shot({ rolls: { attack: [1] } })).allows(sail("F"))).toBe(true);
  });

  it.each([
    ["ada", 1],
    ["crew", 2],
    ["vacant", 2],
  ])("straight on as that turn ends, if given no order (helm: %s)", (holder, turns) => {
    const battle = steered(holder);
    for (let turn = 0; turn < turns; turn++) battle.endTurn();
    expect([battle.ship("hawk").at, afterTheRound(battle)]).toEqual([
      [0, -2],
      [0, -2],
    ]);
  });

  it("only once, though the helm passes to someone whose turn is still to come", () => {
    const battle = steered("ada").play(sail("F")).play(helm("ben")).turnOf("ben");
    expect(battle.refusal(sail("F"))).toMatch(/helm has already acted/);
    expect(afterTheRound(battle)).toEqual([0, -1]);
  });

  it("in the new helmsman's turn, if she has not moved yet", () => {
    expect(steered("ben").play(helm("ada")).play(sail("F")).ship("hawk").at).toEqual([0, -1]);
  });

  it.each<[string, Command]>([
    ["passes to someone whose turn is over", helm("ada")],
    [
      "is left to a crew whose turn is over",
      { type: "takeStation", ship: "hawk", station: "none", by: "ben" },
    ],
    ["loses its helmsman after her crew's turn", damage("hawk", 99, { aim: "character:ben" })],
  ])("straight on as the round ends, if the helm %s", (_, change) => {
    const battle = steered("ben").endTurn().endTurn().play(change);
    expect(afterTheRound(battle)).toEqual([0, -2]);
  });

  it("not at all once she is out of the fight", () => {
    expect(afterTheRound(steered("ben").play(edit("hawk", { status: "struck" })))).toEqual([0, 0]);
  });
});
