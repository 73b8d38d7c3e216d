import { describe, expect, it } from "vitest";
import { HOLD_FIRE, type Command, type Script } from "../../src/engine";
import { duel, setUp } from "../support/duel";
import { guns, person, type ShipOptions } from "../support/fleet";

const through = (script: Script = {}): Command => ({ type: "sail", ship: "hawk", path: "FFFF", ...script });
const blocked = (shark: ShipOptions = {}, hawk: ShipOptions = {}) =>
  duel({ hawk, shark: { at: [0, -2], ...shark } });

describe("moving through other ships", () => {
  it.each<[string, ShipOptions]>([
    ["an enemy", {}],
    ["a friend", { side: "blue" }],
    ["a wreck", { state: { hull: 0 } }],
  ])("may not end on %s", (_, shark) => {
    expect(blocked(shark).refusal({ type: "sail", ship: "hawk", path: "FF" })).toMatch(/empty hex/);
  });

  it("may end where a ship has sunk", () => {
    expect(blocked({ state: { status: "sunk" } }).allows({ type: "sail", ship: "hawk", path: "FF" })).toBe(
      true,
    );
  });

  it.each<[string, ShipOptions]>([
    ["a friend", { side: "blue" }],
    ["a disabled enemy", { state: { hull: 0 } }],
    ["an enemy who has struck", { state: { status: "struck" } }],
    ["blinded gunners", { state: { conditions: ["blindingSmoke"] } }],
    ["an unarmed ship", { batteries: [] }],
    [
      "a ship whose one gun is loose",
      { batteries: [guns("bow", { guns: 1 })], state: { conditions: ["looseCannon"] } },
    ],
  ])("draws no fire from %s", (_, shark) => {
    const battle = blocked(shark).play(through());
    expect([battle.ship("hawk").at, battle.told("fired")]).toEqual([[0, -4], []]);
  });
});

describe("an opportunity attack", () => {
  it("is one gun from any arc, at its first range increment", () => {
    const battle = blocked({ batteries: [guns("stern", { range: 1 })] });
    battle.play(through({ rolls: { attack: [10], damage: [4] } }));
    expect(battle.told("fired")).toMatchObject([
      { ship: "shark", how: "opportunity", guns: 1, result: "hit" },
    ]);
    expect(battle.ship("hawk").hull).toBe(93);
  });

  it("is made with the gun that the enemy chooses, or else her first", () => {
    const weapon = (choices: string[]) =>
      blocked()
        .play(through({ rolls: { attack: [2] }, choices }))
        .told("fired")[0]?.weapon;
    expect([weapon([]), weapon(["starboard"])]).toEqual(["Port cannon", "Starboard cannon"]);
  });

  it("may be a named gunner's, and costs them no action", () => {
    const battle = blocked({ characters: [person("ben", { dex: 18 })], gunners: { ben: "port" } });
    battle.play(through({ rolls: { attack: [9], damage: [1] }, choices: ["character:ben"] }));
    expect([battle.ship("hawk").hull, battle.character("ben").acted]).toEqual([95, false]);
  });

  it("may be held back", () => {
    expect(
      blocked()
        .play(through({ choices: [HOLD_FIRE] }))
        .told("fired"),
    ).toEqual([]);
  });

  it("doesn't use up that gun's shot", () => {
    const battle = blocked({ facing: "NE" }).play(through({ rolls: { attack: [2] } }));
    battle.skipTo("shark", "action");
    battle.play({
      type: "fire",
      ship: "shark",
      battery: "port",
      target: "hawk",
      rolls: { attack: [2, 2, 2] },
    });
    expect(battle.told("fired")).toHaveLength(3);
  });

  it("is made once a round by each ship", () => {
    const battle = setUp({ shark: { at: [0, -2] }, gull: { side: "blue", at: [0, 1] } }).startRound();
    const follow: Command = { type: "sail", ship: "gull", path: "FFFF" };
    battle.play(through({ rolls: { attack: [2] } })).skipTo("gull", "helm");
    expect(battle.play(follow).told("fired")).toEqual([]);
    battle.play({ type: "place", ship: "hawk", at: [0, 0] }).nextRound("hawk", "helm");
    expect(battle.play(through({ rolls: { attack: [2] } })).told("fired")).toHaveLength(1);
  });

  it("is provoked by holding course too", () => {
    const battle = blocked().play({ type: "hold", ship: "hawk", rolls: { attack: [2] } });
    expect(battle.told("fired")).toHaveLength(1);
  });

  it("has no advantage against a ship that has just got under way", () => {
    const battle = blocked({}, { way: 0 }).play(through({ rolls: { attack: [2] } }));
    expect(battle.told("tested")).toMatchObject([{ advantages: [] }]);
  });

  it("doesn't stop the move, even if it disables her", () => {
    const battle = blocked({}, { state: { hull: 1 } }).play(
      through({ rolls: { attack: [15], damage: [1] } }),
    );
    expect(battle.ship("hawk")).toMatchObject({ at: [0, -4], status: "disabled" });
    expect(battle.turn).toBe("shark helm");
  });
});
