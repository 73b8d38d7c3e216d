import { describe, expect, it } from "vitest";
import {
  converted,
  formulaText,
  parseFormula,
  preview,
  type Aim,
  type Command,
  type Scale,
} from "../../src/engine";
import { engagement } from "../support/duel";
import { full, guns, person, SERPENT, ship, type ShipOptions } from "../support/fleet";
import { shot } from "../support/orders";

describe("a shot across scales", () => {
  it("is multiplied first, and the formulas of fire and flood then go by the points that she took", () => {
    const shark = { scale: "character", scaleRatio: 10, hull: 200, state: { hull: 60 } } as const;
    const battle = engagement({ hawk: { state: { heated: ["starboard"] } }, shark }, full());
    battle.play(shot({ rolls: { attack: [15], damage: [3], save: [2, 2, 2] } }));
    expect(battle.told("tested").map(({ against }) => against?.value)).toEqual([13, 15, 15]);
    expect([battle.ship("shark").hull, battle.fires("shark"), battle.crew("shark")]).toEqual([
      30,
      { hull: 3 },
      [100, 85, 100],
    ]);
  });
});

const CARRACK: ShipOptions = { scale: "character" };

describe("the ratio", () => {
  const rules = { scaleRatio: 6, vesselRatio: 3 };
  const twelve = [guns("any", { id: "starboard", guns: 1, damage: "12", attack: 5 })];
  const meeting = (hawk: ShipOptions, shark: ShipOptions) =>
    engagement({ hawk: { ...hawk, batteries: twelve }, shark: { ...shark, at: [2, -1] } }, full({ rules }));

  it.each<[string, ShipOptions, ShipOptions, number]>([
    ["is the vessels' for a shot at one", {}, CARRACK, 36],
    ["is the vessels' for a shot from one", CARRACK, {}, 4],
    ["is her own for a shot at her", {}, { ...CARRACK, scaleRatio: 4 }, 48],
    ["is her own for a shot from her", { ...CARRACK, scaleRatio: 4 }, {}, 3],
    ["can round a shot down to nothing", { ...CARRACK, scaleRatio: 13 }, {}, 0],
    ["is the battle's for a shot at a creature", {}, SERPENT, 72],
    ["is the battle's for a creature's attack", SERPENT, {}, 2],
    ["is a creature's own, if it has one", { ...SERPENT, scaleRatio: 2 }, {}, 6],
    ["is not used within character scale", { ...CARRACK, scaleRatio: 4 }, SERPENT, 12],
  ])("%s, in the odds too", (_, hawk, shark, taken) => {
    const battle = meeting(hawk, shark);
    const odds = preview(battle.state, shot());
    const [{ chances: [chance = 0] = [], damage = 0 } = {}] =
      (odds.status === "possible" && odds.shots) || [];
    expect(damage).toBeCloseTo(chance * taken);
    expect(battle.play(shot({ rolls: { attack: [15] } })).told("damaged")).toMatchObject([{ taken }]);
  });

  it("is the battle's for a shot at the people aboard a vessel", () => {
    const battle = meeting({}, CARRACK).play(shot({ aim: "group:1", rolls: { attack: [15] } }));
    expect(battle.told("groupHurt")).toMatchObject([{ dealt: 12, ratio: 6, taken: 72 }]);
  });

  it.each<[string, ShipOptions, string | undefined, Scale, ShipOptions, number]>([
    ["a character aboard a vessel", { ...CARRACK, characters: [person("ada")] }, "ada", "character", {}, 2],
    ["her crew", CARRACK, undefined, "character", {}, 2],
    ["a creature", { ...SERPENT, scaleRatio: 2 }, undefined, "character", {}, 6],
    ["anyone, at ship scale", {}, undefined, "ship", CARRACK, 36],
  ])("for what is improvised by %s", (_, hawk, by, scale, shark, points) => {
    const battle = meeting(hawk, shark);
    const amount = { dice: parseFormula("12"), scale };
    const action = { name: "Flux", damage: amount, healing: amount };
    const deed: Command = { type: "improvise", ship: "hawk", by, action, targets: [{ ship: "shark" }] };
    expect(preview(battle.state, deed)).toMatchObject({ targets: [{ damage: points, healing: points }] });
    battle.play(deed);
    expect([battle.told("damaged"), battle.told("mended")]).toMatchObject([
      [{ taken: points }],
      [{ amount: points }],
    ]);
  });

  it.each<[Aim, number]>([
    ["hull", 6],
    ["sails", 6],
    ["group:1", 12],
  ])("for the GM's damage and healing at ship scale, to a vessel's %s", (aim, points) => {
    const given = { ship: "shark", scale: "ship", aim } as const;
    const battle = meeting({}, CARRACK).play({ type: "damage", ...given, amount: 4 });
    expect(battle.events).toMatchObject([{ taken: 2 * points }]);
    expect(battle.play({ type: "heal", ...given, amount: 2 }).events).toMatchObject([{ amount: points }]);
  });
});

describe("a design converted", () => {
  const brig = ship("hawk", {
    threshold: 4,
    helm: 0,
    batteries: [guns("port", { damage: "2d6 + 1" })],
  }).design;

  it("to character scale has twice the points, AC 15 and d10s", () => {
    expect(converted(brig, "character")).toMatchObject({
      scale: "character",
      ac: 15,
      hull: 200,
      sails: 100,
      helm: 0,
      threshold: 10,
      speed: 6,
      batteries: [{ guns: 3, hp: 100, damage: parseFormula("3d10 + 2") }],
    });
  });

  it("and back again is as it was, with AC 10 + Dexterity", () => {
    expect(converted(converted(brig, "character"), "ship")).toEqual(brig);
  });

  it.each([
    ["3d10", "2d6"],
    ["1d4", "1d6"],
    ["8", "4"],
    ["2d10 - 1", "2d6"],
  ])("to ship scale turns %s into %s", (damage, expected) => {
    const { design } = ship("hawk", { scale: "character", batteries: [guns("port", { damage })] });
    expect(converted(design, "ship").batteries.map((battery) => formulaText(battery.damage))).toEqual([
      expected,
    ]);
  });

  it("goes by her own ratio, and leaves it behind", () => {
    const design = converted(ship("hawk", { ...CARRACK, scaleRatio: 4, threshold: 10 }).design, "ship");
    expect(design).toMatchObject({ hull: 25, threshold: 2 });
    expect(design).not.toHaveProperty("scaleRatio");
  });

  it("keeps a point in every pool that it had", () => {
    const { design } = ship("hawk", { scale: "character", hull: 1, sails: 1, helm: 1 });
    expect(converted(design, "ship")).toMatchObject({ hull: 1, sails: 1, helm: 1 });
  });

  it("is unchanged if it is a creature, or already in that scale", () => {
    const serpent = ship("shark", SERPENT).design;
    expect([converted(serpent, "ship"), converted(brig, "ship")]).toEqual([serpent, brig]);
  });
});
