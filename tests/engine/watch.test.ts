import { describe, expect, it } from "vitest";
import type { Command } from "../../src/engine";
import { duel, engagement } from "../support/duel";
import { full, person, type ShipOptions, type World } from "../support/fleet";
import { edit, sail, shot, task } from "../support/orders";

describe("taking cover", () => {
  const covered = () => engagement({ shark: { at: [2, -1] } }, full()).play(task("takeCover"));
  const reply = shot({ ship: "shark", battery: "port", target: "hawk", aim: "group:1" });

  it("is Dodge: attacks on the group have disadvantage", () => {
    expect(covered().skipTo("shark", "action").odds(reply).shots).toMatchObject([
      { test: { disadvantages: ["target in cover"] } },
    ]);
  });

  it("is Dodge: its Dexterity saves have advantage", () => {
    const action = { name: "Hail", roll: { kind: "save", ability: "dex", dc: 10, half: false } } as const;
    const hail: Command = { type: "improvise", action, targets: [{ ship: "hawk", aim: "group:1" }] };
    expect(
      covered()
        .play({ ...hail, rolls: { save: [2, 7] } })
        .told("tested"),
    ).toMatchObject([{ success: true }]);
  });

  it("lasts until its next turn", () => {
    const battle = covered().nextRound("shark", "helm");
    expect(battle.ship("hawk").groups[0]?.cover).toBe(true);
    expect(battle.skipTo("hawk", "action").ship("hawk").groups[0]?.cover).toBe(false);
  });

  it("ends with the round in a ship that will have no next turn", () => {
    const battle = covered()
      .play(edit("hawk", { status: "disabled" }))
      .finishRound();
    expect(battle.ship("hawk").groups[0]?.cover).toBe(false);
  });

  it("is for a group", () => {
    const battle = engagement({ hawk: { characters: [person("ada")] } }, full());
    expect(battle.refusal(task("takeCover", { by: ["ada"] }))).toMatch(/improvised/);
  });
});

describe("a lookout", () => {
  const watching = (shark: ShipOptions = {}, world?: World) =>
    engagement({ shark: { hidden: true, ...shark } }, full(world));

  it.each<[string, ShipOptions, World, number]>([
    ["10 + her Dexterity modifier", {}, {}, 13],
    ["less when she is flooded", { state: { floodStage: 2 } }, {}, 11],
    ["more in a gale", {}, { strength: "gale" }, 18],
  ])("finds a hidden ship by meeting her Stealth, which is %s", (_, shark, world, dc) => {
    const hidden = (face: number) =>
      watching(shark, world)
        .play(task("lookout", {}, face))
        .ship("shark").hidden;
    expect([hidden(dc - 4), hidden(dc - 3)]).toEqual([true, false]);
  });

  it("needs 5 less if her last move was rowed", () => {
    const battle = duel({ shark: { hidden: true, speed: 0, oars: 3, state: { rowing: true } } }, full());
    battle.skipTo("shark", "helm").play(sail("FF", { ship: "shark" }));
    expect(battle.play(task("lookout", {}, 4)).ship("shark").hidden).toBe(true);
    expect(battle.play(task("lookout", {}, 5)).ship("shark").hidden).toBe(false);
  });

  it.each([
    [20, false],
    [21, true],
  ])("at %i hexes leaves her hidden: %s", (hexes, hidden) => {
    expect(
      watching({ at: [hexes, 0] })
        .play(task("lookout", {}, 20))
        .ship("shark").hidden,
    ).toBe(hidden);
  });

  it("doesn't give away a friend", () => {
    expect(
      watching({ side: "blue" })
        .play(task("lookout", {}, 20))
        .ship("shark").hidden,
    ).toBe(true);
  });

  it("who fails learns nothing of whether there was anything to find", () => {
    const [haunted, empty] = [watching(), watching({ at: [30, 0] })];
    expect(haunted.odds(task("lookout"))).toEqual(empty.odds(task("lookout")));
    expect(haunted.play(task("lookout", {}, 5)).events).toEqual(empty.play(task("lookout", {}, 5)).events);
  });
});
