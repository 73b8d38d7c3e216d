import { describe, expect, it } from "vitest";
import { movesOf, outcomeOf, seenBy, type Command } from "../../src/engine";
import { duel, engagement, setUp } from "../support/duel";

const sail = (path: string): Command => ({ type: "sail", ship: "hawk", path });
const ambush = () => duel({ shark: { at: [0, -3], hidden: true } });

describe("a hidden ship", () => {
  it("is seen by her own side only", () => {
    const { state } = ambush();
    expect(JSON.stringify(seenBy(state, "blue"))).not.toMatch(/shark/i);
    expect(seenBy(state, "red")).toEqual(state);
  });

  it("doesn't block plotting", () => {
    const battle = ambush();
    expect(battle.odds(sail("FFFF")).course?.opportunities).toEqual([]);
    expect(movesOf(battle.state, battle.ship("hawk")).map(({ path }) => path)).toContain("FFF");
  });

  it("is revealed by a move that would end on her, which ends in the last free hex", () => {
    const battle = ambush().play(sail("FFF"));
    expect(battle.ship("hawk")).toMatchObject({ at: [0, -2], way: 2 });
    expect(battle.ship("shark").hidden).toBe(false);
  });

  it("is revealed by a move through her hex, and fires on it", () => {
    const battle = ambush().play({ ...sail("FFFF"), rolls: { attack: [2] } });
    expect([battle.ship("shark").hidden, battle.told("fired").length]).toEqual([false, 1]);
  });

  it("is revealed by firing, even by a miss, but not by sailing", () => {
    const battle = duel({ hawk: { hidden: true } }).play(sail("F"));
    expect(battle.told("moved")).toMatchObject([{ hiddenBy: "blue" }]);
    expect(battle.skipTo("hawk", "action").ship("hawk").hidden).toBe(true);
    battle.play({
      type: "broadside",
      ship: "hawk",
      arc: "starboard",
      target: "shark",
      rolls: { attack: [1, 1] },
    });
    expect(battle.ship("hawk").hidden).toBe(false);
    expect(battle.events.filter((event) => "hiddenBy" in event)).toEqual([]);
  });

  it("can't be fired on, and the refusal is that for a ship that isn't there", () => {
    const fire: Command = { type: "fire", ship: "hawk", battery: "starboard", target: "gull" };
    expect(engagement({ gull: { at: [2, -1], hidden: true } }).refusal(fire)).toBe(
      engagement().refusal(fire),
    );
  });

  it("doesn't tie initiative", () => {
    const battle = setUp({ shark: { hidden: true } }).play({
      type: "startRound",
      rolls: { initiative: [9, 9] },
    });
    expect(battle.told("tested")).toMatchObject([{ ship: "hawk" }, { ship: "shark", hiddenBy: "red" }]);
  });

  it("doesn't prevent flight", () => {
    expect(ambush().play({ type: "flee", ship: "hawk" }).ship("hawk").status).toBe("fled");
  });

  it("keeps her side in the battle", () => {
    expect(outcomeOf(ambush().state)).toBeNull();
  });
});
