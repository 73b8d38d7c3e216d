import { describe, expect, it } from "vitest";
import { movesOf, oarSpeedOf, type Facing, type Trim, type Wind } from "../../src/engine";
import { duel, engagement, type ScriptedBattle } from "../support/duel";
import { full, SERPENT, type ShipOptions, type World } from "../support/fleet";
import { edit, sail, task } from "../support/orders";

const FAR_OFF: ShipOptions = { at: [20, 0] };
const atTheHelm = (hawk: ShipOptions = {}, world?: World) => duel({ hawk, shark: FAR_OFF }, full(world));
const oarSpeed = (battle: ScriptedBattle) => oarSpeedOf(battle.state, battle.ship("hawk"));
const HARD_OVER = { maneuver: "hardOver", rolls: { check: [15] } } satisfies Parameters<typeof sail>[1];

describe("the wind", () => {
  it.each<[Wind["strength"], number, number]>([
    ["calm", 0, 5],
    ["light", 3, 5],
    ["moderate", 7, 5],
    ["strong", 8, 4],
    ["gale", 9, 2],
  ])("when %s takes a printed 7 under sail to %i, and 5 under oars to %i", (strength, ...speeds) => {
    const battle = atTheHelm({ speed: 7, oars: 5, state: { rowing: true } }, { strength });
    expect([battle.speed("hawk"), oarSpeed(battle)]).toEqual(speeds);
  });

  it.each<[Facing, number]>([
    ["N", 6],
    ["NE", 6],
    ["SE", 7],
    ["S", 7],
    ["SW", 7],
    ["NW", 6],
  ])("from the %s gives a ship facing north speed %i", (wind, speed) => {
    expect(atTheHelm({}, { wind }).speed("hawk")).toBe(speed);
  });

  it("counts as astern, or not, at the start of a move", () => {
    expect(atTheHelm({}, { wind: "SE" }).allows(sail("FFSFFFFF"))).toBe(true);
    expect(atTheHelm({}, { wind: "NW" }).allows(sail("FFSFFFFF"))).toBe(false);
  });

  it("in a calm gives nothing, even from astern", () => {
    expect(atTheHelm({}, { wind: "S", strength: "calm" }).refusal(sail("F"))).toMatch(/no speed/);
  });

  it("is nothing to a creature, nor to a ship without seamanship", () => {
    const gale = { wind: "S", strength: "gale" } as const;
    expect(atTheHelm(SERPENT, gale).speed("hawk")).toBe(6);
    expect(atTheHelm({}, { ...gale, rules: { seamanship: false } }).speed("hawk")).toBe(6);
  });
});

describe("speed", () => {
  it("is wind, Improve Trim and flooding, then sail damage, then each halving", () => {
    const hawk = { speed: 20, state: { floodStage: 1, sails: 37, trim: "tacked" as Trim } };
    const battle = engagement({ hawk }, full({ wind: "S", strength: "gale" }));
    battle.play({ type: "improveTrim", ship: "hawk", rolls: { check: [15] } });
    expect(battle.speed("hawk")).toBe(((20 + 2 + 1 + 2 - 1) * 0.75) / 2);
    battle.play({ type: "setCondition", ship: "hawk", condition: "tornSails", on: true });
    expect(battle.speed("hawk")).toBe(4);
  });
});

describe("trim", () => {
  it.each<[string, Trim, number]>([
    ["FFFF", "trimmed", 6],
    ["FFSFFP", "loose", 5],
    ["FFP", "tacked", 3],
    ["FFPFFS", "tacked", 3],
  ])("after %s, with the wind on the port bow, is %s, for speed %i", (path, trim, speed) => {
    const battle = atTheHelm();
    expect(battle.odds(sail(path)).course?.trim).toBe(trim === "trimmed" ? null : trim);
    expect([battle.play(sail(path)).ship("hawk").trim, battle.speed("hawk")]).toEqual([trim, speed]);
  });

  it("is not lost by sailing on into the wind", () => {
    expect(atTheHelm({}, { wind: "N" }).play(sail("FF")).ship("hawk").trim).toBe("trimmed");
  });

  it("stays lost until she is trimmed, and a lesser turn doesn't undo a tack", () => {
    const battle = atTheHelm({ state: { trim: "tacked" } }).play(sail("FFS"));
    expect(battle.nextRound("hawk", "helm").ship("hawk").trim).toBe("tacked");
  });

  it("is restored as a matter of routine after a turn, on deck", () => {
    const battle = atTheHelm()
      .play(sail("FFS"))
      .skipTo("hawk", "action")
      .play(task("trim", { group: 2 }));
    expect(battle.ship("hawk")).toMatchObject({ trim: "trimmed", groups: [{}, { place: "deck" }, {}] });
    expect(battle.refusal(task("trim"))).toMatch(/already in trim/);
  });

  it.each<[number, Trim]>([
    [6, "tacked"],
    [7, "trimmed"],
  ])("is DC 10 to restore after a tack: a %i leaves her %s", (face, trim) => {
    const battle = atTheHelm().play(sail("FFP")).skipTo("hawk", "action");
    expect(battle.play(task("trim", {}, face)).ship("hawk").trim).toBe(trim);
  });

  it.each<[Facing, Trim]>([
    ["NE", "loose"],
    ["NW", "loose"],
    ["S", "tacked"],
  ])("after Hard Over, with the wind from the %s, is %s", (wind, trim) => {
    expect(atTheHelm({}, { wind }).play(sail("F", HARD_OVER)).ship("hawk")).toMatchObject({
      facing: "S",
      trim,
    });
  });

  it.each<[string, ShipOptions, World]>([
    ["by a boat with no groups", { class: 0, groups: 0 }, {}],
    ["without seamanship", {}, { rules: { seamanship: false } }],
  ])("is never lost %s", (_, hawk, world) => {
    expect(atTheHelm(hawk, world).play(sail("FFP")).ship("hawk").trim).toBe("trimmed");
  });

  it("is foretold by the moves that are listed", () => {
    const battle = atTheHelm({ dex: 20, speed: 4 });
    const moves = movesOf(battle.state, battle.ship("hawk"));
    const foreseen = moves.map(({ path }) => battle.odds(sail(path)).course?.trim ?? "trimmed");
    expect(moves.map(({ trim }) => trim)).toEqual(foreseen);
  });
});

describe("furled sails", () => {
  it("give no speed until they are unfurled", () => {
    const battle = engagement({}, full()).play(task("furl"));
    expect([battle.speed("hawk"), battle.refusal(task("furl"))]).toEqual([
      0,
      "Her sails are already furled.",
    ]);
    expect(battle.play(task("unfurl")).speed("hawk")).toBe(6);
  });

  it.each<[ShipOptions, RegExp]>([
    [{ speed: 0 }, /no sails/],
    [{ state: { sails: 0 } }, /sails are gone/],
  ])("need sails to furl (%#)", (hawk, reason) => {
    expect(engagement({ hawk }, full()).refusal(task("furl"))).toMatch(reason);
  });
});

describe("oars", () => {
  const rowing = (hawk: ShipOptions = {}, world: World = { wind: "N" }) =>
    atTheHelm({ oars: 5, ...hawk }, world)
      .skipTo("hawk", "action")
      .play(task("row"))
      .nextRound("hawk", "helm");

  it("are of no use until a group rows", () => {
    expect(atTheHelm({ oars: 5 }, { wind: "N" }).allows(sail("FFFF"))).toBe(false);
    expect(engagement({}, full()).refusal(task("row"))).toMatch(/no oars/);
  });

  it("give oar speed whatever the wind's direction, for one move", () => {
    const battle = rowing();
    expect(battle.allows(sail("FFFFFF"))).toBe(false);
    expect(battle.play(sail("FFFFF")).told("moved")).toMatchObject([{ hexes: 5, rowed: true }]);
    expect(battle.nextRound("hawk", "helm").allows(sail("FFFF"))).toBe(false);
  });

  it("are not used for a move that can be sailed", () => {
    expect(rowing().play(sail("FFF")).ship("hawk").rowed).toBe(false);
    expect(rowing({}, {}).allows(sail("FFFFFF"))).toBe(true);
  });

  it("hold her course in a calm", () => {
    expect(rowing({}, { strength: "calm" }).play({ type: "hold", ship: "hawk" }).ship("hawk").at).toEqual([
      0, -5,
    ]);
  });

  it("give half the speed from a weakened group, until a sound one takes over", () => {
    const battle = engagement({ hawk: { oars: 5, state: { crew: [100, 49] } } }, full());
    expect(oarSpeed(battle.play(task("row", { group: 2 })))).toBe(2);
    expect(oarSpeed(battle.play(task("row", { group: 3 })))).toBe(5);
    expect(battle.refusal(task("row"))).toMatch(/already manned/);
  });

  it("are slowed by flooding, but not by the state of her sails", () => {
    const battle = rowing().play(edit("hawk", { floodStage: 1, sails: 0, trim: "tacked" }));
    expect(oarSpeed(battle)).toBe(4);
  });
});

describe("a long ship", () => {
  const long = (size: number, world?: World) => atTheHelm({ class: size, dex: 20 }, world);

  it.each([
    [3, [true, true, true]],
    [4, [false, true, true]],
    [5, [false, false, true]],
  ])(
    "of class %i may turn twice in a move, in the next round, and in the one after: %j",
    (size, expected) => {
      const battle = long(size);
      const twice = battle.allows(sail("FSFS"));
      battle.play(sail("FS"));
      const later = [1, 2].map(() => battle.nextRound("hawk", "helm").allows(sail("FS")));
      expect([twice, ...later]).toEqual(expected);
    },
  );

  it("can go Hard Over between turns, and that doesn't put off the next", () => {
    const battle = long(5).play(sail("FS")).nextRound("hawk", "helm").play(sail("F", HARD_OVER));
    expect(battle.ship("hawk").facing).toBe("SW");
    expect(battle.nextRound("hawk", "helm").allows(sail("FS"))).toBe(true);
  });

  it("turns like any other without seamanship", () => {
    expect(long(5, { rules: { seamanship: false } }).allows(sail("FSSFS"))).toBe(true);
  });
});
