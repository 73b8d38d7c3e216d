import { describe, expect, it } from "vitest";
import type { Command, CommandOf, Script } from "../../src/engine";
import { engagement } from "../support/duel";
import { guns, person, SERPENT, type ShipOptions } from "../support/fleet";

const fire = (rolls: Script["rolls"] = {}, changes: Partial<CommandOf<"fire">> = {}): Command => ({
  type: "fire",
  ship: "hawk",
  battery: "starboard",
  target: "shark",
  rolls,
  ...changes,
});
const oneGun = (attack: number[], ...damage: number[]) => fire({ attack, damage }, { guns: 1 });

describe("NPC guns", () => {
  it("each roll to hit and for damage, adding the crew rating to both", () => {
    const battle = engagement().play(fire({ attack: [10, 9, 15], damage: [1, 6] }));
    expect(battle.told("fired").map(({ result }) => result)).toEqual(["hit", "miss", "hit"]);
    expect(battle.ship("shark").hull).toBe(100 - 4 - 9);
  });

  it("each fire once a round, and are loaded again for the next", () => {
    const battle = engagement().play(oneGun([2]));
    expect(battle.refusal(fire({}, { guns: 3 }))).toMatch(/has 2 ready/);
    expect(battle.play(fire({ attack: [2, 2] })).refusal(fire())).toMatch(/already fired/);
    expect(battle.nextRound("hawk", "action").allows(fire({}, { guns: 3 }))).toBe(true);
  });

  it("fire with no master gunner", () => {
    expect(engagement({ hawk: { stations: { masterGunner: "vacant" } } }).allows(fire())).toBe(true);
  });

  it("use a battery's own attack bonus in place of the rating, with its damage as printed", () => {
    const battle = engagement({ hawk: { batteries: [guns("starboard", { attack: 6, damage: "2d4 + 1" })] } });
    expect(battle.play(oneGun([7], 8)).ship("shark").hull).toBe(91);
  });

  it("stop when the target is disabled, and it takes a new command to sink her", () => {
    const battle = engagement({ shark: { state: { hull: 4 } } }).play(fire({ attack: [15], damage: [1] }));
    expect(battle.ship("shark").status).toBe("disabled");
    battle.play(fire({ attack: [15, 15, 2, 2], damage: [1], sinking: [3] }));
    expect(battle.ship("shark").status).toBe("sinking");
  });

  it("may fire on a friend, but not on their own ship or one that has gone", () => {
    expect(engagement({ shark: { side: "blue" } }).allows(fire())).toBe(true);
    expect(engagement().refusal(fire({}, { target: "hawk" }))).toMatch(/herself/);
    expect(engagement({ shark: { state: { status: "sunk" } } }).refusal(fire())).toMatch(/has sunk/);
  });
});

describe("an attack roll", () => {
  it("always misses on a 1", () => {
    expect(
      engagement({ shark: { ac: 2 } })
        .play(oneGun([1]))
        .told("fired"),
    ).toMatchObject([{ result: "miss" }]);
  });

  it("always hits on a 20, doubling the dice and nothing else", () => {
    const battle = engagement({ shark: { ac: 30 } }).play(
      fire({ attack: [20], damage: [12], critical: [5] }, { guns: 1 }),
    );
    expect(battle.ship("shark").hull).toBe(85);
  });

  it.each<[string, ShipOptions]>([
    ["at a dead stop", { way: 0 }],
    ["that has struck", { state: { status: "struck" } }],
  ])("has advantage against a ship %s", (_, shark) => {
    const battle = engagement({ shark }).play(oneGun([2, 10], 1));
    expect(battle.told("tested")).toMatchObject([{ kept: 10, advantages: ["stationary target"] }]);
  });

  it.each<[string, number, boolean, number, number]>([
    ["two disadvantages are one step", 4, false, 2, 2],
    ["two disadvantages and one advantage cancel", 4, true, 2, 1],
    ["disadvantage adds nothing to the second increment", 14, false, 2, 2],
    ["advantage cancels the second increment", 14, true, 0, 1],
    ["advantage takes one step off the fourth increment", 34, true, 2, 3],
  ])("%s", (_, hexes, stationary, troubles, dice) => {
    const conditions = (["wetPowder", "blindingSmoke"] as const).slice(0, troubles);
    const battle = engagement({
      hawk: { state: { conditions } },
      shark: { at: [hexes, -hexes / 2], way: stationary ? 0 : 1 },
    });
    const attack = [3, 19, 19].slice(0, dice);
    expect(battle.play(oneGun(attack)).told("tested")).toMatchObject([{ faces: attack, kept: 3 }]);
  });
});

describe("a named gunner", () => {
  const manned = (ben = person("ben", { dex: 18 })) =>
    engagement({ hawk: { characters: [ben], gunners: { ben: "starboard" } } });
  const bens = (rolls?: Script["rolls"]) => fire(rolls, { by: "ben" });

  it("adds Dexterity to attack and damage", () => {
    const battle = manned().play(bens({ attack: [9], damage: [2] }));
    expect(battle.told("tested")).toMatchObject([{ name: "Ben", total: 13 }]);
    expect(battle.ship("shark").hull).toBe(94);
  });

  it("adds proficiency with martial ranged weapons to the attack only", () => {
    const battle = manned(person("ben", { dex: 18, proficient: ["martialRanged"] }));
    expect(battle.play(bens({ attack: [7], damage: [2] })).ship("shark").hull).toBe(94);
  });

  it("never deals less than nothing", () => {
    expect(
      manned(person("ben", { dex: 4 }))
        .play(bens({ attack: [19], damage: [1] }))
        .ship("shark").hull,
    ).toBe(100);
  });

  it("fires one gun, with their action", () => {
    expect(manned().refusal(fire({}, { by: "ben", guns: 2 }))).toMatch(/one gun/);
    expect(
      manned()
        .play(bens({ attack: [2] }))
        .refusal(bens()),
    ).toMatch(/already acted/);
  });

  it("keeps that gun out of the crew's fire and their broadsides", () => {
    expect(
      manned()
        .play(fire({ attack: [2, 2] }))
        .allows(bens()),
    ).toBe(true);
    const broadside: Command = { type: "broadside", ship: "hawk", arc: "starboard", target: "shark" };
    expect(manned().odds(broadside).shots).toMatchObject([{ guns: 2 }]);
  });

  it("fires no gun but their own", () => {
    expect(manned().refusal(fire({}, { by: "ben", battery: "port" }))).toMatch(/no gun in Port cannon/);
  });
});

describe("damage", () => {
  const ballista = guns("starboard", { damage: "3d10", attack: 5 });
  it.each<[string, ShipOptions["scale"], ShipOptions, number, number]>([
    ["is as printed within character scale", "character", { scale: "character" }, 29, 29],
    ["is multiplied by 2 from ship scale", "ship", { scale: "character" }, 7, 14],
    ["is divided by 2, rounding down, into ship scale", "character", {}, 29, 14],
    ["is stopped below the threshold", "ship", { threshold: 10 }, 9, 0],
    ["all gets through at the threshold", "ship", { threshold: 10 }, 10, 10],
    ["is multiplied before the threshold", "ship", { scale: "character", threshold: 20 }, 10, 20],
    ["is divided before the threshold", "character", { threshold: 15 }, 29, 0],
  ])("%s", (_, scale, shark, rolled, taken) => {
    const battle = engagement({ hawk: { scale, batteries: [ballista] }, shark }).play(oneGun([15], rolled));
    expect(battle.ship("shark").hull).toBe(100 - taken);
  });

  it("to a creature is multiplied with its bonus", () => {
    expect(
      engagement({ shark: SERPENT })
        .play(oneGun([15], 2))
        .ship("shark").hull,
    ).toBe(150);
  });
});

describe("a volley", () => {
  const volley = (rolls: Script["rolls"]): Command => ({
    type: "volley",
    ship: "hawk",
    rolls,
    plan: [
      { type: "fire", battery: "starboard", target: "shark", guns: 1 },
      { type: "broadside", arc: "starboard", target: "shark" },
      { type: "fire", battery: "port", target: "gull", guns: 1 },
    ],
  });

  it("fires its shots in order, each with the guns that are left", () => {
    const battle = engagement({ gull: { at: [-4, 2] } }).play(volley({ attack: [2, 2, 2, 2] }));
    expect(battle.told("fired")).toMatchObject([{ guns: 1 }, { guns: 2 }, { target: "gull" }]);
  });

  it("spares a ship that it has disabled, and goes on to the next", () => {
    const battle = engagement({ shark: { state: { hull: 1 } }, gull: { at: [-4, 2] } });
    battle.play(volley({ attack: [15, 2], damage: [1] }));
    expect(battle.told("fired").map(({ target }) => target)).toEqual(["shark", "gull"]);
  });

  it("is refused whole if one shot is impossible, or there are none", () => {
    expect(engagement({ gull: { at: [0, 5] } }).refusal(volley({}))).toMatch(/not in the arc/);
    expect(engagement().refusal({ type: "volley", ship: "hawk", plan: [] })).toMatch(/empty/);
  });
});
