import { describe, expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { LIMITS, type Command } from "../../src/engine";
import { readFile, writeBattle } from "../../src/formats";
import { play } from "../../src/table/game/game";
import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
import { seated } from "./seated";

const BROADSIDE: Command = { type: "broadside", ship: "hawk", arc: "starboard", target: "marrow" };
const DAMAGE: Command = { type: "damage", ship: "marrow", amount: 5 };

describe("requests", () => {
  it("a resend acts once", async () => {
    const { connection, envelope, view } = seated(battle([hawk(), marrow()], TO_ACTION));
    const tap = envelope({ type: "command", command: DAMAGE });
    expect(await Promise.all([connection.send(tap), connection.send(tap)])).toEqual([
      { done: true },
      { done: true },
    ]);
    expect(view().ships[1]?.hullText).toBe("120");
  });

  it("two stations that act in the same instant both succeed", async () => {
    const { connection, envelope, view } = seated(battle([hawk(), marrow()], TO_ACTION));
    const taps = (["speech", "improveTrim"] as const).map((type) =>
      envelope({ type: "command", command: { type, ship: "hawk" } }),
    );
    await Promise.all(taps.map((tap) => connection.send(tap)));
    expect(view().turn?.action?.stations.map(({ done }) => done)).toEqual([true, true, false, false]);
  });

  it.each([
    ["the turn has passed", { type: "command", command: { type: "endTurn", ship: "hawk" } }],
    ["an undo", { type: "undo" }],
  ] as const)("a command is stale after %s", async (_, request) => {
    const { connection, envelope, ask, order } = seated(battle([hawk(), marrow()], TO_ACTION));
    await order(DAMAGE);
    const late = envelope({ type: "command", command: DAMAGE });
    await ask(request);
    expect(await connection.send(late)).toMatchObject({ done: false, stale: true });
  });

  it("what can't be saved is never shown, and can be sent again", async () => {
    let full = true;
    const save = () => (full ? Promise.reject(new Error("The disk is full.")) : Promise.resolve());
    const { connection, envelope, updates, view } = seated(battle([hawk(), marrow()], TO_ACTION), save);
    const tap = envelope({ type: "command", command: DAMAGE });
    await expect(connection.send(tap)).rejects.toThrow("The disk is full.");
    expect(updates).toHaveLength(1);
    full = false;
    await connection.send(tap);
    expect(view().ships[1]?.hullText).toBe("120");
  });

  it.each([
    [{ type: "sail", ship: "marrow", path: "F" }, "It is not Marrow's turn."],
    [{ type: "damage", ship: "marrow", amount: NaN }, "Amount"],
    [{ type: "editShip", ship: "marrow", changes: { speed: 31 } }, "30"],
  ] as const)("an illegal command says why and changes nothing: %j", async (command, reason) => {
    const { table, order } = seated(battle([hawk(), marrow()], [START]));
    const { game } = table;
    await expect(order(command)).rejects.toThrow(reason);
    expect(table.game).toBe(game);
  });

  it("a battle takes no more commands than a file may hold", () => {
    const { game } = seated(battle([hawk(), marrow()], [START])).table;
    const steps = Array.from({ length: LIMITS.commands }, () => game.record.steps).flat();
    expect(() => play({ ...game, record: { ...game.record, steps } }, DAMAGE)).toThrow("10,000 commands");
  });
});

describe("history", () => {
  it("undoing a shot and firing again gives the same dice", async () => {
    const { table, ask, order } = seated(battle([hawk(), marrow()], TO_ACTION));
    const before = table.game.record.state;
    await order(BROADSIDE);
    const after = table.game.record;
    await ask({ type: "undo" });
    expect(table.game.record.state).toEqual(before);
    await order(BROADSIDE);
    expect(table.game.record).toEqual(after);
    expect(table.game.undone).toEqual([]);
  });

  it("a reroll stands in for the command before it, until it is undone", async () => {
    const { ask, order, view } = seated(battle([hawk(), marrow()], TO_ACTION));
    await order({ ...BROADSIDE, rolls: { attack: [15, 15], damage: [30] } });
    await order({ type: "reroll", rolls: { attack: [15, 15], damage: [10] } });
    await order({ type: "reroll", rolls: { attack: [15, 15], damage: [5] } });
    expect(view().ships[1]?.hullText).toBe("105");
    await ask({ type: "undo" });
    expect(view().ships[1]?.hullText).toBe("100");
  });

  it("looking back changes nothing", async () => {
    const { table, connection } = seated(battle([hawk(), marrow()], TO_ACTION));
    const { game } = table;
    expect((await connection.lookBack(1)).view.ships[0]?.at).toEqual([0, 0]);
    expect((await connection.record(2)).steps).toHaveLength(2);
    expect(table.game).toBe(game);
  });
});

describe("automatic play", () => {
  const against = () => seated(battle([hawk(), marrow({ control: "automatic" })], [START]));

  it("runs until a person is wanted, and starts the next round", async () => {
    const { order, settle, view } = against();
    await order({ type: "hold", ship: "hawk" });
    await settle();
    expect(view()).toMatchObject({ round: 1, phase: "action", acting: "hawk" });
    await order({ type: "endTurn", ship: "hawk" });
    await settle();
    expect(view()).toMatchObject({ round: 2, phase: "helm", acting: "hawk" });
  });

  it("is paused by an undo, and stays so through a GM's edit", async () => {
    const { ask, order, view } = against();
    await order({ type: "hold", ship: "hawk" });
    await ask({ type: "proceed" });
    await ask({ type: "undo" });
    await order(DAMAGE);
    expect(view()).toMatchObject({ acting: "marrow", automatic: false, paused: true });
    await ask({ type: "pause", paused: false });
    expect(view().automatic).toBe(true);
  });

  it("takes a delegated turn to its end and no farther", async () => {
    const { ask, settle, view } = seated(battle([hawk(party()), marrow()], TO_ACTION));
    await ask({ type: "delegate" });
    await settle();
    expect(view()).toMatchObject({ phase: "action", acting: "marrow" });
    expect(view().ships[0]?.batteries[1]?.ready).toBe(0);
  });

  it("plays a whole battle, whose report adds up and whose export reads back", async () => {
    const { table, settle, view } = seated(
      battle([hawk({ control: "automatic", ...party() }), marrow({ control: "automatic" })], [START]),
    );
    await settle();
    const [ours, theirs] = view().report?.ships ?? [];
    expect(ours?.dealt.ship).toBeGreaterThan(0);
    expect([ours?.dealt.ship, ours?.taken.ship]).toEqual([theirs?.taken.ship, theirs?.dealt.ship]);
    const { record } = table.game;
    expect(readFile(new TextEncoder().encode(writeBattle(record)), STOCK, "replay")).toMatchObject({
      record: { state: record.state },
    });
  });
});

describe("questions", () => {
  it("hold up other commands until they are answered or cancelled", async () => {
    const { ask, order, view } = seated(battle([hawk({ realDice: true }), marrow()], TO_ACTION));
    await order(BROADSIDE);
    await expect(order(DAMAGE)).rejects.toThrow("waiting");
    await ask({ type: "cancel" });
    expect(view()).toMatchObject({ question: null, history: { steps: 3 } });
  });

  it("can be left to the app, which rolls what it would have rolled anyway", async () => {
    const volley: Command = { type: "fire", ship: "hawk", battery: "starboard", target: "marrow" };
    const [real, seeded] = [true, false].map((realDice) =>
      seated(battle([hawk({ realDice }), marrow()], TO_ACTION)),
    );
    await Promise.all([real?.order(volley), seeded?.order(volley)]);
    await real?.ask({ type: "rollTheRest", answers: [] });
    expect(real?.table.game.record.steps).toEqual(seeded?.table.game.record.steps);
  });

  it.each([
    ["manual", "opportunityAttack"],
    ["suggest", undefined],
  ])("a %s ship's choice of gun is asked as %s", async (control, kind) => {
    const { order, view } = seated(battle([hawk(), marrow({ at: [0, -1], control })], [START]));
    await order({ type: "sail", ship: "hawk", path: "FF" });
    const { question } = view().question ?? {};
    expect(question?.type === "choice" ? question.choice.kind : undefined).toBe(kind);
  });
});
