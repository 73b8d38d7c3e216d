import { describe, expect, it } from "vitest";
import { crewPlan, firingPlan, suggest, suggestFor } from "../../src/bots";
import { hexesWithin, preview, rehearseWork, type TaskName } from "../../src/engine";
import { atTheHelm, inAction, obeyed, sailor, us, wholeTurn, type Changes, type Position } from "./positions";

/** Her plan for her groups, checked to be one command with the firing plan that it leaves hands for. */
function ordersIn(position: Position) {
  const battle = inAction(position);
  const tasks = crewPlan(battle, us(battle));
  const plan = firingPlan(battle, rehearseWork(battle, us(battle), tasks).after);
  const command = plan.length > 0 ? ({ type: "volley", plan } as const) : ({ type: "work" } as const);
  if (tasks.length + plan.length > 0)
    expect(preview(battle, { ...command, ship: "us", tasks })).toMatchObject({ status: "possible" });
  return { tasks, plan };
}

const tasksIn = (position: Position) => ordersIn(position).tasks.map(({ task }) => task);
const withState = (state: Changes["state"], ship: Changes = {}): Position => ({ us: { ...ship, state } });

const farAhead: Changes = { at: [0, -25] };
const coastAhead = { land: hexesWithin([0, -6], 2) };
const oneGroup: Changes = {
  design: {
    name: "Ketch",
    hull: 125,
    speed: 8,
    crew: { groups: 1 },
    batteries: [{ mount: "starboard", guns: 5 }],
  },
};

describe("the crew plan", () => {
  it.each<[string, Position, TaskName[]]>([
    ["is empty without crews", { rules: { preset: "age-of-sail" } }, []],
    ["leaves a sound ship's groups to the guns", {}, []],
    ["trims after a turn", withState({ trim: "loose" }), ["trim"]],
    [
      "sends a second group to a tack, in case the first fails",
      withState({ trim: "tacked" }),
      ["trim", "trim"],
    ],
    ["puts a leak before a small fire", withState({ leaks: 1, fires: { sails: 1 } }), ["shore", "fightFire"]],
    [
      "puts a fierce fire before bailing",
      withState({ floodStage: 1, fires: { sails: 4 } }),
      ["fightFire", "fightFire"],
    ],
    ["bails once the leaks are stopped", withState({ floodStage: 2 }), ["shore", "shore"]],
    ["sets furled sails", withState({ furled: true }), ["unfurl"]],
    ["weighs anchor", withState({ mooring: "anchor" }), ["weighAnchor"]],
    ["casts off", { ...withState({ mooring: "shore" }), terrain: { dock: [[-1, 0]] } }, ["castOff"]],
    [
      "anchors with no helm and land ahead",
      { ...withState({ helm: 0 }), terrain: coastAhead },
      ["dropAnchor"],
    ],
    [
      "moors instead if a dock is alongside",
      { ...withState({ helm: 0 }, { way: 0 }), terrain: { ...coastAhead, dock: [[-1, 0]] } },
      ["moor"],
    ],
    [
      "stays at anchor there, and furls",
      { ...withState({ helm: 0, mooring: "anchor" }), terrain: coastAhead },
      ["furl"],
    ],
    ["sails on with no helm in open water", withState({ helm: 0 }), []],
    ["rows a galley", { us: { design: "galley" } }, ["row"]],
    ["rows her in a calm too", { us: { design: "galley" }, wind: { strength: "calm" } }, ["row"]],
    ["takes cover close under the enemy's guns", { foe: { at: [2, -1] } }, ["takeCover"]],
    [
      "brings nobody up from below just to trim, under those guns",
      { ...withState({ trim: "loose", crew: [0] }), foe: { at: [2, -1] } },
      [],
    ],
    ["looks out with no enemy in sight", { foe: { hidden: true } }, ["lookout"]],
    ["looks out where land could hide a ship", { foe: farAhead, terrain: { land: [[9, 0]] } }, ["lookout"]],
    ["doesn't on an open sea", { foe: farAhead }, []],
    [
      "fights fire in a ship that has struck",
      withState({ status: "struck", fires: { hull: 2 } }),
      ["fightFire", "fightFire"],
    ],
    ["wastes no work on a wreck that must sink", withState({ sinksIn: 2, leaks: 1 }), []],
  ])("%s", (_, position, tasks) => {
    expect(tasksIn(position)).toEqual(tasks);
  });

  it.each<[string, Changes["state"], boolean]>([
    ["a small fire", { fires: { hull: 1 } }, true],
    ["a fire that will finish her", { hull: 8, fires: { hull: 3 } }, false],
    ["water in the hold", { floodStage: 1 }, true],
    ["leaks that will sink her", { floodStage: 1, leaks: 2 }, false],
  ])("with one group and %s, still fires: %s", (_, state, fires) => {
    const { tasks, plan } = ordersIn(withState(state, oneGroup));
    expect([plan.length > 0, tasks.length > 0]).toEqual([fires, !fires]);
  });

  it("gives a check to a sound group and the guns to a weakened one", () => {
    expect(ordersIn(withState({ crew: [30, 100, 0], trim: "tacked" })).tasks).toEqual([
      { task: "trim", group: 2 },
    ]);
  });

  it("fires only as many batteries as there are groups left", () => {
    const design = {
      name: "Ketch",
      hull: 99,
      speed: 8,
      crew: { groups: 1 },
      batteries: [{ mount: "port" }, { mount: "starboard" }],
    };
    const others = [{ id: "second", side: "red", design: "brig", at: [-4, 2] }];
    expect(ordersIn({ us: { design }, others }).plan).toHaveLength(1);
  });
});

describe("loading", () => {
  const carrack: Position = { us: { design: "class-3" }, foe: { design: "class-3", at: [0, -6] } };

  it("readies an empty mangonel in time to fire it", () => {
    const { tasks, plan } = ordersIn({
      ...carrack,
      us: { design: "class-3", state: { unloaded: ["turret"] } },
    });
    expect(tasks).toMatchObject([{ task: "load", section: "battery:turret" }]);
    expect(plan).toMatchObject([{ battery: "turret" }]);
  });

  it("loads it again after it has fired", () => {
    expect(wholeTurn(inAction(carrack)).at(-2)).toMatchObject({ type: "work", tasks: [{ task: "load" }] });
  });

  it("plans no second shot from it, however its crew is urged", () => {
    const battle = inAction(carrack);
    us(battle).motivated.push("battery:turret");
    expect(firingPlan(battle, us(battle))).toHaveLength(1);
  });

  it("heats shot for a runner's sails", () => {
    const { tasks, plan } = ordersIn({
      us: { design: "brig" },
      foe: { design: { name: "Packet", hull: 125, speed: 9 } },
    });
    expect(tasks).toMatchObject([{ task: "load", section: "battery:starboard" }]);
    expect(plan).toMatchObject([{ aim: "sails" }]);
  });
});

describe("officers and the groups", () => {
  const leaking = { leaks: 1, floodStage: 2 };

  it("has a character with nothing to do assist a check", () => {
    const turn = wholeTurn(inAction(withState(leaking, { characters: [sailor("ada")] })));
    expect(turn.find(({ type }) => type === "work")).toMatchObject({
      tasks: [{ task: "shore", assist: "ada" }, {}],
    });
  });

  it("spends no character's action in the crew plan, or a gunner's who has a shot", () => {
    const position = withState(leaking, { characters: [sailor("ada")], gunners: { ada: "starboard" } });
    expect(JSON.stringify([ordersIn(position), wholeTurn(inAction(position))])).not.toContain("assist");
  });

  it("has a character do the work in a boat with no groups", () => {
    const battle = inAction(withState({ leaks: 1 }, { design: "rowboat", characters: [sailor("ada")] }));
    expect(suggestFor(battle, "us", "character:ada")?.command).toMatchObject({ task: "shore", by: ["ada"] });
  });

  it("has the captain drive the group that must save her", () => {
    const captain = sailor("ada", { abilities: { cha: 8 }, proficiency: 10, proficient: ["intimidation"] });
    const position = withState(leaking, { characters: [captain], stations: { captain: "ada" } });
    expect(suggestFor(inAction(position), "us", "captain")?.reason).toMatch(/^Demands better of group \d$/);
  });

  it.each<[string, Changes["state"], string | undefined]>([
    ["a helm that is shot away", { hull: 100, helm: 0 }, "helm"],
    ["a wrecked battery", { hull: 100, batteries: { starboard: 0 } }, "battery:starboard"],
    ["sails that are gone", { hull: 100, sails: 0 }, "sails"],
    ["the hull before a scratched helm", { hull: 100, helm: 20 }, undefined],
  ])("has the carpenter mend %s", (_, state, section) => {
    expect(suggestFor(inAction(withState(state)), "us", "carpenter")?.command).toEqual({
      type: "repair",
      ship: "us",
      section,
    });
  });
});

describe("a ship that is out of the fight", () => {
  /** The battle goes on without her. */
  const wreck = (state: Changes["state"]) =>
    inAction({ ...withState(state), others: [{ id: "consort", side: "blue", design: "brig", at: [-9, 0] }] });

  function roundOf(state: Changes["state"]): string[] {
    const start = wreck(state);
    const reasons: string[] = [];
    let battle = { ...start, turns: [{ ship: "foe", phase: "action" as const }] } as typeof start;
    for (let next = suggest(battle, "us"); next; next = suggest(battle, "us")) {
      reasons.push(next.reason);
      battle = obeyed(battle);
    }
    return [...new Set(reasons)];
  }

  it.each<[string, Changes["state"], string[]]>([
    ["fights her fire", { hull: 0, fires: { hull: 3 } }, ["Fights the fire in her hull"]],
    ["shores", { status: "captured", leaks: 3 }, ["Shores her leaks"]],
    ["takes to the boats when nothing will save her", { sinksIn: 3, leaks: 1 }, ["Abandons a sinking ship"]],
  ])("%s, and then has nothing more to do", (_, state, reasons) => {
    expect(roundOf(state)).toEqual(reasons);
  });
});

it("holds her place at the helm while she is at anchor", () => {
  expect(suggest(atTheHelm(withState({ mooring: "anchor" })), "us")?.command.type).toBe("hold");
});
