import { describe, expect, it } from "vitest";
import { crewPlan, suggest } from "../../src/bots";
import { distance, shipNamed, type Battle, type Command } from "../../src/engine";
import { play, playOut } from "../support/bots";
import {
  atTheHelm,
  enemy,
  foe,
  inAction,
  obeyed,
  sailor,
  setUp,
  us,
  type Changes,
  type Position,
} from "./positions";

const galley: Changes = { design: "galley", state: { rowing: true } };
const deadAhead: Changes = { at: [0, -1] };
const fireShip: Changes = { design: { name: "Hulk", hull: 70, speed: 6 }, state: { fires: { hull: 3 } } };

const range = (battle: Battle) => distance(us(battle).at, foe(battle).at);
const tasksOf = (battle: Battle) => crewPlan(battle, us(battle));
const namesOf = (battle: Battle) => tasksOf(battle).map(({ task }) => task);

const boards = (ship: string, aboard: string): Command => ({ type: "setGroup", ship, group: 1, aboard });

const grappled = (position: Position, ...edits: Command[]): Battle =>
  [{ type: "setGrapple", ship: "us", target: "foe", on: true } as const, ...edits].reduce(
    play,
    inAction({ ...position, foe: { ...deadAhead, ...position.foe } }),
  );

describe("the stronger crew", () => {
  it("lays her ship alongside", () => {
    const before = atTheHelm({ us: galley, foe: { at: [0, -6] } });
    expect(suggest(before, "us")?.reason).toMatch(/foe to board her/);
    expect(range(obeyed(before))).toBe(1);
  });

  it("grapples", () => {
    expect(tasksOf(inAction({ us: galley, foe: deadAhead }))[0]).toMatchObject({
      task: "grapple",
      target: "foe",
    });
  });

  it("boards, and keeps a group at home", () => {
    const boarders = namesOf(grappled({ us: galley, foe: { state: { crew: [0] } } })).filter(
      (task) => task === "board",
    );
    expect(boarders.length).toBeGreaterThan(1);
    expect(boarders.length).toBeLessThan(6);
  });

  it("fights once it is aboard", () => {
    expect(tasksOf(grappled({ us: galley }, boards("us", "foe")))).toContainEqual({
      task: "closeQuarters",
      group: 1,
    });
  });

  it("turns on a named defender when no group holds the deck", () => {
    const lastStand = { characters: [sailor("ada")], state: { crew: [40, 40, 40] } };
    expect(tasksOf(grappled({ us: galley, foe: lastStand }, boards("us", "foe")))).toContainEqual(
      expect.objectContaining({ group: 1, aim: "character:ada" }),
    );
  });

  it("captures a ship that can't get away", () => {
    const hulk = {
      design: { name: "Hulk", hull: 900, speed: 2, batteries: [{ mount: "stern" }] },
      at: [0, -6],
    };
    expect(foe(playOut(setUp({ us: galley, foe: hulk }))).status).toBe("captured");
  });

  it.each<[string, Changes["state"]]>([
    ["taken", { status: "captured" }],
    ["on fire", { fires: { hull: 2 } }],
  ])("comes home from a ship that is %s before the lines are cut", (_, state) => {
    const position = { us: galley, foe: { state }, others: [enemy("other", { at: [30, 0] })] };
    const tasks = tasksOf(grappled(position, boards("us", "foe")));
    expect(tasks).toContainEqual({ task: "board", group: 1, target: "us" });
    expect(tasks.map(({ task }) => task)).not.toContain("cutLines");
  });

  it("cuts loose from a burning ship", () => {
    expect(namesOf(grappled({ us: galley, foe: { state: { fires: { sails: 1 } } } }))[0]).toBe("cutLines");
  });
});

describe("a crew that is no stronger", () => {
  it.each<[string, Changes]>([
    ["an equal", {}],
    [
      "an equal with a party aboard",
      { characters: ["a", "b", "c", "d"].map((id) => sailor(id, { hp: 50 })) },
    ],
  ])("as %s, doesn't grapple", (_, ship) => {
    expect(namesOf(inAction({ us: ship, foe: deadAhead }))).not.toContain("grapple");
  });

  it("keeps out of a boarder's reach", () => {
    expect(range(obeyed(atTheHelm({ foe: { ...galley, at: [1, -4] } })))).toBeGreaterThan(1);
  });

  it("cuts the lines", () => {
    expect(namesOf(grappled({ foe: galley }))[0]).toBe("cutLines");
  });

  it("keeps them if the other crew is no stronger and her guns bear", () => {
    expect(namesOf(grappled({}))).not.toContain("cutLines");
  });

  it("repels boarders", () => {
    expect(namesOf(grappled({ foe: galley }, boards("foe", "us")))).toContain("closeQuarters");
  });
});

describe("a fire ship", () => {
  it("steers for her victim", () => {
    const before = atTheHelm({ us: fireShip, foe: { at: [0, -6] } });
    expect(suggest(before, "us")?.reason).toMatch(/to set her alight/);
    expect(range(obeyed(before))).toBe(1);
  });

  it("grapples, and lets her own fire burn", () => {
    expect(new Set(namesOf(inAction({ us: fireShip, foe: deadAhead })))).toEqual(new Set(["grapple"]));
  });

  it("holds on", () => {
    expect(namesOf(grappled({ us: fireShip }))).not.toContain("cutLines");
  });
});

describe("a ship's boat", () => {
  const launched = () => play(inAction({ us: { way: 0 } }), { type: "task", ship: "us", task: "launchBoat" });
  const atHerHelm = (battle: Battle): Battle => ({
    ...battle,
    phase: "helm",
    turns: [{ ship: "us-boat-1", phase: "helm" }],
  });

  it("is hoisted in when it is alongside", () => {
    expect(namesOf(launched())).toContain("recoverBoat");
  });

  it("pulls for her ship", () => {
    const battle = atHerHelm(play(launched(), { type: "place", ship: "us-boat-1", at: [0, 4] }));
    const order = suggest(battle, "us-boat-1");
    expect(order?.reason).toMatch(/^Lays herself alongside us to be hoisted in/);
    expect(order && distance(shipNamed(play(battle, order.command), "us-boat-1").at, [0, 0])).toBe(1);
  });

  it("gives up when her ship is lost", () => {
    const battle = play(launched(), { type: "editShip", ship: "us", changes: { hull: 0 } });
    expect(suggest(atHerHelm(battle), "us-boat-1")?.command.type).toBe("strike");
  });
});
