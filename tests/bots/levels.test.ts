import { describe, expect, it } from "vitest";
import { crewPlan, firingPlan, suggest } from "../../src/bots";
import { distance, type Battle } from "../../src/engine";
import { atTheHelm, foe, inAction, obeyed, orderIn, us, wholeTurn, type Changes } from "./positions";

const AIRSHIP: Changes = { design: "airship" };
const SUBMERGED: Changes = { design: "submersible", level: -1 };

const reasonIn = (battle: Battle) => suggest(battle, "us")?.reason;
const tasksIn = (battle: Battle) => crewPlan(battle, us(battle)).map(({ task }) => task);
const planIn = (battle: Battle) => firingPlan(battle, us(battle));

describe("an airship", () => {
  const farNorth: Changes = { at: [0, -28] };

  it("climbs to a fair wind", () => {
    const wind = { from: "N" as const, aloft: [{ level: 2, from: "S" as const }] };
    const battle = atTheHelm({ us: AIRSHIP, foe: farNorth, wind });
    expect(orderIn(battle)).toMatchObject({ level: 2 });
    expect(reasonIn(battle)).toMatch(/climbing to height 2 for its wind/);
  });

  it("drives upwind when no level has one", () => {
    const after = obeyed(atTheHelm({ us: AIRSHIP, foe: farNorth, wind: { from: "N" } }));
    expect(distance(us(after).at, foe(after).at)).toBe(24);
  });

  it("comes down to shorten the range", () => {
    expect(orderIn(atTheHelm({ us: { ...AIRSHIP, level: 3 }, foe: farNorth }))).toMatchObject({ level: 2 });
  });

  it("flies straight over an island", () => {
    const land = [-2, -1, 0, 1, 2].map((q): [number, number] => [q, -3]);
    const after = obeyed(atTheHelm({ us: AIRSHIP, foe: farNorth, terrain: { land } }));
    expect(us(after).at).toEqual([0, -9]);
  });

  it("restores her lift before she fires, when she is falling", () => {
    const battle = inAction({
      us: { ...AIRSHIP, level: 2, state: { floodStage: 3 } },
      rules: { officers: false },
    });
    expect(tasksIn(battle)).toEqual(["shore", "shore", "shore"]);
    expect(reasonIn(battle)).toBe("Restores her lift");
  });
});

describe("a submersible", () => {
  it("dives and hides", () => {
    const battle = atTheHelm({ us: { design: "submersible" }, foe: { at: [0, -18] } });
    expect(us(obeyed(battle))).toMatchObject({ level: -1, hidden: true });
  });

  it("stalks, and holds her fire until she is in range", () => {
    const hidden = { ...SUBMERGED, hidden: true };
    const shotsAt = (r: number) =>
      wholeTurn(inAction({ us: hidden, foe: { at: [0, r] }, rules: { officers: false } })).filter(
        ({ type }) => type === "volley",
      );
    expect(reasonIn(atTheHelm({ us: hidden, foe: { at: [0, -18] } }))).toMatch(/^Stalks foe unseen/);
    expect(shotsAt(-9)).toEqual([]);
    expect(shotsAt(-3)).toMatchObject([{ plan: [{ battery: "bow" }] }]);
  });

  it("stops a leak under water, and surfaces to bail", () => {
    const flooded = (leaks: number) => ({
      us: { ...SUBMERGED, state: { floodStage: 2, leaks } },
      foe: { at: [0, -25] as [number, number] },
    });
    expect(tasksIn(inAction(flooded(1)))).toContain("shore");
    expect(tasksIn(inAction(flooded(0)))).not.toContain("shore");
    expect(orderIn(atTheHelm(flooded(0)))).toMatchObject({ level: 0 });
    expect(reasonIn(atTheHelm(flooded(0)))).toMatch(/surfacing to bail/);
  });

  it("surfaces to fight if she has no weapon for under water", () => {
    const design = {
      name: "Turtle",
      kind: "submersible" as const,
      hull: 60,
      speed: 6,
      batteries: [{ mount: "turret" as const, guns: 4 }],
    };
    expect(orderIn(atTheHelm({ us: { design, level: -1 } }))).toMatchObject({ level: 0 });
  });
});

describe("a surface ship", () => {
  it("wastes no shot on a submersible that is under water, and runs from her", () => {
    expect(planIn(inAction({ foe: SUBMERGED }))).toEqual([]);
    expect(planIn(inAction({ foe: { design: "submersible" } }))).not.toEqual([]);
    expect(reasonIn(atTheHelm({ foe: SUBMERGED }))).toMatch(/^Runs from foe/);
  });

  it("fires on an airship straight overhead", () => {
    expect(planIn(inAction({ foe: { ...AIRSHIP, at: [0, 0] } }))).toHaveLength(2);
  });

  it("looks out and circles when the enemy stays out of sight", () => {
    const position = { foe: { ...SUBMERGED, hidden: true } };
    const later = { ...atTheHelm(position), round: 3 };
    expect(tasksIn(inAction(position))).toContain("lookout");
    expect(reasonIn(later)).toMatch(/^Circles/);
    expect(us(obeyed(later)).facing).toBe("NE");
  });
});
