import { describe, expect, it } from "vitest";
import { movesOf, type Command, type Maneuver } from "../../src/engine";
import { duel } from "../support/duel";
import { SERPENT, type ShipOptions } from "../support/fleet";

const attempt = (maneuver: Maneuver, path: string, ...check: number[]): Command => ({
  type: "sail",
  ship: "hawk",
  path,
  maneuver,
  rolls: { check },
});

describe("a maneuver", () => {
  it.each(["evade", "hardOver", "cutAcross"] as const)("%s is a Sailing check against DC 15", (maneuver) => {
    expect(
      duel()
        .play(attempt(maneuver, "F", 12))
        .told("maneuvered"),
    ).toMatchObject([{ success: true }]);
    expect(
      duel()
        .play(attempt(maneuver, "F", 11))
        .told("maneuvered"),
    ).toMatchObject([{ success: false }]);
  });

  it("needs a helmsman, and officers in the house rules", () => {
    expect(duel({ hawk: { stations: { helm: "vacant" } } }).refusal(attempt("evade", "F"))).toMatch(/vacant/);
    expect(duel({}, { rules: { officers: false } }).refusal(attempt("evade", "F"))).toMatch(/switched off/);
  });
});

describe("Evade", () => {
  it("moves and turns as normal, with +2 AC until the next helm phase begins", () => {
    const battle = duel().play(attempt("evade", "FFPFFFF", 12));
    expect(battle.ship("hawk")).toMatchObject({ at: [-4, -2], facing: "NW" });
    expect(battle.finishRound().ac("hawk")).toBe(15);
    expect(battle.startRound(["shark", "hawk"]).ac("hawk")).toBe(13);
  });

  it("still moves on a failure", () => {
    const battle = duel().play(attempt("evade", "FFP", 11));
    const hawk = battle.ship("hawk");
    expect([hawk.at, hawk.facing, battle.ac("hawk")]).toEqual([[0, -2], "NW", 13]);
  });

  it("counts against an opportunity attack in the same move, and so in the odds shown for it", () => {
    const battle = duel({ shark: { at: [0, -1] } });
    const [shot] = battle.odds(attempt("evade", "FF")).course?.opportunities ?? [];
    expect(shot?.chance).toBeCloseTo(0.45 * 0.45 + 0.55 * 0.55);
    battle.play({ ...attempt("evade", "FF"), rolls: { check: [12], attack: [11] } });
    expect(battle.told("fired")).toMatchObject([{ result: "miss" }]);
  });
});

describe("Hard Over", () => {
  it("goes up to half her speed and turns her about", () => {
    const battle = duel({ hawk: { speed: 7 } });
    expect(battle.refusal(attempt("hardOver", "FFFF"))).toMatch(/farther than her 3/);
    expect(battle.play(attempt("hardOver", "FF", 12)).ship("hawk")).toMatchObject({
      at: [0, -2],
      facing: "S",
    });
  });

  it("goes half speed and keeps its facing when it fails", () => {
    const battle = duel({ hawk: { speed: 8, at: [0, 0], facing: "S" } });
    expect(battle.odds(attempt("hardOver", "F")).course?.ifFailed).toEqual({ at: [0, 4], facing: "S" });
    battle.play({ type: "sail", ship: "hawk", path: "F", maneuver: "hardOver", rolls: { check: [2] } });
    expect(battle.ship("hawk")).toMatchObject({ at: [0, 4], facing: "S" });
  });

  it.each<[string, Parameters<typeof duel>, number]>([
    ["short of a ship", [{ shark: { at: [0, -3] } }], -2],
    ["short of land", [{}, { terrain: { land: [[0, -2]] } }], -1],
    ["where the wind stops her", [{}, { wind: "N" }], -1],
  ])("ends %s when it fails", (_, options, r) => {
    expect(
      duel(...options)
        .play(attempt("hardOver", "F", 2))
        .ship("hawk").at,
    ).toEqual([0, r]);
  });

  it.each([
    [12, false],
    [2, true],
  ])("on a check of %i leaves her the run for a turn: %s", (check, allowed) => {
    const battle = duel()
      .play(attempt("hardOver", "FFF", check))
      .nextRound("hawk", "helm");
    expect(battle.allows({ type: "sail", ship: "hawk", path: "SF" })).toBe(allowed);
  });

  it("needs a hex of headway, a straight course and a working rudder", () => {
    expect(duel().refusal(attempt("hardOver", ""))).toMatch(/at least one hex/);
    expect(duel().refusal(attempt("hardOver", "FFS"))).toMatch(/straight ahead/);
    const jammed = duel({ hawk: { state: { conditions: ["rudderDamage"] } } });
    expect(jammed.refusal(attempt("hardOver", "F"))).toMatch(/rudder/);
    expect(movesOf(jammed.state, jammed.ship("hawk"), "hardOver")).toEqual([]);
  });
});

describe("Cut Across", () => {
  const line = () => duel({ shark: { at: [0, -1] }, gull: { at: [0, -2] } });
  const cut = (check: number, attack: number[]): Command => ({
    ...attempt("cutAcross", "FFF"),
    rolls: { check: [check], attack },
  });

  it("passes the first enemy without drawing fire, but not the second", () => {
    expect(line().odds(cut(12, [])).course?.opportunities).toMatchObject([
      { ship: "shark", unlessCut: true },
      { ship: "gull", unlessCut: false },
    ]);
    expect(
      line()
        .play(cut(12, [2]))
        .told("fired"),
    ).toMatchObject([{ ship: "gull" }]);
  });

  it("moves the same way on a failure, under fire from both", () => {
    const battle = line().play(cut(11, [2, 2]));
    expect(battle.told("fired")).toMatchObject([{ ship: "shark" }, { ship: "gull" }]);
    expect(battle.ship("hawk").at).toEqual([0, -3]);
  });
});

describe("ramming", () => {
  const inLine = (shark: ShipOptions = {}) =>
    duel({ shark: { at: [0, -6], ...shark } }, { rules: { ramming: true } });
  const ram = (check: number[], damage: number[] = []): Command => ({
    ...attempt("ram", "FFFFF"),
    rolls: { check, damage },
  });

  it("is a house rule", () => {
    expect(duel({ shark: { at: [0, -6] } }).refusal(ram([]))).toMatch(/switched off/);
  });

  it("deals 1d6 for every two hexes, half of it to the rammer, and stops both ships", () => {
    const battle = inLine().play(ram([11, 10], [9]));
    expect(battle.told("rolled")).toMatchObject([{ dice: [{ count: 2, sides: 6 }] }]);
    expect(battle.ship("shark")).toMatchObject({ hull: 91, way: 0 });
    expect(battle.ship("hawk")).toMatchObject({ at: [0, -5], hull: 96, way: 0 });
  });

  it("is only a move unless she wins the opposed checks", () => {
    const battle = inLine().play(ram([10, 10]));
    expect(battle.ship("hawk")).toMatchObject({ at: [0, -5], hull: 100, way: 5 });
    expect(battle.ship("shark")).toMatchObject({ hull: 100, way: 6 });
  });

  it("meets no roll from a ship with nobody steering", () => {
    const battle = inLine({ state: { status: "struck" } }).play(ram([1], [2]));
    expect(battle.ship("shark").hull).toBe(98);
  });

  it("is at ship scale", () => {
    expect(
      inLine(SERPENT)
        .play(ram([15, 2], [5]))
        .ship("shark").hull,
    ).toBe(150);
  });

  it("reaches each ship by her own ratio", () => {
    const battle = inLine({ scale: "character" }).play(ram([15, 2], [5]));
    expect([battle.ship("shark").hull, battle.ship("hawk").hull]).toEqual([90, 98]);
  });

  it("needs the target in the hex ahead, and two hexes of way", () => {
    expect(inLine().refusal(attempt("ram", "FFFF"))).toMatch(/hex ahead/);
    expect(inLine({ at: [0, -2] }).refusal(attempt("ram", "F"))).toMatch(/at least 2/);
  });

  it("is offered only on the courses that end in a blow", () => {
    const battle = inLine();
    expect(movesOf(battle.state, battle.ship("hawk"), "ram").map(({ path }) => path)).toContain("FFFFF");
    for (const { path } of movesOf(battle.state, battle.ship("hawk"), "ram"))
      expect(battle.allows(attempt("ram", path))).toBe(true);
  });
});
