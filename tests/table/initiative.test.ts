import { describe, expect, it } from "vitest";
import { battle, hawk, marrow, party } from "../support/battles";
import { gathered } from "./gathered";

const ship = "hawk";
const VOLLEY = {
  type: "volley",
  ship,
  plan: [{ type: "fire", battery: "starboard", target: "marrow" }],
} as const;

/** Ada, Bram, Cora, Dov, Edda, the Hawk's crew, and last the Marrow's. */
const IN_ORDER = { type: "startRound", rolls: { initiative: [20, 15, 16, 14, 12, 5, 1] } };

const inInitiative = (ours: object = {}, theirs: object = {}, rules: object = {}) =>
  gathered(
    battle([hawk({ ...party(), ...ours }), marrow(theirs)], [IN_ORDER], {
      rules: { preset: "crew-and-hull", ...rules },
    }),
  );

describe("the GM's screen in initiative order", () => {
  it("lists characters and crews, and offers each only their own part", async () => {
    const { gm } = inInitiative();
    expect(gm.view().order.map(({ name }) => name)).toEqual([
      "Ada",
      "Bram",
      "Cora",
      "Dov",
      "Edda",
      "Hawk",
      "Marrow",
    ]);
    expect(gm.view()).toMatchObject({ actor: "Ada", turn: { helm: { vacant: false }, action: null } });

    await gm.order({ type: "sail", ship, path: "FF" });
    await gm.settle();
    expect(gm.view()).toMatchObject({ actor: "Bram", turn: { helm: null, action: { crew: null } } });
    expect(gm.view().turn?.action?.stations.map(({ character }) => character?.name)).toEqual(["Bram"]);
    expect(gm.view().turn?.action?.guns.options).toEqual([]);

    for (let turns = 0; turns < 4; turns++) await gm.order({ type: "endTurn", ship });
    expect(gm.view()).toMatchObject({ actor: null, acting: ship, turn: { helm: null } });
    expect(gm.view().turn?.action?.guns.options).toMatchObject([{ guns: 5, oneByOne: false }]);

    await gm.order({ type: "endTurn", ship });
    expect(gm.view().turn).toMatchObject({
      ship: "marrow",
      helm: { again: false },
      action: { stations: [] },
    });
  });

  it("lets a master gunner order the guns in his own turn", async () => {
    const { gm } = inInitiative({}, {}, { officers: true });
    await gm.order({ type: "sail", ship, path: "FF" });
    await gm.settle();
    expect(gm.view().turn?.action?.guns).toMatchObject({ ordered: true, plan: [{ target: "marrow" }] });
  });
});

describe("phones in initiative order", () => {
  it("act in their character's turn, and work the guns in the crew's", async () => {
    const { gm, player, played } = inInitiative({ control: "automatic" }, { control: "manual" });
    const [ada, bram] = [await player("ada"), await player("bram")];
    await gm.ask({ type: "pause", paused: false });
    expect(bram.view().station?.duties.map(({ duty }) => duty)).toEqual(["masterGunner", "character"]);
    await bram.order({ ...VOLLEY, plan: [...VOLLEY.plan] }, "masterGunner");
    await ada.order({ type: "sail", ship, path: "FF" });
    await gm.settle();
    expect(gm.view()).toMatchObject({ actor: "Bram", waitingFor: ["bram"] });
    expect(played()).not.toContain("volley");

    await bram.ask({ type: "pass" }, "character");
    await gm.settle();
    expect(played().filter((type) => type === "volley")).toHaveLength(1);
    expect(gm.view().acting).toBe("marrow");
  });

  it("keep their guns from an automatic crew whose turn comes first", async () => {
    const crewFirst = { type: "startRound", rolls: { initiative: [10, 2, 1, 1, 1, 20, 1] } };
    const rules = { preset: "crew-and-hull", officers: true };
    const { gm, player, played } = gathered(
      battle([hawk({ ...party(), control: "automatic" }), marrow()], [], { rules }),
    );
    await player("bram");
    await gm.order(crewFirst as never);
    await gm.settle();
    expect(gm.view().waitingFor).toEqual(["bram"]);
    expect(played().filter((type) => ["volley", "fire", "broadside"].includes(type))).toEqual([]);
  });
});

describe("a legendary action", () => {
  const legend = (control: string) => ({
    control,
    design: {
      name: "Legend",
      hull: 200,
      speed: 4,
      legendary: 2,
      batteries: [{ mount: "any", damage: "1d6" }],
    },
  });

  it("is offered to the GM after a character's turn, and holds up the next until it is settled", async () => {
    const { gm, player, played } = inInitiative({}, legend("manual"));
    const bram = await player("bram");
    await bram.ask({ type: "pass" }, "character");
    await gm.order({ type: "sail", ship, path: "FF" });
    await gm.settle();
    expect(gm.view()).toMatchObject({ actor: "Bram", turn: null, legendary: { ship: "marrow", left: 2 } });
    expect(bram.view()).toMatchObject({ legendary: null, waitingFor: ["the GM"] });

    const [attack] = gm.view().legendary?.offers[0]?.variants ?? [];
    await gm.order(attack?.command ?? { type: "reroll" });
    expect(played().slice(-2)).toEqual(["legendary", "endTurn"]);
    expect(gm.view()).toMatchObject({ actor: "Cora", legendary: { left: 1 } });

    await gm.order({ type: "legendary", ship: "marrow", deed: { type: "pass" } });
    expect(gm.view()).toMatchObject({ legendary: null, turn: { ship } });
  });

  it("is taken by an automatic ship with nobody's say", async () => {
    const { gm, played } = inInitiative({}, legend("automatic"));
    await gm.order({ type: "sail", ship, path: "FF" });
    await gm.settle();
    expect(played().slice(-2)).toEqual(["endTurn", "legendary"]);
    expect(gm.view().turn?.ship).toBe(ship);
  });
});
