import { describe, expect, it } from "vitest";
import type { Command } from "../../src/engine";
import { duel, engagement, setUp } from "../support/duel";
import { person, type Fleet } from "../support/fleet";

const orderOf = (fleet: Fleet, initiative: number[]) =>
  setUp(fleet)
    .play({ type: "startRound", rolls: { initiative } })
    .state.order.map(({ ship }) => ship);

const helmedBy = (scores: Parameters<typeof person>[1]) => ({
  characters: [person("ada", scores)],
  stations: { helm: "ada" },
});

describe("initiative", () => {
  it("is each helmsman's Sailing check, and the lowest moves first", () => {
    const battle = setUp({ hawk: helmedBy({ wis: 16, proficient: ["sailing"] }) });
    battle.play({ type: "startRound", rolls: { initiative: [9, 10] } });
    expect(battle.state.order).toEqual([
      { ship: "shark", initiative: 13 },
      { ship: "hawk", initiative: 14 },
    ]);
    expect(battle.turn).toBe("shark helm");
  });

  it("is rolled again each round", () => {
    const battle = duel().finishRound();
    battle.play({ type: "startRound", rolls: { initiative: [15, 2] } });
    expect([battle.state.round, battle.turn]).toEqual([2, "shark helm"]);
  });

  it("is 1, with no roll, for a vacant helm", () => {
    const battle = setUp({ shark: { stations: { helm: "vacant" } } });
    battle.play({ type: "startRound", rolls: { initiative: [1] } });
    expect(battle.state.order[0]).toEqual({ ship: "shark", initiative: 1 });
  });

  it.each<[string, Fleet, number[], string[]]>([
    ["the lower reroll", {}, [10, 10, 12, 5], ["shark", "hawk"]],
    ["the lower crew rating", { shark: { rating: "green" } }, [10, 11, 10, 11], ["shark", "hawk"]],
    ["the lower Dexterity", { hawk: helmedBy({ wis: 16, dex: 18 }) }, [10, 10, 7, 7], ["shark", "hawk"]],
    ["the lower Dexterity", { shark: helmedBy({ wis: 16, dex: 14 }) }, [10, 10, 7, 7], ["shark", "hawk"]],
    ["the order of the scenario", {}, [10, 10, 7, 7], ["hawk", "shark"]],
  ])("settles a tie by %s", (_, fleet, rolls, order) => {
    expect(orderOf(fleet, rolls)).toEqual(order);
  });

  it("rerolls only the tied ships, and orders only them by it", () => {
    const fleet: Fleet = { gull: { at: [9, 9] }, tern: { at: [-9, 9] } };
    expect(orderOf(fleet, [10, 9, 10, 11, 20, 1])).toEqual(["shark", "gull", "hawk", "tern"]);
  });

  it("is not rolled by a ship that is out of the fight", () => {
    expect(orderOf({ gull: { at: [9, 9], state: { hull: 0 } } }, [3, 2])).toEqual(["shark", "hawk"]);
  });
});

describe("a round", () => {
  const fire: Command = { type: "fire", ship: "hawk", battery: "starboard", target: "shark" };

  it("moves every ship, lets them act in the same order, and ends with the last turn", () => {
    const battle = setUp().startRound(["shark", "hawk"]);
    const turns = (["hold", "endTurn"] as const).flatMap((type) =>
      ["shark", "hawk"].map((ship) => battle.play({ type, ship }).turn),
    );
    expect(turns).toEqual(["hawk helm", "shark action", "hawk action", undefined]);
    expect(battle.state).toMatchObject({ round: 1, phase: "between" });
    expect(battle.told("roundEnded")).toEqual([{ type: "roundEnded", round: 1 }]);
  });

  it("keeps each command to its own phase and its own ship's turn", () => {
    expect(setUp().refusal({ type: "hold", ship: "hawk" })).toMatch(/not started/);
    expect(duel().refusal(fire)).toMatch(/action phase/);
    expect(duel().refusal({ type: "hold", ship: "shark" })).toMatch(/not Shark's turn/);
    expect(engagement().refusal({ type: "sail", ship: "hawk", path: "F" })).toMatch(/helm phase/);
    expect(engagement().refusal({ type: "speech", ship: "shark" })).toMatch(/not Shark's turn/);
  });

  it("can't be started while another is going on", () => {
    expect(duel().refusal({ type: "startRound" })).toMatch(/not over/);
  });

  it("lets every station act in one action turn", () => {
    const battle = engagement({ hawk: { state: { hull: 50 } } });
    for (const type of ["speech", "improveTrim", "repair"] as const)
      battle.play({ type, ship: "hawk", rolls: { check: [1] } });
    expect(battle.play({ ...fire, rolls: { attack: [1, 1, 1] } }).turn).toBe("hawk action");
  });

  it("passes over a ship that is disabled before her turn", () => {
    const battle = duel({ gull: { at: [9, 9] } }).play({ type: "damage", ship: "shark", amount: 100 });
    expect(battle.play({ type: "hold", ship: "hawk" }).turn).toBe("gull helm");
  });

  it("ends at once when no ship can take a turn", () => {
    const battle = setUp({ hawk: { state: { hull: 0 } }, shark: { state: { hull: 0 } } });
    expect(battle.play({ type: "startRound" }).state).toMatchObject({ round: 1, phase: "between" });
  });
});
