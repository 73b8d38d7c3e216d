// No decision should turn against a ship as she is made stronger.
import { describe, expect, it } from "vitest";
import { firingPlan, suggest } from "../../src/bots";
import { VETERAN } from "../../src/bots/doctrine";
import { situationOf } from "../../src/bots/situation";
import { isFleeing } from "../../src/bots/stance";
import { FLEET } from "../../src/content";
import type { Design } from "../../src/engine";
import { designForm } from "../../src/formats";
import { stock } from "../lab/matchups";
import { atTheHelm, setUp, us, type Changes, type Position } from "./positions";

type Refit = (design: Design) => Partial<Design>;

const hull =
  (points: number): Refit =>
  () => ({ hull: points });
const groups =
  (count: number): Refit =>
  ({ crew }) => ({ crew: { ...crew, groups: count } });

const refitted = (id: string, refit: Refit): Changes => ({
  design: designForm({ ...stock(id), ...refit(stock(id)) }),
});

function stanceIn(position: Position) {
  const battle = setUp(position);
  return situationOf(battle, us(battle), VETERAN).stance;
}

const flees = (position: Position) => isFleeing({ stance: stanceIn(position) });

describe("a stock ship that stands and fights", () => {
  const meetings = FLEET.flatMap(({ id }) =>
    ["cutter", "brig", "galleon"].map((foe) => ({ id, foe: { design: foe } })),
  ).filter(({ id, foe }) => !flees({ us: { design: id }, foe }));

  it.each<[string, Refit]>([
    ["half as much hull again", (design) => ({ hull: Math.round(1.5 * design.hull) })],
    ["ten times the hull", (design) => ({ hull: 10 * design.hull })],
    [
      "twice the guns",
      ({ batteries }) => ({ batteries: batteries.map((b) => ({ ...b, guns: 2 * b.guns })) }),
    ],
    ["twice the crew", ({ crew }) => ({ crew: { ...crew, max: 2 * crew.max, groups: 2 * crew.groups } })],
    ["an elite crew", ({ crew }) => ({ crew: { ...crew, rating: "elite" } })],
  ])("still does with %s", (_, refit) => {
    expect(meetings.length).toBeGreaterThan(FLEET.length);
    expect(meetings.filter(({ id, foe }) => flees({ us: refitted(id, refit), foe }))).toEqual([]);
  });
});

describe("a trader", () => {
  it("is not what a galley becomes with 220 hull", () => {
    expect(stanceIn({ us: refitted("galley", hull(220)) })).toBe("board");
  });

  it("is not what a warship becomes with her great guns shot away", () => {
    const galley: Changes = { design: "galley", state: { batteries: { bow: 0 } } };
    expect(stanceIn({ us: galley, foe: { design: "schooner" } })).toBe("fight");
  });

  it("isn't tempted by a stout hull to meet twice her guns", () => {
    expect(stanceIn({ us: refitted("merchantman", hull(600)), foe: { design: "sloop" } })).toBe("run");
  });
});

describe("a crew that is much the stronger", () => {
  it.each([75, 125, 400])("makes for a ship as fast as her own that has %i hull", (points) => {
    expect(stanceIn({ us: { design: "sloop" }, foe: refitted("brig", hull(points)) })).toBe("board");
  });

  it("is six groups against five, which guns can hardly scratch", () => {
    expect(stanceIn({ us: { design: "galley" }, foe: { design: "flagship" } })).toBe("board");
  });

  it("keeps to her guns if her ship is too unhandy to catch an equal", () => {
    expect(stanceIn({ us: refitted("class-3", groups(8)), foe: { design: "class-3" } })).toBe("fight");
  });

  it("boards an airship that is alongside, but doesn't chase one", () => {
    const ours = refitted("airship", groups(6));
    expect(stanceIn({ us: ours, foe: { design: "airship", at: [0, -1] } })).toBe("board");
    expect(stanceIn({ us: ours, foe: { design: "airship" } })).toBe("fight");
  });

  it("wastes no shot on the sails of a ship that is faster under oars", () => {
    const position: Position = { us: refitted("galley", groups(10)), foe: { design: "galley", at: [0, -5] } };
    const battle = setUp(position);
    expect(stanceIn(position)).toBe("board");
    expect(firingPlan(battle, us(battle))).toEqual([{ type: "broadside", arc: "bow", target: "foe" }]);
  });
});

it("a submersible isn't tempted up by more deck guns, when nothing can touch her below", () => {
  const armed = refitted("submersible", ({ batteries }) => ({
    batteries: batteries.map((battery) => ({ ...battery, guns: Math.ceil(1.5 * battery.guns) })),
  }));
  const battle = atTheHelm({ us: { ...armed, level: -1 }, foe: { design: "galley", at: [0, -9] } });
  expect(suggest(battle, "us")?.command).not.toMatchObject({ level: 0 });
});
