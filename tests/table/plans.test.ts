import { describe, expect, it } from "vitest";
import type { Command } from "../../src/engine";
import { SESSION_LIMITS } from "../../src/table";
import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
import { gathered } from "./gathered";

const ship = "hawk";
const SPEECH: Command = { type: "speech", ship };

const after = (commands: object[]) =>
  gathered(battle([hawk(party()), marrow()], commands, { rules: { preset: "full" } }));

describe("proposals", () => {
  it("wait side by side, and each is resolved, turned down or taken back alone", async () => {
    const { gm, player } = after(TO_ACTION);
    const [cora, dov] = [await player("cora"), await player("dov")];
    for (const text of ["Parley", "Swing", "Sing", "Dive"]) await cora.ask({ type: "propose", text });
    const [parley = "", swing = "", sing = ""] = gm.view().session?.proposals.map(({ id }) => id) ?? [];
    await expect(dov.ask({ type: "withdrawProposal", proposal: sing })).rejects.toThrow();
    await gm.ask({ type: "dismissProposal", proposal: parley });
    await gm.ask({ type: "declineProposal", proposal: swing });
    await cora.ask({ type: "withdrawProposal", proposal: sing });
    const text = "The GM turned down “Swing”";
    expect(cora.view().station).toMatchObject({ proposals: [{ text: "Dive" }], messages: [text] });
    expect(dov.view().station?.messages).toEqual([]);
    await cora.ask({ type: "dismissMessage", text });
    expect(cora.view().station?.messages).toEqual([]);
  });

  it("are refused past the limit, and none is lost", async () => {
    const cora = await after(TO_ACTION).player("cora");
    for (let count = 0; count < SESSION_LIMITS.proposalsEach; count++)
      await cora.ask({ type: "propose", text: "Parley" });
    await expect(cora.ask({ type: "propose", text: "Dive" })).rejects.toThrow("Take one back");
    expect(cora.view().station?.proposals).toHaveLength(SESSION_LIMITS.proposalsEach);
  });
});

it("a change of seat keeps proposals and the orders of duties that are kept, and tells of the rest", async () => {
  const sam = await after([START]).player({ character: "cora", stations: ["boatswain"] });
  await sam.order(SPEECH, "captain");
  await sam.order({ type: "improveTrim", ship }, "boatswain");
  await sam.ask({ type: "propose", text: "Parley" });
  await sam.ask({ type: "move", assignment: { ship, character: "cora", stations: ["carpenter"] } });
  expect(sam.view().station).toMatchObject({
    duties: [{ plan: "Moving Speech" }, { duty: "carpenter", plan: null }],
    proposals: [{ text: "Parley" }],
    messages: [expect.stringContaining("order for the boatswain is dropped")],
  });
});

it("a player with nothing to work is told the true reason", async () => {
  const { gm, player } = after([START]);
  const [cora, jo] = [await player("cora", "Sam"), await player({ stations: ["carpenter"] })];
  await gm.order({ type: "takeStation", ship, by: "edda", station: "none" });
  expect(jo.view().station?.idle).toBeNull();
  await gm.order({ type: "takeStation", ship, by: "cora", station: "carpenter" });
  expect(jo.view().station?.idle).toBe("Sam’s character is at the carpenter station.");
  await gm.order({ type: "damage", ship, aim: "character:cora", amount: 30 });
  expect(cora.view().station?.idle).toBe("Cora is down.");
});

it.each(["bram", "cora"])("%s can take back a pass while others choose, but not an action", async (who) => {
  const { gm, player } = after(TO_ACTION);
  const [passer, dov] = [await player(who), await player("dov")];
  await passer.ask({ type: "pass" });
  await dov.order({ type: "improveTrim", ship }, "boatswain");
  expect([passer.duty(), dov.duty("boatswain")]).toMatchObject([
    { state: "done", canReopen: true },
    { state: "done", canReopen: false },
  ]);
  await passer.ask({ type: "withdraw" });
  expect(passer.duty()).toMatchObject({ state: "choosing", due: true });
  expect(gm.view().waitingFor).toContain(who);
});

it("a ready order says what it is aimed at", async () => {
  const { gm, player } = after(TO_ACTION);
  const [bram, cora] = [await player("bram"), await player("cora")];
  const shot = { type: "fire", battery: "starboard", target: "marrow", guns: 2, aim: "sails" } as const;
  await bram.order({ type: "orderAttack", ship, plan: [shot] });
  const shown = [bram.duty(), cora.view().station?.shipmates[0], gm.view().session?.players[0]?.duties[0]];
  for (const each of shown) expect(each?.plan).toMatch(/^Starboard .* \(2 guns\) at Marrow’s sails$/);
});

it("a boarder is still a shipmate, and is none of the enemy's", async () => {
  const lieStill = ["hawk", "marrow"].map((id) => ({ type: "sail", ship: id, path: "" }));
  const crosses = { type: "cross", ship, by: "edda", target: "marrow", rolls: { check: [20] } };
  const { gm, player } = gathered(
    battle([hawk(party()), marrow({ at: [1, 0] })], [START, ...lieStill, crosses]),
  );
  await gm.ask({ type: "settings", settings: { openShips: ["marrow"] } });
  const [cora, edda] = [await player("cora"), await player("edda")];
  const enemy = await player({ ship: "marrow", stations: ["captain"] });
  expect([cora, edda, enemy].map((phone) => phone.view().station?.shipmates)).toMatchObject([
    [{ name: "edda", title: "Boarder" }],
    [{ name: "cora" }],
    [],
  ]);
});
