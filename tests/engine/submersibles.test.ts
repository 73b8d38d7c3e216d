import { describe, expect, it } from "vitest";
import { seenBy, type Command } from "../../src/engine";
import { duel, engagement } from "../support/duel";
import { full, guns, person, SUBMERSIBLE, type Fleet, type ShipOptions, type World } from "../support/fleet";
import { edit, sail, shot, task } from "../support/orders";

/** The Hawk at depth 1, with the Shark four hexes ahead of her. */
const dived = (hawk: ShipOptions = {}, shark: ShipOptions = {}): Fleet => ({
  hawk: { ...SUBMERSIBLE, level: -1, ...hawk },
  shark: { at: [0, -4], ...shark },
});
const atHelm = (fleet = dived(), world?: World) => duel(fleet, full(world));
const inAction = (fleet = dived()) => engagement(fleet, full());

const HIDE = sail("", { hide: true });
const HARPOON = shot({ battery: "bow", rolls: { attack: [1] } });

describe("a submersible", () => {
  it("begins on the surface, and dives a level a move", () => {
    const battle = atHelm({ hawk: SUBMERSIBLE });
    expect(battle.play(sail("F", { level: -1 })).told("levelChanged")).toMatchObject([
      { from: 0, level: -1 },
    ]);
  });

  it.each(["calm", "gale"] as const)("ignores the wind, even a %s from ahead", (strength) => {
    const battle = atHelm({ hawk: SUBMERSIBLE }, { wind: "N", strength });
    expect(battle.speed("hawk")).toBe(6);
    expect(battle.play(sail("FFFSFFF")).ship("hawk").trim).toBe("trimmed");
  });

  it("crosses a shoal only on the surface", () => {
    const world: World = { terrain: { shoal: [[0, -1]] } };
    const surfaced = atHelm(dived({ class: 1, level: 0 }), world);
    expect(surfaced.allows(sail("F"))).toBe(true);
    expect(surfaced.refusal(sail("F", { level: -1 }))).toMatch(/too shallow/);
    expect(atHelm(dived({ class: 1 }), world).refusal(sail("F"))).toMatch(/shoal/);
  });

  it.each<[Command, RegExp]>([
    [task("grapple", { target: "shark" }), /No line can be thrown under water/],
    [task("closeQuarters"), /No enemy is aboard/],
    [task("launchBoat"), /on the surface/],
    [{ type: "cross", ship: "hawk", by: "ada", target: "shark" }, /hatches/],
    [{ type: "taunt", ship: "hawk", target: "shark" }, /No hail carries/],
  ])("has no dealings over the side while submerged (%#)", (order, reason) => {
    const fleet = dived({ characters: [person("ada")] }, { ...SUBMERSIBLE, level: -1, at: [1, 0] });
    expect(inAction(fleet).refusal(order)).toMatch(reason);
  });
});

describe("hiding", () => {
  it("is done under water, at the end of a move, and may come with the dive", () => {
    const battle = atHelm(dived({ level: 0 }));
    expect(battle.refusal(HIDE)).toBe("She can hide only under water.");
    battle.play(sail("F", { level: -1, hide: true }));
    expect(battle.told("vanished")).toEqual([{ type: "vanished", ship: "hawk" }]);
    expect(seenBy(battle.state, "red").ships.map(({ id }) => id)).toEqual(["shark"]);
  });

  it("can't be done within a hex of an enemy, counting depth", () => {
    expect(atHelm().refusal(sail("FFFF", { hide: true }))).toBe("Shark is too close.");
    expect(atHelm().allows(sail("FFF", { hide: true }))).toBe(true);
    expect(atHelm().allows(sail("FFFF", { level: -2, hide: true }))).toBe(true);
  });

  it("can't be done with an enemy aboard", () => {
    const battle = engagement(dived({ level: 0 }, { at: [1, 0], characters: [person("wyn")] }), full())
      .skipTo("shark", "action")
      .play({ type: "cross", ship: "shark", by: "wyn", target: "hawk", rolls: { check: [20] } });
    expect(battle.nextRound("hawk", "helm").refusal(sail("FF", { level: -1, hide: true }))).toMatch(
      /enemy aboard/,
    );
  });

  it.each<[string, Command]>([
    ["attacked", HARPOON],
    ["was revealed by the GM", { type: "setHidden", ship: "hawk", hidden: false }],
  ])("can't be done in the round after she %s", (_, slip) => {
    const battle = inAction(dived({ hidden: true })).play(slip);
    expect(battle.ship("hawk").hidden).toBe(false);
    expect(battle.nextRound("hawk", "helm").refusal(HIDE)).toMatch(/too lately/);
    expect(battle.nextRound("hawk", "helm").allows(HIDE)).toBe(true);
  });

  it("lasts while she moves and changes depth, even under an enemy", () => {
    const battle = atHelm(dived({ hidden: true })).play(sail("FFFF", { level: -2 }));
    expect(battle.events.filter((event) => !("hiddenBy" in event))).toEqual([]);
  });

  it("ends when she surfaces", () => {
    const battle = atHelm(dived({ hidden: true })).play(sail("F", { level: 0 }));
    expect(battle.ship("hawk").hidden).toBe(false);
  });

  it("is not put off by a rise to the surface in plain sight", () => {
    const battle = atHelm()
      .play(sail("F", { level: 0 }))
      .nextRound("hawk", "helm");
    expect(battle.allows(sail("", { level: -1, hide: true }))).toBe(true);
  });
});

describe("a lookout", () => {
  const look = (face: number) => task("lookout", { ship: "shark" }, face);
  const stalked = (shark: ShipOptions = {}) =>
    inAction(dived({ hidden: true }, shark)).skipTo("shark", "action");

  it("finds her by meeting her Stealth, and she can't hide again in the next round", () => {
    expect(stalked().play(look(9)).ship("hawk").hidden).toBe(true);
    const battle = stalked().play(look(10));
    expect(battle.ship("hawk").hidden).toBe(false);
    expect(battle.nextRound("hawk", "helm").refusal(HIDE)).toMatch(/too lately/);
  });

  it("counts her depth in the 20 hexes", () => {
    const hidden = (hexes: number) =>
      stalked({ at: [0, -hexes] })
        .play(look(20))
        .ship("hawk").hidden;
    expect([hidden(19), hidden(20)]).toEqual([false, true]);
  });

  it("is not helped by her paddling", () => {
    const battle = atHelm(dived({ hidden: true, speed: 0, oars: 3, state: { rowing: true } })).play(
      sail("F"),
    );
    expect(battle.skipTo("shark", "action").play(look(9)).ship("hawk")).toMatchObject({
      rowed: true,
      hidden: true,
    });
  });
});

describe("under water", () => {
  it("she fires only weapons that are made for it", () => {
    expect(inAction().allows(HARPOON)).toBe(true);
    expect(inAction(dived({}, { at: [4, -2] })).refusal(shot())).toMatch(/can't fire under water/);
    expect(inAction(dived({ level: 0 }, { at: [4, -2] })).allows(shot())).toBe(true);
  });

  it("only such weapons reach her, and never her people", () => {
    const batteries = [guns("stern"), guns("any", { underwater: true })];
    const battle = inAction(dived({}, { batteries, at: [0, -1] })).skipTo("shark", "action");
    const from = { ship: "shark", target: "hawk" };
    expect(battle.refusal(shot({ ...from, battery: "stern" }))).toMatch(/can't fire under water/);
    expect(battle.allows(shot({ ...from, battery: "any" }))).toBe(true);
    expect(battle.refusal(shot({ ...from, battery: "any", aim: "group:1" }))).toMatch(/below decks/);
  });

  it("only such weapons make an opportunity attack", () => {
    const threats = (shark: ShipOptions) =>
      atHelm(dived({}, { ...SUBMERSIBLE, level: -1, ...shark })).odds(sail("FFFFF")).course?.opportunities;
    expect([threats({})?.length, threats({ batteries: [guns("port")] })?.length]).toEqual([1, 0]);
  });
});

describe("a leaking submersible", () => {
  it("can stop a leak under water, but is bailed only on the surface", () => {
    const battle = inAction(dived({ state: { leaks: 1, floodStage: 1 } })).play(task("shore", {}, 9));
    expect(battle.refusal(task("shore"))).toBe("She can't be bailed until she surfaces.");
    battle.play({ type: "place", ship: "hawk", at: [0, 0], level: 0 }).play(task("shore", {}, 9));
    expect(battle.ship("hawk")).toMatchObject({ leaks: [], floodStage: 0 });
  });

  it("can be drained by magic at any depth", () => {
    const action = { name: "Destroy water", drain: 1 };
    const battle = inAction(dived({ state: { floodStage: 2 } }));
    expect(
      battle.play({ type: "improvise", action, targets: [{ ship: "hawk" }] }).ship("hawk").floodStage,
    ).toBe(1);
  });

  it.each([1, 4])("at stage %i needs a Sailing check to rise, and none to dive", (floodStage) => {
    const flooded = () => atHelm(dived({ state: { floodStage } }));
    const rise = (face: number) => flooded().play(sail("F", { level: 0, rolls: { check: [face] } }));
    const needed = 10 + 2 * floodStage - 3;
    expect([needed - 1, needed].map((face) => rise(face).ship("hawk").level)).toEqual([-1, 0]);
    expect(
      flooded()
        .play(sail("F", { level: -2 }))
        .finishRound()
        .ship("hawk").level,
    ).toBe(-2);
  });

  it("sinks at stage 5, where her boats are no use", () => {
    const battle = inAction(dived({ class: 0 })).play(edit("hawk", { floodStage: 5 }));
    expect(battle.ship("hawk").status).toBe("sinking");
    expect(battle.refusal({ type: "takeToBoats", ship: "hawk" })).toMatch(/only on the surface/);
    expect(battle.finishRound().startRound().finishRound().ship("hawk").status).toBe("sunk");
  });
});
