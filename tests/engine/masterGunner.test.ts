import { describe, expect, it } from "vitest";
import type { Command, Proficiency, Shot } from "../../src/engine";
import { engagement } from "../support/duel";
import { person } from "../support/fleet";

const directed = (proficient: Proficiency[] = ["martialRanged"]) =>
  engagement({
    hawk: {
      characters: [person("mae", { dex: 20, proficient }), person("ben")],
      stations: { masterGunner: "mae" },
      gunners: { ben: "starboard" },
    },
  });

const GUNS = { type: "fire", battery: "starboard", target: "shark" } satisfies Shot;
const ORDER = { type: "orderAttack", ship: "hawk" } satisfies Command;
const MICROMANAGE: Command = { type: "micromanage", ship: "hawk", battery: "starboard", target: "shark" };

describe("Order Attack", () => {
  it("adds a proficient master gunner's bonus to each NPC attack roll, and not to damage", () => {
    const battle = directed().play({ ...ORDER, plan: [GUNS], rolls: { attack: [8, 7], damage: [2] } });
    expect(battle.told("tested")).toMatchObject([{ total: 13 }, { total: 12 }]);
    expect(battle.ship("shark").hull).toBe(95);
  });

  it("adds nothing without that proficiency", () => {
    const battle = directed([]).play({ ...ORDER, plan: [GUNS], rolls: { attack: [8, 7] } });
    expect(battle.told("tested")).toMatchObject([{ total: 11 }, { total: 10 }]);
  });

  it("stands for the rest of the turn, broadsides included", () => {
    const battle = directed().play(ORDER);
    battle.play({
      type: "broadside",
      ship: "hawk",
      arc: "starboard",
      target: "shark",
      rolls: { attack: [2, 7] },
    });
    expect(battle.told("tested")).toMatchObject([{ total: 12 }]);
  });

  it("is over when the turn is", () => {
    const battle = directed().play(ORDER).nextRound("hawk", "action");
    battle.play({ ...GUNS, ship: "hawk", guns: 1, rolls: { attack: [7] } });
    expect(battle.told("tested")).toMatchObject([{ total: 10 }]);
  });

  it("leaves out a named gunner", () => {
    expect(directed().refusal({ ...ORDER, plan: [{ ...GUNS, by: "ben" }] })).toMatch(/left out/);
    const battle = directed()
      .play(ORDER)
      .play({ ...GUNS, ship: "hawk", by: "ben", rolls: { attack: [7] } });
    expect(battle.told("tested")).toMatchObject([{ total: 7 }]);
  });

  it("takes the master gunner's action", () => {
    expect(directed().play(ORDER).refusal(MICROMANAGE)).toMatch(/already acted/);
  });

  it("is not given by NPC crew", () => {
    expect(engagement().refusal(ORDER)).toMatch(/adds nothing/);
  });
});

describe("Micromanage", () => {
  it("fires one gun with advantage and proficiency, for maximum damage with the crew rating", () => {
    const battle = directed().play({ ...MICROMANAGE, rolls: { attack: [2, 8] } });
    expect(battle.told("tested")).toMatchObject([{ kept: 8, total: 13 }]);
    expect(battle.ship("shark").hull).toBe(91);
  });

  it("takes the maximum of doubled dice on a 20", () => {
    const battle = directed().play({ ...MICROMANAGE, rolls: { attack: [20, 8], critical: [5] } });
    expect(battle.ship("shark").hull).toBe(85);
  });

  it("uses that gun's shot, and needs a gun that is ready and bears", () => {
    const battle = directed().play({ ...MICROMANAGE, rolls: { attack: [2, 2] } });
    expect(battle.odds({ ...GUNS, ship: "hawk" }).shots).toMatchObject([{ guns: 1 }]);
    const spent = directed().play({ ...GUNS, ship: "hawk", rolls: { attack: [2, 2] } });
    expect(spent.refusal(MICROMANAGE)).toMatch(/already fired/);
    expect(directed().refusal({ ...MICROMANAGE, battery: "port" })).toMatch(/not in the arc/);
  });

  it("is open to an NPC master gunner, who adds no bonus", () => {
    const battle = engagement().play({ ...MICROMANAGE, rolls: { attack: [2, 10] } });
    expect(battle.told("tested")).toMatchObject([{ total: 13 }]);
  });
});
