import { describe, expect, it } from "vitest";
import { ahead, FACINGS, handsLeft, survivorsOf, type Task } from "../../src/engine";
import { engagement, type ScriptedBattle } from "../support/duel";
import { full, person, type ShipOptions, type World } from "../support/fleet";
import { edit, sail, task } from "../support/orders";

const BOAT = "hawk-boat-1";

const hoveTo = (hawk: ShipOptions = {}, world?: World) =>
  engagement({ hawk: { way: 0, characters: [person("ada")], ...hawk } }, full(world));
const launched = (load: Partial<Task> = {}, hawk?: ShipOptions) =>
  hoveTo(hawk).play(task("launchBoat", load));
const ids = (battle: ScriptedBattle) => battle.state.ships.map(({ id }) => id);

describe("launching a boat", () => {
  it("puts a class 0 boat in the next hex, with those who go in it", () => {
    const battle = launched({ hands: 3, passengers: ["ada"] });
    expect(battle.ship(BOAT)).toMatchObject({
      side: "blue",
      at: [0, 1],
      design: { class: 0 },
      groups: [],
      crew: { aboard: 3 },
      characters: [{ id: "ada" }],
      stations: { helm: "ada" },
    });
    expect(battle.ship("hawk")).toMatchObject({ crew: { aboard: 17 }, characters: [] });
  });

  it.each([
    [6, false],
    [7, true],
  ])("is DC 10 under way: a %i gets her away: %s", (face, away) => {
    expect(ids(hoveTo({ way: 3 }).play(task("launchBoat", {}, face))).includes(BOAT)).toBe(away);
  });

  it("gives her a turn from the next round, under oars", () => {
    const battle = launched();
    expect(battle.state.turns.map(({ ship }) => ship)).toEqual(["hawk", "shark"]);
    expect(
      battle
        .nextRound(BOAT, "helm")
        .play(sail("FFFF", { ship: BOAT }))
        .ship(BOAT).at,
    ).toEqual([0, -3]);
  });

  it("keeps a hidden ship's boat hidden", () => {
    expect(launched({}, { hidden: true }).events.filter((event) => !("hiddenBy" in event))).toEqual([]);
  });

  it("uses up places in her boats", () => {
    const battle = launched({ hands: 7 });
    expect(battle.refusal(task("launchBoat", { hands: 4 }))).toMatch(/room for 3/);
    expect(battle.play(task("launchBoat")).refusal(task("launchBoat"))).toMatch(/All her boats are away/);
    expect(ids(battle)).toEqual(["hawk", "shark", BOAT, "hawk-boat-2"]);
  });

  it.each<[ScriptedBattle, Partial<Task>, RegExp]>([
    [hoveTo({ boats: 0 }), {}, /no boats/],
    [hoveTo(), { hands: 0 }, /Somebody must go/],
    [hoveTo({ boats: 30 }), { hands: 21 }, /only 20 hands/],
    [hoveTo({}, { terrain: { dock: FACINGS.map((facing) => ahead([0, 0], facing)) } }), {}, /no open water/],
  ])("is refused (%#)", (battle, load, reason) => {
    expect(battle.refusal(task("launchBoat", load))).toMatch(reason);
  });

  it("carries off no enemy", () => {
    const battle = engagement({ shark: { at: [1, 0], characters: [person("wyn")] } }, full()).skipTo(
      "shark",
      "action",
    );
    battle.play({ type: "cross", ship: "shark", by: "wyn", target: "hawk", rolls: { check: [19] } });
    expect(battle.nextRound("hawk", "action").refusal(task("launchBoat", { passengers: ["wyn"] }))).toMatch(
      /enemy/,
    );
  });
});

describe("recovering a boat", () => {
  it("brings back her people and her places, and takes her out of the round", () => {
    const battle = launched({ hands: 3, passengers: ["ada"] })
      .nextRound("hawk", "action")
      .play(task("recoverBoat"));
    expect(battle.ship("hawk")).toMatchObject({
      crew: { aboard: 20, seatsAway: 0 },
      characters: [{ id: "ada" }],
    });
    expect([ids(battle), battle.state.turns.length, battle.state.order.length]).toEqual([
      ["hawk", "shark"],
      2,
      2,
    ]);
  });

  it("gives a mauled crew back all the hands that left it", () => {
    const battle = launched({ hands: 4 }, { aboard: 40, state: { crew: [50, 50, 50] } });
    expect(handsLeft(battle.ship("hawk"))).toBe(16);
    expect(survivorsOf(battle.play(task("recoverBoat")).ship("hawk"))).toEqual({ saved: 21, of: 41 });
  });

  it("makes the ship the home of anyone who joined the battle in the boat", () => {
    const battle = launched().play({ type: "setCharacter", ship: BOAT, character: person("ben") });
    expect(battle.play(task("recoverBoat")).character("ben").home).toBe("hawk");
  });

  it.each([
    ["that is far off", { type: "place", ship: BOAT, at: [0, 2] } as const],
    ["that has changed sides", edit(BOAT, { side: "red" })],
  ])("is not for one %s", (_, change) => {
    expect(launched().play(change).refusal(task("recoverBoat"))).toMatch(/No boat of hers/);
  });

  it("is not for a boat whose ship has been removed", () => {
    expect(launched().play({ type: "removeShip", ship: "hawk" }).ship(BOAT).boatOf).toBeNull();
  });
});

describe("abandoning ship", () => {
  it("saves only the hands who are left, in the boats that are left", () => {
    const battle = launched(
      { hands: 4 },
      { characters: [], boats: 30, state: { crew: [50, 50, 50] }, aboard: 40 },
    );
    battle.play(edit("hawk", { status: "sinking" })).play({ type: "takeToBoats", ship: "hawk" });
    expect(battle.told("tookToBoats")).toMatchObject([{ saved: 16, left: 0 }]);
    expect(survivorsOf(battle.ship("hawk"))).toEqual({ saved: 16, of: 36 });
  });
});
