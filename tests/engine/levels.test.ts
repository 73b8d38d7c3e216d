import { describe, expect, it } from "vitest";
import { ARCS, movesOf, type Command } from "../../src/engine";
import { duel, engagement, setUp } from "../support/duel";
import { AIRSHIP, full, guns, person, SUBMERSIBLE, type ShipOptions } from "../support/fleet";
import { LASH, sail, shot, task } from "../support/orders";

const TAILWIND = full({ wind: "S" });

describe("a change of level", () => {
  it("is one a move, made in its last hex or on the spot", () => {
    const battle = duel({ hawk: AIRSHIP }, TAILWIND);
    expect(battle.refusal(sail("F", { level: 3 }))).toBe("She changes one level a move.");
    expect(battle.allows(sail("", { level: 2 }))).toBe(true);
    expect(battle.odds(sail("FF", { level: 2 })).course).toMatchObject({ level: 2, climb: null });
    expect(battle.play(sail("FF", { level: 2 })).ship("hawk")).toMatchObject({ at: [0, -2], level: 2 });
  });

  it.each<[ShipOptions, number, string]>([
    [{}, 1, "Hawk can neither fly nor dive."],
    [{}, -1, "Hawk can neither fly nor dive."],
    [AIRSHIP, 0, "Hawk keeps between height 1 and height 3."],
    [{ ...AIRSHIP, level: 3 }, 4, "Hawk keeps between height 1 and height 3."],
    [SUBMERSIBLE, 1, "Hawk keeps between depth 3 and the surface."],
    [{ ...SUBMERSIBLE, level: -3 }, -4, "Hawk keeps between depth 3 and the surface."],
  ])("is only to where her kind can go (%#)", (hawk, level, reason) => {
    expect(duel({ hawk }, TAILWIND).refusal(sail("F", { level }))).toBe(reason);
    expect(duel({ hawk }).refusal({ type: "place", ship: "hawk", at: [0, 0], level })).toBe(reason);
    expect(() => setUp({ hawk: { ...hawk, level } })).toThrow(reason);
  });

  it("can't end on another vessel", () => {
    const battle = duel({ hawk: AIRSHIP, shark: { ...AIRSHIP, level: 2, at: [0, -1] } }, TAILWIND);
    expect(battle.refusal(sail("F", { level: 2 }))).toBe("Shark is in that hex, at height 2.");
  });

  it("fails against a hidden one, and reveals her", () => {
    const shark = { ...SUBMERSIBLE, level: -1, at: [0, -1], hidden: true } as const;
    const battle = duel({ hawk: SUBMERSIBLE, shark }).play(sail("F", { level: -1 }));
    expect([battle.ship("hawk").level, battle.ship("shark").hidden]).toEqual([0, false]);
  });

  it("can't be made while she is made fast, or as she rams", () => {
    const battle = duel({ hawk: AIRSHIP, shark: { ...AIRSHIP, at: [0, -3] } }, TAILWIND);
    expect(battle.refusal(sail("FF", { maneuver: "ram", level: 2 }))).toMatch(/ram and change level/);
    battle.play({ type: "place", ship: "shark", at: [1, 0] }).play(LASH);
    expect(battle.refusal(sail("", { level: 2 }))).toBe("She is made fast.");
  });
});

describe("a level of difference", () => {
  it.each([
    [1, 0],
    [2, 1],
  ])("adds a hex of range: four hexes off at height %i is %i increments past the first", (level, steps) => {
    const battle = engagement({
      hawk: { batteries: [guns("starboard", { range: 5 })] },
      shark: { ...AIRSHIP, level },
    });
    expect(battle.odds(shot()).shots?.[0]?.test.rangeSteps).toBe(steps);
  });

  it.each(ARCS)("puts what is straight above or below in the %s arc", (arc) => {
    const batteries = [guns(arc)];
    const battle = engagement({ hawk: { batteries }, shark: { ...AIRSHIP, batteries, at: [0, 0] } });
    expect(battle.allows(shot({ battery: arc }))).toBe(true);
    expect(
      battle.skipTo("shark", "action").allows(shot({ ship: "shark", battery: arc, target: "hawk" })),
    ).toBe(true);
  });

  it("leaves the arcs as they are elsewhere", () => {
    expect(engagement({ shark: AIRSHIP }).refusal(shot({ battery: "port" }))).toMatch(/not in the arc/);
  });

  it("lets a shot to or from the air pass over land", () => {
    const world = { terrain: { land: [[2, -1]] } } as const;
    expect([{}, AIRSHIP].map((shark) => engagement({ shark }, world).allows(shot()))).toEqual([false, true]);
  });
});

describe.each<[string, ShipOptions]>([
  ["an airship overhead", AIRSHIP],
  ["a submersible below", { ...SUBMERSIBLE, level: -1 }],
])("%s", (_, other) => {
  const ahead = () => duel({ shark: { ...other, at: [0, -2] } }, full());

  it("doesn't block a move", () => {
    const battle = ahead();
    expect(movesOf(battle.state, battle.ship("hawk")).map(({ path }) => path)).toContain("FF");
    expect(battle.play(sail("FF")).ship("hawk").at).toEqual(battle.ship("shark").at);
  });

  it("has no opportunity attack", () => {
    expect(ahead().play(sail("FFF")).told("fired")).toEqual([]);
  });

  it("can't be rammed", () => {
    const battle = duel({ shark: { ...other, at: [0, -3] } }, full());
    expect(battle.refusal(sail("FF", { maneuver: "ram" }))).toMatch(/target in the hex ahead/);
  });

  it.each<Command>([
    task("grapple", { target: "shark" }),
    LASH,
    { type: "cross", ship: "hawk", by: "ada", target: "shark" },
  ])("is not alongside for $type", (order) => {
    const battle = engagement(
      { hawk: { characters: [person("ada")] }, shark: { ...other, at: [1, 0] } },
      full(),
    );
    expect(battle.refusal(order)).toBe("Shark is not alongside.");
  });
});

describe("two airships on one level", () => {
  it("provoke and grapple as ships do, and their lines part when the levels do", () => {
    const battle = duel({ hawk: AIRSHIP, shark: { ...AIRSHIP, at: [0, -1] } }, TAILWIND);
    expect(battle.play(sail("FF", { rolls: { attack: [1] } })).told("fired")).toHaveLength(1);
    expect(battle.play(LASH).ship("hawk").grapples).toEqual(["shark"]);
    battle.play({ type: "place", ship: "shark", at: [0, -1], level: 2 });
    expect(battle.ship("hawk").grapples).toEqual([]);
  });
});
