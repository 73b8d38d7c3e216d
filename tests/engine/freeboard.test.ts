import { describe, expect, it } from "vitest";
import { outcomeOf } from "../../src/engine";
import { inOrder } from "../support/duel";
import type { ShipOptions } from "../support/fleet";
import { damage, task } from "../support/orders";

const holed = (shark: ShipOptions = {}) => inOrder(["hawk", "shark"], { shark }).play(damage("shark", 100));

describe("a hull at 0, where that sinks a ship", () => {
  it("puts her out of the fight at once, with no roll", () => {
    const battle = holed();
    expect([battle.ship("shark").status, outcomeOf(battle.state)]).toEqual(["sinking", { winner: "blue" }]);
    expect(battle.endTurn().state.phase).toBe("between");
  });

  it.each([
    [0, 5],
    [2, 15],
    [5, 30],
  ])("settles a ship of class %i through %i ft, 5 ft a round from the next round on", (size, feet) => {
    const battle = holed({ class: size }).finishRound();
    const freeboard = [];
    for (let { sinking } = battle.ship("shark"); sinking; { sinking } = battle.ship("shark")) {
      freeboard.push(sinking.roundsLeft * 5);
      battle.startRound().finishRound();
    }
    expect(freeboard).toEqual([30, 25, 20, 15, 10, 5].filter((left) => left <= feet));
    expect(battle.ship("shark").status).toBe("sunk");
  });

  it("is not hurried by more damage", () => {
    expect(holed().play(damage("shark", 30)).ship("shark").sinking?.roundsLeft).toBe(3);
  });

  it("is not undone by bailing", () => {
    const battle = holed({ state: { floodStage: 1 } }).play(task("shore", { ship: "shark" }, 20));
    expect(battle.ship("shark")).toMatchObject({ floodStage: 0, status: "sinking" });
  });

  it("leaves her people time to take to the boats, in anyone's turn", () => {
    const battle = holed().play({ type: "takeToBoats", ship: "shark" });
    expect(battle.told("tookToBoats")).toMatchObject([{ saved: 10, left: 10 }]);
  });
});
