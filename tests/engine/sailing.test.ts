import { describe, expect, it } from "vitest";
import { FACINGS, isStationary, type Command, type Hex } from "../../src/engine";
import { duel } from "../support/duel";
import { person } from "../support/fleet";

const sail = (path: string): Command => ({ type: "sail", ship: "hawk", path });
const HOLD: Command = { type: "hold", ship: "hawk" };

describe("Sail", () => {
  it("moves her up to her speed, and ends her helm turn", () => {
    const battle = duel();
    expect(battle.refusal(sail("FFFFFFF"))).toMatch(/farther than her 6/);
    expect(battle.play(sail("FFFFFF")).ship("hawk")).toMatchObject({ at: [0, -6], way: 6 });
    expect(battle.turn).toBe("shark helm");
  });

  it("follows each facing's own step", () => {
    const ends = FACINGS.map((facing) => duel({ hawk: { facing } }).play(sail("F")).ship("hawk").at);
    expect(ends.join(" ")).toBe("0,-1 1,-1 1,0 0,1 -1,1 -1,0");
  });

  it("turns one face to port or starboard at no cost", () => {
    expect(duel().play(sail("FFSFFPFFP")).ship("hawk")).toMatchObject({ at: [2, -6], facing: "NW" });
  });

  it("takes only F, P and S", () => {
    expect(duel().refusal(sail("FX"))).toMatch(/F, P and S/);
  });

  it("can bring her to a dead stop, which leaves her stationary and can't turn her", () => {
    const battle = duel().play(sail("FFF")).nextRound("hawk", "helm");
    expect(isStationary(battle.ship("hawk"))).toBe(false);
    expect(battle.refusal(sail("S"))).toMatch(/at least one hex/);
    expect(isStationary(battle.play(sail("")).ship("hawk"))).toBe(true);
  });

  it("uses the helmsman's action, which holding course does not", () => {
    const hawk = { characters: [person("ada")], stations: { helm: "ada" } };
    expect(duel({ hawk }).play(sail("F")).character("ada").acted).toBe(true);
    expect(duel({ hawk }).play(HOLD).character("ada").acted).toBe(false);
  });
});

describe("maneuverability", () => {
  it.each([
    [10, "FFFFS", false],
    [10, "FFFFFS", true],
    [16, "FS", false],
    [16, "FFS", true],
    [16, "FFSS", false],
    [16, "FFFFSS", false],
    [16, "FFSFS", false],
    [16, "FFSFFS", true],
    [18, "FSFSFS", true],
    [18, "FSS", false],
    [20, "SF", false],
    [20, "FSS", true],
    [20, "FPPFPP", true],
    [20, "FSSS", false],
  ])("at Dexterity %i, %s is allowed: %s", (dex, path, allowed) => {
    expect(duel({ hawk: { dex } }).allows(sail(path))).toBe(allowed);
  });

  it.each([
    ["FF", "SF", true],
    ["F", "SF", false],
    ["F", "FS", true],
    ["FFFS", "FS", false],
  ])("carries the run over: after %s, %s is allowed: %s", (first, second, allowed) => {
    expect(duel().play(sail(first)).nextRound("hawk", "helm").allows(sail(second))).toBe(allowed);
  });

  it("starts the run again after a dead stop", () => {
    const battle = duel().play(sail("FFF")).nextRound("hawk", "helm").play(sail(""));
    expect(battle.nextRound("hawk", "helm").refusal(sail("FS"))).toMatch(/has run 1/);
  });
});

describe("the wind", () => {
  it("doubles the cost of each hex entered while facing it", () => {
    const battle = duel({}, { wind: "N" });
    expect(battle.odds(sail("FFF")).course).toMatchObject({ hexes: 3, cost: 6, allowance: 6 });
    expect(battle.refusal(sail("FFFF"))).toMatch(/into the wind costs 2/);
    expect(battle.odds(sail("FFSFF")).course).toMatchObject({ hexes: 4, cost: 6 });
  });

  it.each(["NE", "SE", "S", "SW", "NW"] as const)("from %s costs a ship heading north nothing", (wind) => {
    expect(duel({}, { wind }).allows(sail("FFFFFF"))).toBe(true);
  });

  it("never keeps a ship with any speed from one hex", () => {
    expect(duel({ hawk: { speed: 1 } }, { wind: "N" }).allows(sail("F"))).toBe(true);
    expect(duel({ hawk: { speed: 0 } }).refusal(sail("F"))).toMatch(/no speed/);
  });
});

describe("terrain", () => {
  it.each([
    ["land", 0, false],
    ["dock", 0, false],
    ["shoal", 0, true],
    ["shoal", 1, true],
    ["shoal", 2, false],
  ])("%s lets class %i through: %s", (ground, size, allowed) => {
    const battle = duel({ hawk: { class: size } }, { terrain: { [ground]: [[0, -2]] } });
    expect(battle.allows(sail("FFF"))).toBe(allowed);
  });
});

describe("a ship with no forward move", () => {
  const land: Hex[] = [[0, -1]];

  it("may pivot one face, and is then stationary", () => {
    const battle = duel({}, { terrain: { land } });
    expect(battle.refusal(sail("PP"))).toMatch(/one face/);
    expect(battle.play(sail("P")).ship("hawk")).toMatchObject({ at: [0, 0], facing: "NW", way: 0 });
  });

  it("may pivot when the only hex she can reach is taken", () => {
    expect(duel({ hawk: { speed: 1 }, shark: { at: [0, -1] } }).allows(sail("S"))).toBe(true);
  });

  it("may not pivot if she can't steer", () => {
    const battle = duel({ hawk: { state: { conditions: ["rudderDamage"] } } }, { terrain: { land } });
    expect(battle.refusal(sail("P"))).toMatch(/rudder/);
  });
});

describe("holding course", () => {
  it.each<[string, Parameters<typeof duel>, Hex]>([
    ["at full speed to begin with", [], [0, -6]],
    ["as far as her last move", [{ hawk: { way: 2 } }], [0, -2]],
    ["nowhere after a dead stop", [{ hawk: { way: 0 } }], [0, 0]],
    ["no farther than her speed now", [{ hawk: { state: { conditions: ["tornSails"] } } }], [0, -3]],
    ["at double cost into the wind", [{}, { wind: "N" }], [0, -3]],
    ["up to the shore", [{}, { terrain: { land: [[0, -3]] } }], [0, -2]],
    ["to the last free hex", [{ shark: { at: [0, -6] }, gull: { at: [0, -5] } }], [0, -4]],
  ])("goes straight on %s", (_, options, at) => {
    expect(
      duel(...options)
        .play(HOLD)
        .ship("hawk").at,
    ).toEqual(at);
  });

  it("repeats the hexes of a move that turned, on her new heading", () => {
    const battle = duel().play(sail("FFPF")).nextRound("hawk", "helm").play(HOLD);
    expect(battle.ship("hawk")).toMatchObject({ at: [-4, -2], facing: "NW" });
  });

  it("is all that a vacant helm can do", () => {
    const battle = duel({ hawk: { stations: { helm: "vacant" } } });
    expect(battle.refusal(sail(""))).toMatch(/vacant/);
    expect(battle.play(HOLD).ship("hawk").at).toEqual([0, -6]);
  });

  it("is what she does if her turn is ended with no order", () => {
    const battle = duel().play({ type: "endTurn", ship: "hawk" });
    expect([battle.ship("hawk").at, battle.turn]).toEqual([[0, -6], "shark helm"]);
  });
});
