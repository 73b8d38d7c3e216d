import { describe, expect, it } from "vitest";
import { outcomeOf, survivorsOf, type Command } from "../../src/engine";
import { duel, engagement, type ScriptedBattle } from "../support/duel";
import { person, type ShipOptions } from "../support/fleet";

const damage = (amount: number, ...sinking: number[]): Command => ({
  type: "damage",
  ship: "shark",
  amount,
  rolls: { sinking },
});

/** What is left of the count at the end of this round and each one after. */
const countdown = (battle: ScriptedBattle, rounds: number) =>
  Array.from({ length: rounds }, (_, round) => {
    const { sinking, status } = (round > 0 ? battle.startRound() : battle).finishRound().ship("shark");
    return sinking?.roundsLeft ?? status;
  });

describe("a disabled ship", () => {
  it("is one at 0 hull, and the blow that disables her never sinks her", () => {
    const battle = duel().play(damage(1000));
    const shark = battle.ship("shark");
    expect([shark.status, shark.hull, battle.speed("shark")]).toEqual(["disabled", 0, 0]);
  });

  it("has no turn, and rolls no initiative", () => {
    const battle = duel().play(damage(100)).play({ type: "hold", ship: "hawk" });
    expect(battle.turn).toBe("hawk action");
    expect(battle.refusal({ type: "speech", ship: "shark" })).toMatch(/is disabled/);
    expect(
      battle.finishRound().play({ type: "startRound", rolls: { initiative: [5] } }).state.order,
    ).toHaveLength(1);
  });

  it("lets each of her characters act once, at any time in the action phase", () => {
    const pray: Command = {
      type: "improvise",
      ship: "shark",
      by: "wyn",
      action: { name: "Pray" },
      targets: [],
    };
    const battle = duel({ shark: { characters: [person("wyn")], state: { hull: 0 } } });
    expect(battle.refusal(pray)).toMatch(/action phase/);
    expect(battle.skipTo("hawk", "action").play(pray).refusal(pray)).toMatch(/already acted/);
    expect(battle.nextRound("hawk", "action").allows(pray)).toBe(true);
  });

  it("doesn't start to sink from a blow that her threshold stops", () => {
    expect(
      duel({ shark: { threshold: 5, state: { hull: 0 } } })
        .play(damage(4))
        .ship("shark").status,
    ).toBe("disabled");
  });
});

describe("sinking", () => {
  it("begins with any damage while disabled, and takes d6 rounds after this one", () => {
    const battle = duel().play(damage(100)).play(damage(1, 2));
    expect(countdown(battle, 3)).toEqual([2, 1, "sunk"]);
  });

  it("is not hastened by more damage", () => {
    const battle = duel().play(damage(100)).play(damage(1, 5)).play(damage(50));
    expect(battle.ship("shark").sinking?.roundsLeft).toBe(5);
  });

  it("by house rule begins at 0 hull, and takes a round more than her class", () => {
    const battle = duel({ shark: { class: 1 } }, { rules: { atZeroHull: "sinking" } }).play(damage(100));
    expect(countdown(battle, 3)).toEqual([2, 1, "sunk"]);
  });
});

describe("taking to the boats", () => {
  const ABANDON: Command = { type: "takeToBoats", ship: "shark" };
  const going = (shark: ShipOptions = {}) =>
    engagement({ shark: { characters: [person("wyn")], state: { sinksIn: 1 }, ...shark } });

  it("saves as many as the boats hold, named characters first", () => {
    const battle = going().play(ABANDON);
    expect(battle.told("tookToBoats")).toMatchObject([{ saved: 10, left: 11 }]);
    expect(battle.refusal(ABANDON)).toMatch(/full/);
    expect(survivorsOf(battle.finishRound().ship("shark"))).toEqual({ saved: 10, of: 21 });
    expect(battle.character("wyn").place).toBe("boats");
  });

  it("saves everyone if there is room", () => {
    expect(survivorsOf(going({ boats: 50 }).play(ABANDON).finishRound().ship("shark"))).toEqual({
      saved: 21,
      of: 21,
    });
  });

  it("is too late once she has sunk", () => {
    const battle = going().nextRound("hawk", "action");
    expect(battle.allows(ABANDON)).toBe(false);
    expect([survivorsOf(battle.ship("shark")).saved, battle.character("wyn").place]).toEqual([
      0,
      "overboard",
    ]);
  });

  it("needs boats, a wreck and the action phase", () => {
    expect(going({ boats: 0 }).refusal(ABANDON)).toMatch(/no boats/);
    expect(engagement().refusal(ABANDON)).toMatch(/disabled or sinking/);
    expect(duel({ shark: { state: { hull: 0 } } }).refusal(ABANDON)).toMatch(/action phase/);
  });
});

describe("striking her colours", () => {
  it("is done in her own turn, and gives up the rest of the round", () => {
    const battle = duel();
    expect(battle.refusal({ type: "strike", ship: "shark" })).toMatch(/not Shark's turn/);
    expect(battle.play({ type: "strike", ship: "hawk" }).ship("hawk")).toMatchObject({
      status: "struck",
      hull: 100,
    });
    expect(battle.play({ type: "hold", ship: "shark" }).turn).toBe("shark action");
  });
});

describe("fleeing", () => {
  const FLEE: Command = { type: "flee", ship: "hawk" };
  const far: ShipOptions = { at: [30, 0] };

  it.each<[string, Parameters<typeof duel>, boolean]>([
    ["30 hexes from the enemy", [{ shark: far }], true],
    ["29 hexes from the enemy", [{ shark: { at: [29, 0] } }], false],
    ["with a second enemy near", [{ shark: far, gull: { at: [5, 0] } }], false],
    ["with a friend near", [{ shark: far, gull: { at: [5, 0], side: "blue" } }], true],
    ["with a beaten enemy near", [{ shark: far, gull: { at: [5, 0], state: { hull: 0 } } }], true],
    ["at the house rule's distance", [{}, { rules: { fleeAt: 4 } }], true],
    ["with no speed", [{ shark: far, hawk: { state: { exhaustion: 5 } } }], false],
  ])("%s", (_, options, allowed) => {
    expect(duel(...options).allows(FLEE)).toBe(allowed);
  });

  it("is refused with the distance", () => {
    expect(duel({ shark: { at: [1, 0] } }).refusal(FLEE)).toMatch(/is 1 hex off/);
  });

  it("takes her off the board", () => {
    const battle = duel({ shark: far }).play(FLEE);
    expect(battle.refusal({ type: "damage", ship: "hawk", amount: 1 })).toMatch(/has fled/);
    expect(outcomeOf(battle.state)).toEqual({ winner: "red" });
  });
});

describe("victory", () => {
  it("goes to the last side with an active ship, and is told once", () => {
    const battle = duel({ gull: { at: [9, 9] }, tern: { at: [-9, 9], side: "green" } }).play(damage(100));
    expect(outcomeOf(battle.play({ type: "strike", ship: "hawk" }).state)).toBeNull();
    battle.play({ type: "damage", ship: "tern", amount: 100 });
    expect(battle.told("decided")).toEqual([{ type: "decided", winner: "red" }]);
    expect(battle.play({ type: "hold", ship: "gull" }).told("decided")).toEqual([]);
  });

  it("goes to nobody if the last two ships disable each other", () => {
    const battle = duel({ hawk: { hull: 1 }, shark: { hull: 1, at: [0, -3] } }, { rules: { ramming: true } });
    battle.play({
      type: "sail",
      ship: "hawk",
      path: "FF",
      maneuver: "ram",
      rolls: { check: [19, 2], damage: [4] },
    });
    expect(battle.told("decided")).toEqual([{ type: "decided", winner: null }]);
    expect(battle.state.phase).toBe("between");
  });
});
