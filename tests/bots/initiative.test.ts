import { describe, expect, it } from "vitest";
import { firingPlan, suggest, suggestFor, suggestLegendary } from "../../src/bots";
import type { Battle } from "../../src/engine";
import { play } from "../support/bots";
import { inOrder, orderIn, sailor, us, wholeTurn, type Changes, type Position } from "./positions";

const typesIn = (battle: Battle) => wholeTurn(battle).map(({ type }) => type);

const COMPANY: Changes = {
  characters: [sailor("ada"), sailor("bo", { proficient: ["martialRanged"] }), sailor("cy"), sailor("di")],
  stations: { helm: "ada", masterGunner: "bo", captain: "cy" },
  gunners: { di: "starboard" },
};
const WITH_OFFICERS: Position = { us: COMPANY, rules: { officers: true } };
const BURNING = { fires: { sails: 3 } };

describe("a turn in initiative order", () => {
  it.each([
    ["ada", ["sail", "endTurn"]],
    ["bo", ["endTurn"]],
    ["cy", ["endTurn"]],
    ["di", ["fire", "endTurn"]],
  ])("without officers, that of %s holds %j", (who, types) => {
    expect(typesIn(inOrder([who, "us", "foe"], { us: COMPANY }))).toEqual(types);
  });

  it("the crew fire, and leave the move to a named helmsman", () => {
    const types = typesIn(inOrder(["us", "foe", "ada"], { us: COMPANY }));
    expect(types).toContain("volley");
    expect(types).not.toContain("sail");
  });

  it("an officer with no action of office lends a hand", () => {
    const battle = inOrder(["cy", "us", "foe"], { us: { ...COMPANY, state: BURNING } });
    expect(orderIn(battle)).toMatchObject({ task: "fightFire", by: ["cy"] });
    expect(suggestFor(battle, "us", "character:cy")?.command).toEqual(orderIn(battle));
  });

  it("a helmsman whose turn is to come isn't spent on helping a group", () => {
    const ship = { characters: [sailor("ada")], stations: { helm: "ada" }, state: BURNING };
    expect(JSON.stringify(orderIn(inOrder(["us", "ada", "foe"], { us: ship })))).toMatch(
      /^(?!.*ada).*fightFire/,
    );
  });

  it("with officers, the captain's holds one order and no shot", () => {
    const [order, ...rest] = typesIn(inOrder(["cy", "us", "foe"], WITH_OFFICERS));
    expect(["speech", "encourage", "demand", "motivate", "taunt"]).toContain(order);
    expect(rest).toEqual(["endTurn"]);
  });

  it("the master gunner fires the NPC guns", () => {
    expect(orderIn(inOrder(["bo", "foe", "us"], WITH_OFFICERS))).toMatchObject({ type: "orderAttack" });
  });

  it("the crew wait for the master gunner, unless the enemy moves first", () => {
    expect(typesIn(inOrder(["us", "bo", "foe"], WITH_OFFICERS))).not.toContain("volley");
    expect(typesIn(inOrder(["us", "foe", "bo"], WITH_OFFICERS))).toContain("volley");
  });

  it("a crew that steers fires first when the guns bear, and moves first when they don't", () => {
    const abeam = inOrder(["us", "foe"]);
    expect(typesIn(abeam).slice(0, 2)).toEqual(["volley", "sail"]);
    expect(suggest(abeam, "us")?.reason).toMatch(/before she moves/);
    const ahead = typesIn(inOrder(["us", "foe"], { foe: { at: [0, -7] } }));
    expect(ahead.filter((type) => type !== "work")).toEqual(["sail", "volley", "endTurn"]);
  });

  it("a crew at anchor weighs before she would move", () => {
    const battle = inOrder(["us", "foe"], { us: { state: { mooring: "anchor" } }, foe: { at: [0, -20] } });
    expect(orderIn(battle)).toMatchObject({
      tasks: expect.arrayContaining([expect.objectContaining({ task: "weighAnchor" })]) as unknown,
    });
  });

  it("a sinking ship's people take to the boats in anyone's turn", () => {
    const battle = inOrder(["foe"], { us: { state: { hull: 0 } } });
    expect(orderIn(battle)).toMatchObject({ type: "takeToBoats" });
  });
});

describe("batteries that fire with one roll", () => {
  const planIn = (position: Position) => {
    const battle = inOrder(["us", "foe"], position);
    return firingPlan(battle, us(battle));
  };
  const armoured = { design: { name: "Ironclad", hull: 100, speed: 6, threshold: 18 } };

  it("get through a threshold that no one gun can", () => {
    expect(planIn({ foe: armoured })).toMatchObject([{ battery: "starboard" }]);
    expect(planIn({ foe: armoured, rules: { batteryRolls: "each" } })).toEqual([]);
  });

  it("under the cap, the heaviest fires", () => {
    const batteries = [
      { id: "light", mount: "starboard", damage: "1d10" },
      { id: "heavy", mount: "starboard", guns: 4 },
    ] as const;
    const ship = { design: { name: "Gunboat", class: 1, hull: 60, speed: 6, batteries: [...batteries] } };
    expect(planIn({ us: ship })).toMatchObject([{ battery: "heavy" }]);
    expect(planIn({ us: ship, rules: { batteryCap: false } })).toHaveLength(2);
  });
});

describe("a legendary action", () => {
  const opening = (ship: Changes, foe: Changes): Battle => ({
    ...inOrder(["foe", "us"], { us: { design: "flagship", ...ship }, foe: { design: "class-2", ...foe } }),
    openings: ["us"],
  });
  const unarmed = { name: "Barge", hull: 100, speed: 6, legendary: 1 };

  it.each<[string, Changes, Changes, object]>([
    ["fires a gun that bears", {}, {}, { type: "fire", target: "foe" }],
    ["shores a leak", { state: { leaks: 1, floodStage: 3 } }, {}, { type: "task", task: "shore" }],
    ["gains a hex in a chase", { design: unarmed }, { at: [0, 12] }, { type: "move" }],
    ["is kept when nothing would be gained", { design: unarmed }, { at: [0, -12] }, { type: "pass" }],
  ])("%s", (_, ship, foe, deed) => {
    const battle = opening(ship, foe);
    const command = suggestLegendary(battle, "us")?.command;
    expect(command).toMatchObject({ type: "legendary", deed });
    expect(command && play(battle, command).openings).toEqual([]);
  });

  it("isn't suggested without an opening", () => {
    expect(suggestLegendary({ ...opening({}, {}), openings: [] }, "us")).toBeNull();
  });
});
