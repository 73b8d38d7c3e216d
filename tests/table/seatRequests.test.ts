import { describe, expect, it } from "vitest";
import { SESSION_LIMITS, type Assignment, type Lobby } from "../../src/table";
import { battle, hawk, marrow, party, START } from "../support/battles";
import type { screenOn } from "../support/screens";
import { gathered } from "./gathered";

type Phone = ReturnType<typeof screenOn>;

const ENEMY_HELM: Assignment = { ship: "marrow", character: null, stations: ["helm"] };
const VANE = { characters: [{ id: "vane", name: "Vane" }], stations: { captain: "vane" } };

async function contested() {
  const table = gathered(battle([hawk(party()), marrow(VANE)], [START]));
  await table.gm.ask({ type: "settings", settings: { openShips: ["marrow"] } });
  return { ...table, requests: () => table.gm.view().session?.seatRequests ?? [] };
}

function lobbyOn({ heard }: Phone): Lobby | undefined {
  const news = heard.at(-1);
  return news?.type === "lobby" ? news.lobby : undefined;
}

const hasSeenBattle = ({ heard }: Phone) => heard.some(({ type }) => type === "update");

describe("taking over a seat", () => {
  it("waits for the GM, and then leaves the seat with one phone and tells the other", async () => {
    const { player, phone, allow, requests } = await contested();
    const first = await player("cora", "Sam");
    await first.order({ type: "speech", ship: "hawk" });
    first.close();
    const second = phone("second");
    await second.ask({ type: "rejoin", player: "player-1" });
    expect([lobbyOn(second)?.asking, hasSeenBattle(second)]).toEqual(["Sam’s seat", false]);
    await expect(second.ask({ type: "approveSeat", request: "request-1" })).rejects.toThrow("Only the GM");

    const returned = phone("Sam-0");
    expect(requests()).toMatchObject([
      { notes: ["Hawk: Cora, captain.", "Sam’s own phone is connected, and would lose it."] },
    ]);
    await allow();
    expect(second.duty()?.plan).toBe("Moving Speech");
    expect(lobbyOn(returned)?.messages).toEqual(["Your seat has moved to another phone."]);
    await expect(first.ask({ type: "ownDice", real: true })).rejects.toThrow("Take a seat first");
  });

  it("goes to one of two phones that ask", async () => {
    const { player, phone, allow, requests } = await contested();
    (await player("cora")).close();
    const [impostor, owner] = [phone("impostor"), phone("owner")];
    for (const each of [impostor, owner]) await each.ask({ type: "rejoin", player: "player-1" });
    await allow();
    expect([requests(), lobbyOn(impostor)?.messages]).toEqual([
      [],
      ["The GM gave that seat to another phone."],
    ]);
  });

  it("aboard a hidden ship is asked for by name, which tells the phone and a shared screen nothing", async () => {
    async function asked(isSeated: boolean) {
      const table = await contested();
      if (isSeated) (await table.player(ENEMY_HELM, "Kit")).close();
      await table.gm.order({ type: "setHidden", ship: "marrow", hidden: true });
      await table.gm.ask({ type: "seat", seating: { sharedScreen: true } });
      const asker = table.phone("new");
      await expect(asker.ask({ type: "rejoin", player: "player-1" })).rejects.toThrow("That seat is gone.");
      await asker.ask({ type: "rejoinByName", name: "kit" });
      const shared = JSON.stringify(table.gm.view().session).replace(/request-\d/, "");
      return { ...table, asker, shown: [[...asker.heard], shared] };
    }
    const [real, guessed] = [await asked(true), await asked(false)];
    expect(real.shown).toEqual(guessed.shown);
    expect(JSON.stringify(real.shown)).not.toMatch(/marrow/i);
    await real.allow();
    expect(real.asker.view().station?.player.ship).toBe("marrow");
    await expect(guessed.allow()).rejects.toThrow("No seat is waiting for kit.");
  });
});

describe("joining another side", () => {
  it("can be refused, cancelled or allowed", async () => {
    const { gm, phone, allow, requests } = await contested();
    const kit = phone("kit");
    await kit.join("Kit", ENEMY_HELM);
    expect(requests()).toMatchObject([{ text: "Kit asks for a seat aboard Marrow: helm." }]);
    await gm.ask({ type: "declineSeat", request: "request-1" });
    expect(lobbyOn(kit)).toMatchObject({ asking: null, messages: ["The GM said no to that seat."] });

    await kit.join("Kit", ENEMY_HELM);
    await kit.ask({ type: "cancelSeatRequest" });
    await kit.join("Kit", { ...ENEMY_HELM, stations: ["captain"] });
    await expect(gm.ask({ type: "approveSeat", request: "request-2" })).rejects.toThrow("no longer asking");
    expect(hasSeenBattle(kit)).toBe(false);
    await allow();
    expect(kit.view().station).toMatchObject({ player: { stations: ["captain"] }, messages: [] });
  });

  it("lapses, with the reason, when the seat is taken or the ship is closed", async () => {
    const { gm, phone, player } = await contested();
    const [late, shutOut] = [phone("late"), phone("shut out")];
    await late.join("Lee", ENEMY_HELM);
    await shutOut.join("Max", { ...ENEMY_HELM, stations: ["captain"] });
    await player(ENEMY_HELM, "Kit");
    await gm.ask({ type: "settings", settings: { openShips: [] } });
    expect([late, shutOut].map(lobbyOn)).toMatchObject([
      { asking: null, messages: ["Another player has taken that station: helm."] },
      { asking: null, messages: ["That ship is not open to players."] },
    ]);
  });

  it("has room for so many requests, one to a phone", async () => {
    const { gm, phone, player, requests } = await contested();
    for (let count = 0; count < SESSION_LIMITS.seatRequests; count++) {
      const asker = phone(`phone-${count}`);
      for (const name of ["Kti", "Kit"]) await asker.join(name, ENEMY_HELM);
    }
    await expect(phone("one more").join("Kit", ENEMY_HELM)).rejects.toThrow("Too many phones");
    await gm.ask({ type: "declineSeat" });
    expect(requests()).toEqual([]);
    expect((await player(ENEMY_HELM)).view().station?.aboard).toBe("marrow");
  });

  it("is not done by moving from a ship that was taken off the board", async () => {
    const { gm, player } = await contested();
    const sam = await player("ada");
    await gm.order({ type: "removeShip", ship: "hawk" });
    await expect(sam.ask({ type: "move", assignment: ENEMY_HELM })).rejects.toThrow("Take a seat first");
    await sam.join("Sam", ENEMY_HELM);
    expect(lobbyOn(sam)?.asking).toBe("a seat aboard Marrow");
  });
});

describe("leaving", () => {
  it("frees the seat, and a player of the party can come back at once", async () => {
    const { gm, player } = await contested();
    const sam = await player("cora");
    await sam.ask({ type: "propose", text: "A parley" });
    await sam.ask({ type: "leave" });
    expect(gm.view().session).toMatchObject({ players: [], proposals: [] });
    await sam.join("Sam", { character: "cora" });
    expect(sam.heard.at(-1)?.type).toBe("update");
  });

  it.each(["leaves", "is removed", "loses her ship"])(
    "an enemy's player who %s needs the GM's yes to join the party, and isn't shown who is in it",
    async (how) => {
      const { gm, player, requests } = await contested();
      const kit = await player(ENEMY_HELM, "Kit");
      (await player("ada", "Sam")).close();
      if (how === "leaves") await kit.ask({ type: "leave" });
      else if (how === "is removed") await gm.ask({ type: "removePlayer", player: "player-1" });
      else await gm.order({ type: "removeShip", ship: "marrow" });
      await kit.join("Kit", { stations: ["captain"] });
      expect(requests()).toMatchObject([{ notes: ["That phone may have been on another side."] }]);
      expect(JSON.stringify(lobbyOn(kit))).not.toMatch(/Ada|Sam|Cora/i);
    },
  );
});

it("the lobby names no connected player, and nobody of another side", async () => {
  const { phone, player } = await contested();
  await player("ada", "Sam");
  (await player({ ship: "marrow", character: "vane" }, "Kit")).close();
  const lobby = lobbyOn(phone("stranger"));
  expect(lobby?.ships).toMatchObject([{ needsApproval: false }, { needsApproval: true }]);
  expect(lobby?.ships[0]?.characters[0]).toMatchObject({ name: "Ada", taken: "taken" });
  expect(JSON.stringify(lobby)).not.toMatch(/Sam|Kit|Vane/i);
});

it("a shared screen shows nothing that another side's player plans or proposes", async () => {
  const { gm, player } = await contested();
  const kit = await player({ ship: "marrow", character: "vane" }, "Kit");
  await kit.order({ type: "speech", ship: "marrow" });
  await kit.ask({ type: "propose", text: "I poison the well" });
  const shown = () => JSON.stringify(gm.view().session);
  expect(shown()).toMatch(/Speech.*Vane.*poison/);
  await gm.ask({ type: "seat", seating: { sharedScreen: true } });
  expect(shown()).not.toMatch(/Vane|Speech|poison/i);
});

describe("a character whose station another player has", () => {
  it.each(["join", "move"])("is had by a %s only with the GM's yes, and that player is told", async (how) => {
    const { phone, player, allow, requests } = await contested();
    const jo = await player({ stations: ["captain"] }, "Jo");
    const sam = phone("sam");
    await sam.join("Sam", { character: how === "join" ? "cora" : "ada" });
    if (how === "move")
      await sam.ask({ type: "move", assignment: { ship: "hawk", character: "cora", stations: [] } });
    expect(requests()).toMatchObject([{ notes: ["Jo would lose the captain station."] }]);
    expect(jo.duty()?.duty).toBe("captain");
    await allow();
    expect(sam.duty()?.duty).toBe("captain");
    expect(jo.view().station).toMatchObject({
      messages: ["The GM gave the captain station to Sam."],
      idle: "You have no character and no station.",
    });
  });
});
