import { describe, expect, it } from "vitest";
import type { Command, Member } from "../../src/engine";
import { engagement } from "../support/duel";
import { person, type ShipOptions } from "../support/fleet";

const motivate = (who: Member, check: number): Command => ({
  type: "motivate",
  ship: "hawk",
  who,
  rolls: { check: [check] },
});
const trim = (...check: number[]): Command => ({ type: "improveTrim", ship: "hawk", rolls: { check } });
const fire = (...attack: number[]): Command => ({
  type: "fire",
  ship: "hawk",
  battery: "starboard",
  target: "shark",
  rolls: { attack },
});
const sail = (path: string): Command => ({ type: "sail", ship: "hawk", path });

describe("Motivating Command", () => {
  it("gives one more action in this turn, even to someone who has acted", () => {
    const battle = engagement().play(trim(1)).play(motivate("boatswain", 17));
    expect(battle.play(trim(1)).refusal(trim())).toMatch(/already acted/);
  });

  it("gives nothing on a failure", () => {
    expect(engagement().play(trim(1)).play(motivate("boatswain", 16)).allows(trim())).toBe(false);
  });

  it("lapses with the turn that it was for", () => {
    const battle = engagement().play(motivate("boatswain", 17)).nextRound("hawk", "action");
    expect(battle.play(trim(1)).allows(trim())).toBe(false);
  });

  it("lets one NPC gun fire again", () => {
    const battle = engagement()
      .play(motivate("battery:starboard", 17))
      .play(fire(2, 2, 2));
    expect(battle.play(fire(2)).refusal(fire())).toMatch(/already fired/);
  });

  it("lets a named gunner fire again", () => {
    const shot: Command = {
      type: "fire",
      ship: "hawk",
      battery: "starboard",
      target: "shark",
      by: "ben",
      rolls: { attack: [2] },
    };
    const battle = engagement({ hawk: { characters: [person("ben")], gunners: { ben: "starboard" } } });
    expect(battle.play(motivate("character:ben", 17)).play(shot).play(shot).allows(shot)).toBe(false);
  });

  it.each<[string, ShipOptions]>([
    ["an NPC", {}],
    ["a named", { characters: [person("ada")], stations: { helm: "ada" } }],
  ])("lets %s helmsman move twice in the next helm phase", (_, hawk) => {
    const battle = engagement({ hawk }).play(motivate("helm", 17)).nextRound("hawk", "helm");
    expect(battle.play(sail("FFFFFF")).turn).toBe("hawk helm");
    expect([battle.play(sail("FFFFFF")).ship("hawk").at, battle.turn]).toEqual([[0, -12], "shark helm"]);
  });

  it("lets the helmsman hold course twice, or decline the second move", () => {
    const moved = () =>
      engagement().play(motivate("helm", 17)).nextRound("hawk", "helm").play({ type: "hold", ship: "hawk" });
    expect(moved().play({ type: "hold", ship: "hawk" }).ship("hawk").at).toEqual([0, -12]);
    const declined = moved().play({ type: "endTurn", ship: "hawk" });
    expect([declined.ship("hawk"), declined.turn]).toMatchObject([
      { at: [0, -6], motivated: [] },
      "shark helm",
    ]);
  });

  it("waits for the own turn of a guest from another ship", () => {
    const shout: Command = {
      type: "improvise",
      ship: "hawk",
      by: "gus",
      action: { name: "Shout" },
      targets: [],
    };
    const battle = engagement({ gull: { side: "blue", at: [0, 1], characters: [person("gus")] } });
    battle
      .skipTo("gull", "action")
      .play({ type: "cross", ship: "gull", by: "gus", target: "hawk", rolls: { check: [19] } });
    battle.nextRound("hawk", "action").play(motivate("character:gus", 17)).skipTo("gull", "action");
    expect(battle.play(shout).allows(shout)).toBe(true);
    expect(battle.finishRound().ship("hawk").motivated).toEqual([]);
  });
});
