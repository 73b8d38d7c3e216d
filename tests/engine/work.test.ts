import { describe, expect, it } from "vitest";
import { apply, preview, type Command, type Script, type Shot, type Task } from "../../src/engine";
import { engagement, realDice } from "../support/duel";
import { full, guns, person, type Fleet } from "../support/fleet";
import { edit } from "../support/orders";
import { played, rollsAsked } from "../support/results";

const work = (tasks: Task[], rolls: Script["rolls"] = {}): Command => ({
  type: "work",
  ship: "hawk",
  tasks,
  rolls,
});
const inTrouble = (fleet?: Fleet) =>
  engagement(fleet, full()).play(edit("hawk", { fires: { sails: 1 }, leaks: 1 }));

const FIGHT: Task = { task: "fightFire" };
const SHORE: Task = { task: "shore" };
const GUN: Shot = { type: "fire", battery: "starboard", target: "shark", guns: 1 };

describe("a round's work in one command", () => {
  it("shows each task's group and odds", () => {
    expect(inTrouble().odds(work([SHORE, FIGHT, { task: "furl" }])).tasks).toMatchObject([
      { group: 2, chance: 0.7 },
      { group: 1, chance: 0.9 },
      { group: 3, chance: 1 },
    ]);
  });

  it("is done in the order given", () => {
    const battle = inTrouble().play(work([SHORE, FIGHT], { check: [7, 2] }));
    expect([battle.ship("hawk").leaks, battle.fires("hawk")]).toEqual([[], { sails: 1 }]);
  });

  it("drops a task that an earlier one made needless, and leaves its group idle", () => {
    const battle = inTrouble().play(work([FIGHT, FIGHT], { check: [15] }));
    expect(battle.ship("hawk").groups.map(({ acted }) => acted)).toEqual([true, false, false]);
  });

  it("is refused whole, naming the task at fault", () => {
    const twice = work([FIGHT, { ...SHORE, group: 1 }]);
    expect(preview(inTrouble().state, twice)).toMatchObject({ status: "refused", path: ["tasks", 1] });
    expect(inTrouble().refusal(work([]))).toMatch(/No task/);
  });

  it("grapples the ship that was foreseen, and not a hidden one", () => {
    const battle = engagement({ shark: { at: [1, 0], hidden: true }, gull: { at: [-1, 0] } }, full());
    expect(battle.play(work([{ task: "grapple" }], { check: [15] })).ship("hawk").grapples).toEqual(["gull"]);
  });
});

describe("work with a firing plan", () => {
  it("comes first, so a battery can be loaded and fired", () => {
    const hawk = { batteries: [guns("starboard", { load: 1 })], state: { unloaded: ["starboard"] } };
    const order: Command = { type: "volley", ship: "hawk", tasks: [{ task: "load" }], plan: [GUN] };
    const battle = engagement({ hawk }, full()).play({ ...order, rolls: { attack: [15], damage: [4] } });
    expect(battle.ship("shark").hull).toBe(93);
  });

  it("must leave a group for the guns", () => {
    const order: Command = { type: "volley", ship: "hawk", tasks: [FIGHT, SHORE, SHORE], plan: [GUN] };
    expect(inTrouble().refusal(order)).toMatch(/no group to work it/);
  });

  it("goes with an Order Attack, though the master gunner can't lend a hand too", () => {
    const battle = inTrouble({ hawk: { characters: [person("mae")], stations: { masterGunner: "mae" } } });
    const order = (chore: Task): Command => ({
      type: "orderAttack",
      ship: "hawk",
      tasks: [chore],
      plan: [GUN],
    });
    expect(battle.refusal(order({ ...FIGHT, assist: "mae" }))).toMatch(/can't both/);
    expect(battle.play({ ...order(FIGHT), rolls: { check: [15], attack: [2] } }).fires("hawk")).toEqual({});
  });
});

describe("real dice for crew work", () => {
  const { state } = inTrouble({ hawk: { characters: [person("ada")] } });
  const both = work([FIGHT, SHORE]);
  const checks = rollsAsked(apply(state, both, realDice()));
  const answering = (...faces: number[]) =>
    checks.map(({ key }, index) => ({ key, values: faces.slice(index, index + 1) }));

  it("are asked for on one form, each with its group and DC", () => {
    expect(checks).toMatchObject([
      { name: "Hawk's group 1", label: "Fight fire", modifier: 3, target: 6 },
      { name: "Hawk's group 2", label: "Shore and bail", modifier: 3, target: 10 },
    ]);
    expect(played(apply(state, both, realDice(answering(6, 7)))).battle.ships[0]).toMatchObject({
      fires: [],
      leaks: [],
    });
  });

  it("call for the hazard die only after a natural 1", () => {
    expect(rollsAsked(apply(state, both, realDice(answering(6, 1))))).toMatchObject([
      { purpose: "hazard", name: "Hawk's group 2" },
    ]);
  });

  it("are a character's own when they do the task", () => {
    const players = realDice([], { rollsRealDice: ({ character }) => character === "ada" });
    expect(rollsAsked(apply(state, work([SHORE, { ...FIGHT, by: ["ada"] }]), players))).toMatchObject([
      { roller: { character: "ada" }, keep: "lowest" },
    ]);
  });

  it("show a lookout no DC", () => {
    const hiding = engagement({ shark: { hidden: true } }, full()).state;
    const asked = rollsAsked(apply(hiding, work([{ task: "lookout" }]), realDice()));
    expect(asked.map(({ target }) => target)).toEqual([undefined]);
  });
});
