import { describe, expect, it } from "vitest";
import { cargoOf, distance, FACINGS, movesOf, windAt } from "../../src/engine";
import { duel, engagement, inOrder, setUp } from "../support/duel";
import { AIRSHIP, full, ship, type ShipOptions, type World } from "../support/fleet";
import { damage, edit, sail, task } from "../support/orders";

/** At her helm turn, running before the wind. */
const aloft = (hawk: ShipOptions = {}, world: World = {}) =>
  duel({ hawk: { ...AIRSHIP, level: 2, ...hawk } }, full({ wind: "S", ...world }));

describe("an airship", () => {
  it("begins at the lowest flying level", () => {
    expect(setUp({ hawk: AIRSHIP }).ship("hawk").level).toBe(1);
  });

  it("flies over land", () => {
    expect(aloft({}, { terrain: { land: [[0, -1]] } }).allows(sail("F"))).toBe(true);
  });

  it.each(["dropAnchor", "moor", "launchBoat"] as const)("can't %s in the air", (name) => {
    expect(engagement({ hawk: AIRSHIP }, full()).refusal(task(name))).toBe("That is done on the surface.");
  });

  it("gives up a quarter of her cargo for each layer of armour, as a ship does not", () => {
    const cargo = (options: ShipOptions) => cargoOf({ ...ship("hawk", options).design, cargo: 20 });
    expect([0, 1, 2].map((armor) => cargo({ ...AIRSHIP, armor }))).toEqual([20, 15, 10]);
    expect(cargo({ armor: 2 })).toBe(20);
  });
});

describe("her cores", () => {
  it("hold her up while she has one for each class", () => {
    expect(aloft({ class: 3, cores: 3 }).finishRound().ship("hawk").level).toBe(2);
  });

  it("when too few, let her fall a level each round and never climb", () => {
    const battle = aloft().play(edit("hawk", { cores: 1 }));
    expect(battle.refusal(sail("F", { level: 3 }))).toMatch(/too much lift/);
    expect(battle.finishRound().told("levelChanged")).toMatchObject([{ how: "fell", from: 2, level: 1 }]);
  });
});

describe("the wind aloft", () => {
  const gale = { type: "setWind", level: 2, from: "SE", strength: "gale" } as const;

  it("is the surface's until a level is given its own", () => {
    const battle = aloft().play(gale).play({ type: "setWind", from: "SW" });
    expect([0, 1, 2, 3].map((level) => windAt(battle.state, level).from)).toEqual(["SW", "SW", "SE", "SW"]);
  });

  it("sets the speed and the crew checks of those on that level only", () => {
    const battle = aloft().play(gale);
    expect([battle.speed("hawk"), battle.speed("shark")]).toEqual([6 + 2 + 1, 6 + 1]);
    expect(battle.skipTo("hawk", "action").odds(task("furl")).test?.against?.value).toBe(10);
  });

  it("can be sought by climbing", () => {
    const battle = aloft({ level: 1 }, { wind: "N" }).play(gale);
    expect(battle.allows(sail("F", { level: 2 }))).toBe(false);
    battle.play(sail("", { level: 2 })).nextRound("hawk", "helm");
    expect(battle.allows(sail("F"))).toBe(true);
  });

  it.each([-1, 4])("doesn't blow at level %i", (level) => {
    expect(aloft().refusal({ ...gale, level })).toMatch(/up to height 3/);
  });
});

describe("with no keel", () => {
  const headings = (hawk: ShipOptions) =>
    FACINGS.filter((facing) => aloft({ ...hawk, facing }, { wind: "N" }).allows(sail("F")));

  it("she can't sail on the three upwind headings", () => {
    expect(headings({})).toEqual(["SE", "S", "SW"]);
    expect(aloft({}, { wind: "N" }).refusal(sail("F"))).toMatch(/can't sail into the wind/);
  });

  it("she stops when held on one, and may pivot off it", () => {
    const battle = aloft({}, { wind: "N" });
    expect(movesOf(battle.state, battle.ship("hawk")).map(({ path }) => path)).toEqual(["", "P", "S"]);
    expect(battle.play({ type: "hold", ship: "hawk" }).ship("hawk")).toMatchObject({ at: [0, 0], way: 0 });
  });

  it("a drive takes her any way, at its own speed and with no task", () => {
    const battle = aloft({ oars: 3 }, { wind: "N" });
    expect(headings({ oars: 3 })).toEqual(FACINGS);
    expect(["FFF", "FFFF"].map((path) => battle.allows(sail(path)))).toEqual([true, false]);
    expect(battle.skipTo("hawk", "action").refusal(task("row"))).toBe("Her drive needs no rowers.");
  });
});

describe("lost buoyancy", () => {
  const leaking = (floodStage: number, hawk: ShipOptions = {}, world?: World) =>
    aloft({ state: { floodStage }, ...hawk }, world);

  it.each([
    [1, 12],
    [2, 14],
  ])("at stage %i makes climbing a Sailing check of DC %i", (stage, dc) => {
    const climb = (face: number) => leaking(stage).play(sail("F", { level: 3, rolls: { check: [face] } }));
    expect(climb(dc - 3).ship("hawk")).toMatchObject({ at: [0, -1], level: 3 });
    expect(climb(dc - 4).ship("hawk")).toMatchObject({ at: [0, -1], level: 2 });
    expect(leaking(stage).odds(sail("F", { level: 3 })).course?.climb?.chance).toBeCloseTo((24 - dc) / 20);
  });

  it("at stage 2 lets her hold her height, and descend with no check", () => {
    const battle = leaking(2, { level: 3 }).play(sail("F", { level: 2 }));
    expect(battle.finishRound().ship("hawk").level).toBe(2);
  });

  it.each([3, 4])("at stage %i drops her a level each round, to lie disabled on the water", (stage) => {
    const battle = leaking(stage);
    expect(battle.allows(sail("F", { level: 3 }))).toBe(false);
    expect(battle.finishRound().ship("hawk")).toMatchObject({ level: 1, status: "active" });
    battle.startRound().finishRound();
    expect(battle.ship("hawk")).toMatchObject({ level: 0, status: "disabled", hull: 100 });
  });

  it("drops her before a leak raises the stage", () => {
    const battle = aloft({ state: { floodStage: 2, leaks: 1 } }).finishRound();
    expect(battle.ship("hawk")).toMatchObject({ level: 2, floodStage: 3 });
  });

  it("is won back by shoring, in time to stop her fall", () => {
    const battle = leaking(3)
      .skipTo("hawk", "action")
      .play(task("shore", {}, 13));
    expect(battle.finishRound().ship("hawk")).toMatchObject({ level: 2, floodStage: 2 });
  });

  it("at stage 5 brings her down at once, sinking past any bailing", () => {
    const battle = aloft({ level: 3, state: { floodStage: 2, leaks: 3 } }).finishRound();
    expect(battle.ship("hawk")).toMatchObject({ level: 0, status: "sinking" });
    expect(battle.play(edit("hawk", { leaks: 0, floodStage: 0 })).ship("hawk").status).toBe("sinking");
  });

  it("lands her in the nearest clear hex", () => {
    const overLand = leaking(3, { level: 1 }, { terrain: { land: [[0, 0]] } }).finishRound();
    const overShip = leaking(3, { level: 1, at: [4, -2] }).finishRound();
    expect(distance(overLand.ship("hawk").at, [0, 0])).toBe(1);
    expect(distance(overShip.ship("hawk").at, [4, -2])).toBe(1);
  });

  it("is undone only by the GM, once she is on the water", () => {
    const battle = leaking(3, { level: 1 }).finishRound();
    expect(battle.play(edit("hawk", { floodStage: 0 })).ship("hawk").status).toBe("disabled");
    expect(battle.play(edit("hawk", { status: "active" })).ship("hawk").level).toBe(1);
  });
});

describe("an airship with no hull left", () => {
  it("drifts down a level a round if she is disabled, and only then launches her boats", () => {
    const battle = aloft().play(damage("hawk", 100)).skipTo("shark", "action");
    const abandon = { type: "takeToBoats", ship: "hawk" } as const;
    expect(battle.refusal(abandon)).toMatch(/only on the surface/);
    expect(battle.nextRound("shark", "action").ship("hawk").level).toBe(1);
    expect(battle.nextRound("shark", "action").allows(abandon)).toBe(true);
  });

  it("falls at once if she is sinking", () => {
    const battle = inOrder(["hawk", "shark"], { shark: { ...AIRSHIP, level: 3 } }).play(damage("shark", 100));
    expect(battle.ship("shark")).toMatchObject({ level: 0, status: "sinking" });
  });
});
