import { describe, expect, it } from "vitest";
import type { Command, Post } from "../../src/engine";
import { duel, engagement } from "../support/duel";
import { person, type ShipOptions } from "../support/fleet";

const take = (station: Post, by = "ada"): Command => ({ type: "takeStation", ship: "hawk", station, by });
const TRIM: Command = { type: "improveTrim", ship: "hawk", rolls: { check: [1] } };
const FIRE = { type: "fire", ship: "hawk", battery: "starboard", target: "shark" } satisfies Command;
const party: ShipOptions = { characters: [person("ada"), person("ben")], stations: { carpenter: "ada" } };

describe("taking a station", () => {
  it("is free, and hands the old one to the NPC crew", () => {
    const battle = engagement({ hawk: party }).play(take("boatswain"));
    expect(battle.ship("hawk").stations).toMatchObject({ boatswain: "ada", carpenter: "crew" });
    expect(battle.play(TRIM).told("tested")).toMatchObject([{ name: "Ada" }]);
  });

  it("is only for someone who hasn't acted this round", () => {
    const battle = duel({ hawk: party }).play(take("helm")).play({ type: "sail", ship: "hawk", path: "F" });
    expect(battle.skipTo("hawk", "action").refusal(take("captain"))).toMatch(/already acted/);
    expect(battle.nextRound("hawk", "helm").allows(take("captain"))).toBe(true);
  });

  it("doesn't let a station act twice in a round", () => {
    expect(engagement({ hawk: party }).play(TRIM).play(take("boatswain")).refusal(TRIM)).toMatch(
      /boatswain has already/,
    );
  });

  it("turns out whoever held it", () => {
    expect(engagement({ hawk: party }).play(take("carpenter", "ben")).ship("hawk").stations.carpenter).toBe(
      "ben",
    );
  });

  it("takes one unfired gun from the NPC crew", () => {
    const battle = engagement({ hawk: party }).play(take("battery:starboard"));
    expect(battle.play({ ...FIRE, rolls: { attack: [2, 2] } }).allows({ ...FIRE, by: "ada" })).toBe(true);
    expect(battle.refusal(take("battery:starboard", "ben"))).toMatch(/no unfired gun/);
  });

  it("is open to NPC crew only where there is a gap", () => {
    const battle = engagement({ hawk: { ...party, stations: { carpenter: "ada", boatswain: "vacant" } } });
    expect(battle.refusal(take("carpenter", "crew"))).toMatch(/not vacant/);
    expect(battle.play(take("boatswain", "crew")).allows(TRIM)).toBe(true);
  });

  it("is not for someone who is down", () => {
    const battle = engagement({ hawk: party }).play({
      type: "damage",
      ship: "hawk",
      amount: 20,
      aim: "character:ada",
    });
    expect(battle.refusal(take("captain"))).toMatch(/down/);
  });
});

describe("a fallen gunner's gun", () => {
  const gunned = () => engagement({ hawk: { ...party, gunners: { ben: "starboard" } } });
  const FELL: Command = { type: "damage", ship: "hawk", amount: 20, aim: "character:ben" };

  it("is silent until the crew step up to it", () => {
    const battle = gunned().play(FELL);
    expect(battle.odds(FIRE).shots).toMatchObject([{ guns: 2 }]);
    expect(battle.play(take("battery:starboard", "crew")).odds(FIRE).shots).toMatchObject([{ guns: 3 }]);
  });
});

describe("crossing to another ship", () => {
  const alongside = (hawk = party) => engagement({ hawk, shark: { at: [1, 0] } });
  const cross = (check: number, target = "shark"): Command => ({
    type: "cross",
    ship: "hawk",
    by: "ada",
    target,
    rolls: { check: [check] },
  });

  it("is a DC 15 check that takes an action and leaves their station to the crew", () => {
    const battle = alongside().play(cross(15));
    expect(battle.ship("shark").characters).toMatchObject([{ id: "ada", place: "aboard", acted: true }]);
    expect(battle.ship("hawk")).toMatchObject({
      characters: [{ id: "ben" }],
      stations: { carpenter: "crew" },
    });
  });

  it("uses the better of Athletics and Acrobatics", () => {
    const battle = alongside({
      characters: [person("ada", { str: 14, dex: 12, proficient: ["acrobatics"] })],
    });
    expect(battle.play(cross(12)).told("tested")).toMatchObject([{ total: 15 }]);
  });

  it("ends overboard on a failure, from where they can climb back", () => {
    const battle = alongside().play(cross(14));
    expect(battle.character("ada").place).toBe("overboard");
    expect(battle.nextRound("hawk", "action").refusal(take("captain"))).toMatch(/not aboard/);
    expect(battle.play(cross(15, "hawk")).character("ada").place).toBe("aboard");
  });

  it("needs her to be adjacent", () => {
    expect(engagement({ hawk: party, shark: { at: [2, 0] } }).refusal(cross(15))).toMatch(/not alongside/);
  });

  it("keeps their own turn, and gives them none of the enemy's stations", () => {
    const swing: Command = {
      type: "improvise",
      ship: "shark",
      by: "ada",
      action: { name: "Swing" },
      targets: [],
    };
    const battle = alongside().play(cross(15)).nextRound("hawk", "action");
    expect(battle.allows(swing)).toBe(true);
    expect(battle.refusal({ type: "takeStation", ship: "shark", station: "helm", by: "ada" })).toMatch(
      /enemy ship/,
    );
    expect(battle.skipTo("shark", "action").refusal(swing)).toMatch(/not Hawk's turn/);
  });

  it("takes along what the captain said to them", () => {
    const battle = alongside().play({
      type: "motivate",
      ship: "hawk",
      who: "character:ada",
      rolls: { check: [20] },
    });
    battle
      .play(cross(15))
      .play({ type: "cross", ship: "shark", by: "ada", target: "hawk", rolls: { check: [15] } });
    expect(battle.ship("shark")).toMatchObject({ characters: [], motivated: [] });
  });

  it("gives away a hidden ship that they leave for an enemy's", () => {
    expect(
      alongside({ ...party, hidden: true })
        .play(cross(15))
        .ship("hawk").hidden,
    ).toBe(false);
  });
});
