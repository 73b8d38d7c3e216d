import { describe, expect, it } from "vitest";
import { firingPlan } from "../../src/bots";
import type { Command } from "../../src/engine";
import { duel, engagement, type ScriptedBattle } from "../support/duel";
import { full, guns, person, type ShipOptions } from "../support/fleet";
import { broadside, shot, task } from "../support/orders";

const armed = (hawk: ShipOptions = {}) => engagement({ hawk }, full());
const busy = (battle: ScriptedBattle) =>
  battle.ship("hawk").groups.flatMap(({ number, acted }) => (acted ? [number] : []));

const MISS = { rolls: { attack: [2] } };
const TWO_BATTERIES = [guns("starboard"), guns("turret", { guns: 2 })];
const BEN = { characters: [person("ben")], gunners: { ben: "starboard" } };

describe("a battery's NPC guns", () => {
  it("take the action of the first idle group below decks, once for the round", () => {
    const battle = armed();
    expect(battle.odds(shot()).shots).toMatchObject([{ groups: [2] }]);
    expect(busy(battle.play(shot(MISS)).play(shot(MISS)))).toEqual([2]);
    expect(busy(battle.nextRound("hawk", "action"))).toEqual([]);
  });

  it("take a group on deck when none is idle below, and don't move it", () => {
    const battle = armed()
      .play(task("furl", { group: 2 }))
      .play(task("unfurl", { group: 3 }))
      .play(shot(MISS));
    expect(battle.ship("hawk").groups[0]).toMatchObject({ acted: true, place: "deck" });
  });

  it("take the group that is named, if it is free", () => {
    const battle = armed().play(task("furl", { group: 1 }));
    expect(battle.refusal(shot({ group: 1 }))).toMatch(/not free/);
    expect(busy(battle.play(shot({ group: 3, ...MISS })))).toEqual([1, 3]);
  });

  it("are silent with no group, micromanaged or not, though a named gunner needs none", () => {
    const battle = armed({ groups: 1, ...BEN }).play(task("furl"));
    const micromanage: Command = { type: "micromanage", ship: "hawk", battery: "starboard", target: "shark" };
    for (const order of [shot(), broadside(), micromanage]) expect(battle.refusal(order)).toMatch(/no group/);
    expect(battle.allows(shot({ by: "ben" }))).toBe(true);
  });

  it("drop out of a broadside with no group", () => {
    const gunsWith = (groups: number) => armed({ groups, batteries: TWO_BATTERIES }).odds(broadside()).shots;
    expect([gunsWith(2), gunsWith(1)]).toMatchObject([[{ guns: 5 }], [{ guns: 3 }]]);
  });

  it("need no group for an opportunity attack", () => {
    const battle = duel({ shark: { at: [0, -2] } }, full()).play({ type: "hold", ship: "hawk", ...MISS });
    expect(battle.told("fired")).toMatchObject([{ how: "opportunity" }]);
    expect(battle.ship("shark").groups.filter(({ acted }) => acted)).toEqual([]);
  });

  it("shoot no worse for a weakened group", () => {
    const battle = armed({ state: { crew: [100, 10] } }).play(shot({ rolls: { attack: [10], damage: [4] } }));
    expect([busy(battle), battle.ship("shark").hull]).toEqual([[2], 93]);
  });

  it("take the captain's word to the group that works them", () => {
    const battle = armed().play({ type: "encourage", ship: "hawk", who: "group:2", rolls: { check: [14] } });
    expect(battle.odds(shot()).shots).toMatchObject([{ test: { advantages: ["Encouragement"] } }]);
  });
});

describe("manning a battery", () => {
  const characters = ["ada", "ben", "cal"].map((id) => person(id));
  const man = (by: string[]) => task("man", { section: "battery:starboard", by });

  it("names the group that works it", () => {
    const battle = armed().play(task("man", { section: "battery:starboard", group: 1 }));
    expect(battle.refusal(task("man", { section: "battery:starboard" }))).toMatch(/already manned/);
    expect(busy(battle.play(shot(MISS)))).toEqual([1]);
  });

  it("can be done by three characters, and no fewer", () => {
    const battle = armed({ characters });
    expect(battle.refusal(man(["ada", "ben"]))).toMatch(/three characters/);
    expect(busy(battle.play(man(["ada", "ben", "cal"])).play(shot(MISS)))).toEqual([]);
  });

  it("lapses when the character who leads it leaves the ship", () => {
    const battle = armed({ characters }).play(man(["ada", "ben", "cal"]));
    battle.play({ type: "removeCharacter", ship: "hawk", character: "ada" });
    expect(battle.ship("hawk").batteries[1]?.mannedBy).toBeNull();
  });
});

describe("a battery that has to be loaded", () => {
  const mangonel = (load = 1, count = 1) => ({ batteries: [guns("starboard", { guns: count, load })] });

  it("begins loaded, and fires all its guns in the round that empties it", () => {
    const battle = armed(mangonel(1, 2));
    expect(battle.refusal(task("load"))).toMatch(/No battery needs loading/);
    expect(battle.play(shot(MISS)).allows(shot())).toBe(true);
  });

  it.each([1, 2])("is ready again after %i loading tasks, which are done below and take no check", (load) => {
    const battle = armed(mangonel(load)).play(shot(MISS)).nextRound("hawk", "action");
    for (let group = 1; group <= load; group++) {
      expect(battle.refusal(shot())).toMatch(/has to be loaded/);
      battle.play(task("load", { group }));
    }
    expect([battle.allows(shot()), battle.ship("hawk").groups[0]?.place]).toEqual([true, "below"]);
  });

  it("makes no opportunity attack while it is empty", () => {
    const shark: ShipOptions = { ...mangonel(), at: [0, -2], state: { unloaded: ["starboard"] } };
    expect(duel({ shark }, full()).play({ type: "hold", ship: "hawk" }).told("fired")).toEqual([]);
  });

  it.each([
    ["battery:starboard", {}, undefined],
    ["character:ben", BEN, "ben"],
  ] as const)("must be loaded again for a second shot that is granted to %s", (who, gunner, by) => {
    const battle = armed({ ...mangonel(), ...gunner });
    battle.play({ type: "motivate", ship: "hawk", who, rolls: { check: [17] } });
    expect(battle.allows(shot({ by, guns: 2 }))).toBe(false);
    expect(battle.play(shot({ by, ...MISS })).allows(shot({ by }))).toBe(false);
    expect(battle.play(task("load")).allows(shot({ by }))).toBe(true);
  });

  it("reloads by itself without crews, and the bot waits for it", () => {
    const battle = engagement({ hawk: { batteries: [guns("starboard", { guns: 1, load: 2 })] } });
    const plan = () => firingPlan(battle.state, battle.ship("hawk"));
    battle.play(shot({ rolls: { attack: [2] } })).nextRound("hawk", "action");
    expect([battle.refusal(shot()), plan()]).toEqual([
      expect.stringMatching(/reloading, and can fire in 2 rounds/),
      [],
    ]);
    battle.play({ type: "setRules", rules: { fleeAt: 9 } }).nextRound("hawk", "action");
    expect(battle.refusal(shot())).toMatch(/in 1 round/);
    expect(battle.nextRound("hawk", "action").allows(shot())).toBe(true);
    expect(plan()).toHaveLength(1);
  });
});

describe("heated shot", () => {
  const heated = () =>
    armed({ batteries: [guns("port"), guns("starboard", { guns: 2, heatedShot: true })] }).play(task("load"));

  it("is loaded only into a battery that has it, and only once", () => {
    for (const section of ["battery:port", "battery:starboard"] as const)
      expect(heated().refusal(task("load", { section }))).toMatch(/nothing to load/);
  });

  it("deals fire damage once from each gun", () => {
    const battle = heated().nextRound("hawk", "action");
    battle.play(shot({ guns: 2, rolls: { attack: [2, 15], damage: [5], save: [9, 9] } }));
    expect(battle.told("damaged")).toMatchObject([{ damageType: "fire", taken: 4 }]);
    battle.nextRound("hawk", "action").play(shot({ rolls: { attack: [15], damage: [5] } }));
    expect(battle.told("damaged")).toMatchObject([{ damageType: "bludgeoning", taken: 8 }]);
  });

  it("in a broadside can set her sails alight", () => {
    const battle = heated().play(
      broadside({ aim: "sails", rolls: { attack: [15, 2], damage: [6], save: [3] } }),
    );
    expect([battle.ship("shark").sections?.sails, battle.fires("shark")]).toEqual([38, { sails: 1 }]);
  });
});
