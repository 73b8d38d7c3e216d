import { describe, expect, it } from "vitest";
import { stateOfDeck, type Command, type Script, type Task } from "../../src/engine";
import { engagement, type ScriptedBattle } from "../support/duel";
import { full, person, SERPENT, type Fleet, type ShipOptions } from "../support/fleet";
import { damage, edit, LASH, sail, shot, task } from "../support/orders";

const alongside = ({ shark, ...others }: Fleet = {}) =>
  engagement({ shark: { at: [1, 0], ...shark }, ...others }, full());
const grappled = (fleet?: Fleet) => alongside(fleet).play(LASH);

/** The Hawk's first group is aboard the Shark, and has not acted. */
const boarded = (fleet?: Fleet) =>
  grappled(fleet).play({ type: "setGroup", ship: "hawk", group: 1, aboard: "shark" });

const deck = (battle: ScriptedBattle) => stateOfDeck(battle.state, battle.ship("shark"));
const firstGroup = (battle: ScriptedBattle) => battle.ship("hawk").groups[0];

const BEATEN: ShipOptions = { aboard: 40, state: { crew: [49, 49, 49] } };
const THREE = ["ada", "ben", "cal"];

describe("grappling", () => {
  it("makes both ships fast", () => {
    const battle = alongside()
      .play(task("grapple", {}, 9))
      .nextRound("hawk", "helm");
    for (const ship of ["hawk", "shark"]) {
      expect(battle.skipTo(ship, "helm").refusal(sail("F", { ship }))).toMatch(/grappled/);
    }
  });

  it("brings a hidden grappler into sight", () => {
    expect(
      alongside({ hawk: { hidden: true } })
        .play(task("grapple", {}, 9))
        .ship("hawk").hidden,
    ).toBe(false);
  });

  it.each<[string, ScriptedBattle, RegExp]>([
    ["two hexes off", alongside({ shark: { at: [2, 0] } }), /not alongside/],
    ["that is hidden", alongside({ shark: { hidden: true } }), /in sight/],
    ["that is a creature", alongside({ shark: SERPENT }), /Only ships/],
    ["twice", grappled(), /already grappled/],
  ])("can't take hold of a target %s", (_, battle, reason) => {
    expect(battle.refusal(task("grapple", { target: "shark" }))).toMatch(reason);
  });

  it.each([
    [8, ["shark"]],
    [9, []],
  ])("is undone from either ship at DC 12: a %i leaves her grappled to %j", (face, grapples) => {
    const battle = grappled()
      .skipTo("shark", "action")
      .play(task("cutLines", { ship: "shark" }, face));
    expect([battle.ship("hawk").grapples, battle.ship("shark").grapples.length]).toEqual([
      grapples,
      grapples.length,
    ]);
  });

  it.each<Command>([
    edit("shark", { status: "sunk" }),
    { type: "place", ship: "shark", at: [5, 0] },
    { type: "removeShip", ship: "shark" },
  ])("ends when the other ship is gone ($type)", (command) => {
    expect(grappled().play(command).ship("hawk").grapples).toEqual([]);
  });
});

describe("boarding", () => {
  it("needs a grapple", () => {
    expect(alongside().refusal(task("board"))).toMatch(/not grappled/);
  });

  it.each([
    [6, null],
    [7, "shark"],
  ])("is DC 10: on a %i the group is aboard %s, and on deck", (face, aboard) => {
    const battle = grappled().play(task("board", { group: 2 }, face));
    expect(battle.ship("hawk").groups[1]).toMatchObject({ aboard, place: "deck", hp: 100 });
  });

  it("goes back the same way, while the lines hold", () => {
    const back = task("board", { group: 1 }, 7);
    expect(firstGroup(boarded().play(back))?.aboard).toBeNull();
    expect(
      boarded()
        .play(task("cutLines", {}, 9))
        .refusal(back),
    ).toMatch(/not grappled/);
  });

  it("takes a group from its own ship's work, her guns and the enemy's aim", () => {
    const battle = boarded({ hawk: { groups: 1 } });
    expect(battle.refusal(task("furl", { group: 1 }))).toMatch(/aboard another ship/);
    expect(battle.refusal(shot())).toMatch(/no group/);
    const reply = shot({ ship: "shark", battery: "port", target: "hawk", aim: "group:1" });
    expect(battle.skipTo("shark", "action").refusal(reply)).toMatch(/aboard another ship/);
  });

  it("puts a group in the way of what befalls that deck", () => {
    const battle = boarded({ shark: { groups: 1, state: { conditions: ["fire"] } } });
    battle.skipTo("shark", "action", { rolls: { burn: [3] } });
    expect([battle.crew("hawk"), battle.crew("shark")]).toEqual([[94, 100, 100], [94]]);
  });

  it("by characters takes them from their stations", () => {
    const hawk = { characters: THREE.map((id) => person(id)), stations: { captain: "ada" } };
    const battle = grappled({ hawk }).play(task("board", { by: THREE }, 10));
    expect(battle.ship("shark").characters.map(({ id }) => id)).toEqual(THREE);
    expect(battle.ship("hawk")).toMatchObject({ characters: [], stations: { captain: "crew" } });
  });

  it("ends, if that ship sinks, with the boarders home if home is alongside and otherwise lost", () => {
    const sink = edit("shark", { status: "sunk" });
    expect(firstGroup(boarded().play(sink))).toMatchObject({ aboard: null, hp: 100 });
    const adrift = boarded()
      .play({ type: "place", ship: "hawk", at: [-3, 0] })
      .play(sink);
    expect([firstGroup(adrift), adrift.told("groupLost")]).toMatchObject([
      { aboard: null, hp: 0 },
      [{ group: 1 }],
    ]);
  });
});

describe("close quarters", () => {
  const attack = (rolls: Script["rolls"], order: Partial<Task> = {}) =>
    task("closeQuarters", { group: 1, ...order, rolls });

  it("is an attack with the crew rating against AC 12, for 6d10", () => {
    const battle = grappled({ hawk: { loyalty: "devoted" } }).play(attack({ attack: [9], damage: [33] }));
    expect(battle.told("tested")).toMatchObject([{ total: 12, success: true }]);
    expect(battle.told("rolled")).toMatchObject([{ dice: [{ count: 6, sides: 10 }] }]);
    expect(battle.crew("shark")).toEqual([67, 100, 100]);
    expect(
      grappled()
        .play(attack({ attack: [8] }))
        .crew("shark"),
    ).toEqual([100, 100, 100]);
  });

  it("doubles its dice on a natural 20, with no roll on the table", () => {
    expect(
      grappled()
        .play(attack({ attack: [20], damage: [70] }))
        .crew("shark"),
    ).toEqual([30, 100, 100]);
  });

  it("deals half from a weakened group, which has no disadvantage", () => {
    const battle = grappled({ hawk: { state: { crew: [49] } } }).play(attack({ attack: [9], damage: [33] }));
    expect(battle.crew("shark")).toEqual([84, 100, 100]);
  });

  it("reaches only the deck of a grappled ship, and anyone aboard the same ship", () => {
    const atThoseBelow = attack({}, { aim: "group:2" });
    expect(alongside().refusal(attack({}))).toMatch(/No enemy/);
    expect([grappled().allows(atThoseBelow), boarded().allows(atThoseBelow)]).toEqual([false, true]);
  });

  it("is open to the defenders, against boarders", () => {
    const battle = boarded()
      .play({ ...LASH, on: false })
      .skipTo("shark", "action");
    battle.play(task("closeQuarters", { ship: "shark", rolls: { attack: [9], damage: [40] } }));
    expect(battle.crew("hawk")).toEqual([60, 100, 100]);
  });

  it("can be against a character, at their AC", () => {
    const battle = grappled({ shark: { characters: [person("wyn", { hp: 50, ac: 17 })] } });
    battle.play(attack({ attack: [14], damage: [30] }, { aim: "character:wyn" }));
    expect([battle.told("tested")[0]?.against?.value, battle.character("wyn").hpLeft]).toEqual([17, 20]);
  });

  it("falls on the soundest group unless told otherwise, and on the fallen last of all", () => {
    const aimed = (crew: number[]) =>
      boarded({ shark: { characters: [person("wyn"), person("yul")] } })
        .play(edit("shark", { crew }))
        .play(damage("shark", 20, { aim: "character:wyn" }))
        .play(attack({ attack: [2] }))
        .told("fired")[0]?.aim;
    expect([aimed([60, 90, 70]), aimed([0, 0, 0])]).toEqual(["group 2", "Yul"]);
  });

  it("has disadvantage against a group in cover", () => {
    const battle = grappled().play(task("takeCover")).skipTo("shark", "action");
    expect(battle.odds(task("closeQuarters", { ship: "shark" })).test?.disadvantages).toEqual([
      "target in cover",
    ]);
  });
});

describe("a ship is captured", () => {
  it("when boarders are aboard and no group of hers has half its hit points", () => {
    const battle = boarded({ shark: { state: { crew: [49, 49, 50] } } });
    expect([deck(battle), battle.ship("shark").status]).toEqual(["contested", "active"]);
    battle.play(task("closeQuarters", { group: 1, rolls: { attack: [9], damage: [6] } }));
    expect(battle.ship("shark")).toMatchObject({ status: "captured", hull: 100 });
    expect(battle.told("decided")).toEqual([{ type: "decided", winner: "blue" }]);
  });

  it("only once they have crossed", () => {
    const battle = grappled({ shark: BEATEN });
    expect(deck(battle)).toBe("clear");
    expect(battle.play(task("board", {}, 7)).ship("shark").status).toBe("captured");
  });

  it("while her only sound group is away", () => {
    const battle = boarded({ shark: { state: { crew: [100, 49, 49] } } }).skipTo("shark", "action");
    expect(battle.play(task("board", { ship: "shark", group: 1 }, 7)).ship("shark").status).toBe("captured");
    expect(battle.state.phase).toBe("between");
  });

  it.each([
    [THREE.slice(1), "active"],
    [THREE, "captured"],
  ])("by three characters, and no fewer: %j leave her %s", (by, status) => {
    const hawk = { characters: THREE.map((id) => person(id, { proficient: ["sailing"] })) };
    expect(
      grappled({ hawk, shark: BEATEN })
        .play(task("board", { by }, 10))
        .ship("shark").status,
    ).toBe(status);
  });

  it("not by a friend's group", () => {
    expect(deck(boarded({ shark: { ...BEATEN, side: "blue" } }))).toBe("clear");
  });

  it("not while a named defender stands, which is for the GM to decide", () => {
    const battle = boarded({ shark: { ...BEATEN, characters: [person("wyn")] } });
    expect([deck(battle), battle.ship("shark").status]).toEqual(["lastStand", "active"]);
    expect(battle.play(damage("shark", 20, { aim: "character:wyn" })).ship("shark").status).toBe("captured");
  });
});

describe("a deck fight on the battle mat", () => {
  const fight = (particulars: Partial<Extract<Command, { type: "deckFight" }>>): Command => ({
    type: "deckFight",
    ship: "shark",
    outcome: "undecided",
    ...particulars,
  });
  const melee = () =>
    boarded({
      hawk: { characters: [person("ada", { proficient: ["sailing"] })] },
      shark: { characters: [person("wyn")] },
    }).play(task("board", { by: ["ada"] }, 10));

  it("leaves everyone with the hit points that the GM enters", () => {
    const battle = melee().play(
      fight({
        survivors: [
          { ship: "hawk", who: "group:1", hp: 35 },
          { ship: "shark", who: "character:ada", hp: 4 },
          { ship: "shark", who: "character:wyn", hp: 0 },
        ],
      }),
    );
    expect([firstGroup(battle), battle.character("ada"), battle.character("wyn")]).toMatchObject([
      { hp: 35, aboard: "shark" },
      { hpLeft: 4 },
      { life: "dying" },
    ]);
  });

  it("can end in her capture, however strong her crew", () => {
    expect(
      melee()
        .play(fight({ outcome: "captured" }))
        .ship("shark").status,
    ).toBe("captured");
  });

  it("can end with the boarders driven home", () => {
    const battle = melee().play(fight({ outcome: "repelled" }));
    expect([deck(battle), firstGroup(battle)?.aboard]).toEqual(["clear", null]);
    expect(battle.ship("hawk").characters).toMatchObject([{ id: "ada", place: "aboard" }]);
  });

  it("drives over the side those who have no ship left", () => {
    const battle = melee()
      .play(edit("hawk", { status: "sunk" }))
      .play(fight({ outcome: "repelled" }));
    expect([firstGroup(battle)?.hp, battle.character("ada").place]).toEqual([0, "overboard"]);
  });

  it("is refused with more hit points than anyone can have", () => {
    const survivors = [{ ship: "shark", who: "character:wyn", hp: 21 } as const];
    expect(melee().refusal(fight({ survivors }))).toMatch(/more than the 20/);
  });

  it("is undone by the GM's freeing a prize, which sends her captors home", () => {
    const battle = boarded({ shark: BEATEN }).play(edit("shark", { status: "active" }));
    expect([battle.ship("shark").status, firstGroup(battle)?.aboard]).toEqual(["active", null]);
  });
});
