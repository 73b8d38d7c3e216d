import { describe, expect, it } from "vitest";
import type { Command, LegendaryDeed, Script } from "../../src/engine";
import { duel, inOrder } from "../support/duel";
import { guns, person, type ShipOptions } from "../support/fleet";
import { damage, edit, sail, shot, task } from "../support/orders";

const deed = (what: LegendaryDeed, script?: Script): Command => ({
  type: "legendary",
  ship: "shark",
  deed: what,
  ...script,
});
const MOVE = deed({ type: "move" });
const FIRE: LegendaryDeed = { type: "fire", battery: "port", target: "hawk" };
// The Hawk lies still, so shots at her have advantage.
const MISS = deed(FIRE, { rolls: { attack: [1, 1] } });

const ORDER = ["ada", "shark", "ben", "hawk", "cal"];
const characters = ["ada", "ben", "cal"].map((id) => person(id));

/** At Ada's turn, against a Shark with two legendary actions. */
const flagship = (shark: ShipOptions = {}) =>
  inOrder(ORDER, { hawk: { characters, way: 0 }, shark: { legendary: 2, way: 0, ...shark } });

describe("a legendary action is offered", () => {
  it("after the turn of each enemy character, and not of a crew", () => {
    const battle = flagship();
    expect(battle.refusal(MOVE)).toMatch(/straight after the turn/);
    expect(ORDER.map(() => battle.endTurn().state.openings.length)).toEqual([1, 0, 1, 0, 1]);
  });

  it("not after one of her own officers", () => {
    const battle = inOrder(["wyn", "hawk", "shark"], {
      shark: { legendary: 2, characters: [person("wyn")] },
    });
    expect(battle.endTurn().state.openings).toEqual([]);
  });

  it("not after a character who is down", () => {
    const battle = flagship()
      .endTurn()
      .play(damage("hawk", 20, { aim: "character:ben" }));
    expect(battle.endTurn({ rolls: { save: [10] } }).state.openings).toEqual([]);
  });

  it("in phases, after a character's turn at the helm and their ship's action turn", () => {
    const battle = duel({ hawk: { characters, stations: { helm: "ada" } }, shark: { legendary: 2 } });
    expect(battle.play(sail("F")).state.openings).toEqual(["shark"]);
    expect([1, 2, 3].map(() => battle.endTurn().state.openings.length)).toEqual([0, 1, 0]);
  });

  it("in phases, not after an NPC helmsman", () => {
    expect(duel({ hawk: { characters }, shark: { legendary: 2 } }).play(sail("F")).state.openings).toEqual(
      [],
    );
  });

  it("once for each such turn", () => {
    expect(flagship().endTurn().play(MOVE).refusal(MOVE)).toMatch(/taken once/);
  });

  it("until the next order, or the next round", () => {
    const battle = flagship().endTurn();
    expect(battle.play({ type: "setWind", from: "S" }).allows(MOVE)).toBe(true);
    expect(battle.play(sail("F", { ship: "shark" })).allows(MOVE)).toBe(false);
    expect(battle.finishRound().allows(MOVE)).toBe(true);
    expect(battle.startRound().allows(MOVE)).toBe(false);
  });

  it.each<[string, Command]>([
    ["is holed", damage("shark", 100)],
    ["loses her legendary actions", edit("shark", { legendary: 0 })],
    ["is removed", { type: "removeShip", ship: "shark" }],
  ])("no longer if she %s", (_, change) => {
    expect(flagship().endTurn().play(change).state.openings).toEqual([]);
  });
});

describe("her uses", () => {
  it("run out within a round, and come back with the next", () => {
    const battle = flagship().endTurn().play(MOVE).turnOf("hawk").play(MOVE).finishRound();
    expect([battle.state.openings, battle.refusal(MOVE)]).toEqual([[], expect.stringMatching(/used all/)]);
    expect(battle.startRound().ship("shark").legendaryLeft).toBe(2);
  });

  it("are not spent by a pass", () => {
    const battle = flagship()
      .endTurn()
      .play(deed({ type: "pass" }));
    expect(battle.told("legendary")).toMatchObject([{ used: false, left: 2 }]);
    expect(battle.state.openings).toEqual([]);
  });

  it("are none for an ordinary ship", () => {
    expect(flagship({ legendary: 0 }).endTurn().refusal(MOVE)).toBe("Shark has no legendary actions.");
  });
});

describe("a legendary shot", () => {
  const ownShot = shot({ ship: "shark", battery: "port", target: "hawk", guns: 3 });

  it("is one gun", () => {
    const battle = flagship()
      .endTurn()
      .play(deed(FIRE, { rolls: { attack: [10, 2], damage: [4] } }));
    expect(battle.ship("hawk").hull).toBe(93);
  });

  it("takes no group, and leaves the battery all its shots", () => {
    const battle = flagship().endTurn().play(MISS);
    expect(battle.ship("shark").groups.filter(({ acted }) => acted)).toEqual([]);
    expect(battle.allows(ownShot)).toBe(true);
  });

  it("can come from a battery that has fired, whatever the cap", () => {
    const battle = flagship({ class: 1 }).endTurn();
    expect(
      battle
        .play({ ...ownShot, rolls: { attack: [1, 1] } })
        .turnOf("hawk")
        .allows(MISS),
    ).toBe(true);
  });

  it("has to bear", () => {
    expect(
      flagship()
        .endTurn()
        .refusal(deed({ ...FIRE, battery: "starboard" })),
    ).toMatch(/not in the arc/);
  });

  it("empties a weapon that has to be loaded", () => {
    const battle = flagship({ batteries: [guns("port", { load: 1 })] })
      .endTurn()
      .play(MISS);
    expect(battle.refusal(ownShot)).toMatch(/has to be loaded/);
    expect(battle.turnOf("hawk").refusal(MISS)).toMatch(/has to be loaded/);
  });
});

describe("a legendary move", () => {
  it("is one hex ahead, and leaves her own move and her way as they were", () => {
    const battle = flagship({ way: 3 }).endTurn().play(MOVE);
    expect(battle.ship("shark").at).toEqual([4, -3]);
    expect(battle.endTurn().ship("shark").at).toEqual([4, -6]);
  });

  it.each<[string, ShipOptions, RegExp]>([
    ["into another ship", { at: [0, 1] }, /Hawk is in the hex ahead/],
    ["at anchor", { state: { mooring: "anchor" } }, /at anchor/],
  ])("can't be made %s", (_, shark, reason) => {
    expect(flagship(shark).endTurn().refusal(MOVE)).toMatch(reason);
  });
});

describe("a legendary task", () => {
  const furl = deed({ type: "task", task: "furl", group: 1 });

  it("leaves the group its action", () => {
    const battle = flagship().endTurn().play(furl);
    expect(battle.ship("shark").furled).toBe(true);
    expect(battle.allows(task("unfurl", { ship: "shark", group: 1 }))).toBe(true);
  });

  it("can be done by a group that has acted, and gives it no action back", () => {
    const battle = flagship()
      .endTurn()
      .play(task("lookout", { ship: "shark", group: 1 }, 10));
    expect(battle.turnOf("hawk").play(furl).ship("shark")).toMatchObject({
      furled: true,
      groups: [{ acted: true }, { acted: false }, { acted: false }],
    });
  });

  it("is never a character's", () => {
    expect(
      flagship()
        .endTurn()
        .refusal(deed({ type: "task", task: "furl", by: ["wyn"] })),
    ).toMatch(/a crew group's/);
  });
});
