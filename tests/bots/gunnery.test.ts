import { describe, expect, it } from "vitest";
import { choose, firingPlan } from "../../src/bots";
import { VETERAN } from "../../src/bots/doctrine";
import { shotsOf } from "../../src/bots/gunnery/shots";
import { salvosOf } from "../../src/bots/officers/gunners";
import { situationOf } from "../../src/bots/situation";
import { rehearse, type Choice } from "../../src/engine";
import { enemy, inAction, sailor, setUp, us, wholeTurn, type Position } from "./positions";

function planIn(position: Position) {
  const battle = setUp(position);
  const plan = firingPlan(battle, us(battle));
  expect(rehearse(battle, us(battle), plan)).toHaveLength(plan.length);
  return plan;
}

describe("the firing plan", () => {
  it.each<[string, Position, object[]]>([
    ["is a broadside as a rule", {}, [{ type: "broadside", arc: "starboard", target: "foe" }]],
    [
      "is gun by gun when a broadside loses the crew's bonus",
      { rules: { broadsideBonus: "none" } },
      [{ type: "fire", battery: "starboard" }],
    ],
    ["is gun by gun without officers", { rules: { officers: false } }, [{ type: "fire" }]],
    ["is gun by gun when one hit will do", { foe: { state: { hull: 3 } } }, [{ type: "fire" }]],
    [
      "fires both sides",
      { others: [enemy("second", { at: [-4, 2] })] },
      [{ target: "second" }, { target: "foe" }],
    ],
    [
      "prefers the ship that is sooner silenced",
      { others: [enemy("hurt", { at: [6, -3], state: { hull: 40 } })] },
      [{ target: "hurt" }],
    ],
    [
      "tells off only enough guns to finish a cripple",
      { us: { design: "frigate" }, foe: { state: { hull: 3 } }, others: [enemy("sound", { at: [6, -3] })] },
      [
        { target: "foe", guns: 4 },
        { type: "broadside", target: "sound" },
      ],
    ],
    [
      "keeps a small battery together on a cripple",
      { foe: { state: { hull: 3 } }, others: [enemy("sound", { at: [6, -3] })] },
      [{ type: "fire", target: "foe" }],
    ],
    [
      "keeps a turret from a long shot when it has a good one",
      { us: { design: "cutter" }, foe: { at: [26, -13] }, others: [enemy("near", { at: [0, -3] })] },
      [
        { battery: "turret", target: "near" },
        { battery: "starboard", target: "foe" },
      ],
    ],
    [
      "has each of a creature's attacks",
      { us: { design: "sea-serpent" }, foe: { at: [1, 0] } },
      [{}, {}, {}],
    ],
  ])("%s", (_, position, shots) => {
    expect(planIn(position)).toMatchObject(shots);
  });

  it.each<[string, Position]>([
    ["a friend", { foe: { side: "blue" } }],
    ["a ship that has struck", { foe: { state: { status: "struck" } } }],
    ["a disabled ship", { foe: { state: { hull: 0 } } }],
    ["a hidden ship", { foe: { hidden: true } }],
    ["a ship behind land", { terrain: { land: [[2, -1]] } }],
    ["a ship that she has no real chance to hit", { foe: { at: [96, -48] } }],
    [
      "armour that she can't pierce",
      { foe: { design: { name: "Ironclad", hull: 100, speed: 4, threshold: 200 } } },
    ],
  ])("leaves out %s", (_, position) => {
    expect(planIn(position)).toEqual([]);
  });

  it("works for a ship copied to another pose", () => {
    const battle = setUp();
    expect(firingPlan(battle, { ...us(battle), at: [8, -4], way: 3 })).toMatchObject([{ arc: "port" }]);
  });

  it("takes the second shot that a Motivating Command gives", () => {
    const battle = setUp();
    us(battle).motivated.push("battery:starboard");
    const plan = firingPlan(battle, us(battle));
    expect(rehearse(battle, us(battle), plan).map(({ guns }) => guns)).toEqual([5, 1]);
  });
});

describe("aimed shots", () => {
  const packet = { name: "Packet", hull: 125, speed: 9 };
  const hulk = { design: { ...packet, speed: 4 } };

  it.each<[string, Position, string | undefined]>([
    ["the hull of a sound enemy", {}, undefined],
    ["sound sails, with heated shot to set them alight", { us: { design: "brig" } }, "sails"],
    [
      "the hull once they burn",
      { us: { design: "brig" }, foe: { state: { fires: { sails: 2 } } } },
      undefined,
    ],
    ["the sails of a runner", { foe: { design: packet } }, "sails"],
    ["the hull of a runner that is too slow to escape", { foe: hulk }, undefined],
    [
      "the hull of a runner whose sails are furled",
      { foe: { design: packet, state: { furled: true } } },
      undefined,
    ],
    ["the sails of a pursuer", { us: { design: "merchantman" }, foe: { design: "sloop" } }, "sails"],
    ["the sails of a fire ship", { foe: { ...hulk, state: { fires: { hull: 3 } } } }, "sails"],
    ["a battered battery that faces her", { foe: { state: { batteries: { port: 8 } } } }, "battery:port"],
    ["the hull when that battery faces away", { foe: { state: { batteries: { starboard: 8 } } } }, undefined],
    ["a helm that is nearly gone", { foe: { state: { helm: 4 } } }, "helm"],
    ["a group on deck, from close by", { foe: { design: "cutter", at: [2, -1] } }, "group:1"],
    ["the hull of the same ship from farther off", { foe: { design: "cutter" } }, undefined],
    ["the hull without sections", { rules: { preset: "age-of-sail" }, foe: { design: packet } }, undefined],
  ])("go at %s", (_, position, aim) => {
    expect(planIn(position).map((shot) => shot.aim)[0]).toBe(aim);
  });

  it("leave the guns that aren't needed for the hull", () => {
    expect(planIn({ us: { design: "frigate" }, foe: { state: { batteries: { port: 4 } } } })).toMatchObject([
      { aim: "battery:port" },
      { type: "broadside" },
    ]);
  });
});

describe("an action turn", () => {
  it("has the officers' help first, then the order, then the named gunners", () => {
    const ship = {
      characters: [sailor("mg", { proficient: ["martialRanged"], proficiency: 4 }), sailor("gunner")],
      stations: { masterGunner: "mg", captain: "vacant" },
      gunners: { gunner: "starboard" },
      state: { hull: 100 },
    };
    const foe = { design: { name: "Ironside", hull: 125, speed: 8, ac: 18 } };
    expect(wholeTurn(inAction({ us: ship, foe, rules: { preset: "age-of-sail" } }))).toMatchObject([
      { type: "improveTrim" },
      { type: "repair" },
      { type: "orderAttack", plan: [{ type: "broadside" }] },
      { type: "fire", by: "gunner" },
      { type: "endTurn" },
    ]);
  });

  it.each([
    [4, true],
    [26, false],
  ])("of a hidden ship %i hexes off gives her away: %s", (hexes, fires) => {
    const turn = wholeTurn(inAction({ us: { hidden: true }, foe: { at: [hexes, -hexes / 2] } }));
    expect(turn.some(({ type }) => ["volley", "micromanage", "intoTheTops"].includes(type))).toBe(fires);
  });
});

describe("choices", () => {
  const between = { ship: "us", target: "foe" };

  it("takes an opportunity attack with the gun that does most", () => {
    const options = [
      { id: "bow", label: "", damage: 2 },
      { id: "port", label: "", damage: 4 },
      { id: "none", label: "" },
    ];
    expect(choose(setUp(), { kind: "opportunityAttack", ...between, options })).toBe("port");
  });

  it("loosens a gun on the side that faces her", () => {
    const options = ["starboard", "port"].map((id) => ({ id, label: id }));
    const choice: Choice = { kind: "looseCannon", ...between, options };
    expect(choose(setUp(), choice)).toBe("port");
    expect(choose(setUp({ foe: { facing: "S" } }), choice)).toBe("starboard");
  });
});

it("plans again when a mended gun would join a broadside, and take the group that another needs", () => {
  const battle = inAction({ us: { design: "airship", level: 1, state: { crew: [0] } }, foe: { at: [0, 0] } });
  const turret = us(battle).batteries.find(({ id }) => id === "turret") ?? expect.unreachable();
  turret.loose = 1;
  const situation = situationOf(battle, us(battle), VETERAN);
  expect(shotsOf(salvosOf(situation))).toMatchObject([{ arc: "port" }, { arc: "starboard" }]);
  turret.loose = 0;
  const plan = shotsOf(salvosOf(situation));
  expect(rehearse(battle, us(battle), plan)).toHaveLength(plan.length);
});
