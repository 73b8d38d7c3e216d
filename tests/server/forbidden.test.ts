import { once } from "node:events";
import { get, type IncomingMessage, type OutgoingHttpHeaders } from "node:http";
import { io, type Socket } from "socket.io-client";
import { describe, expect, it, onTestFinished } from "vitest";
import { LIMITS, RATES } from "../../src/server/limits";
import { ENDPOINTS, type Endpoint } from "../../src/table/wire";
import { api } from "../support/http";
import { newDevice } from "../support/remote";
import { gathered, hit, hitsAt, screenAt, sharedServer, TRIAL } from "./gathered";

const server = sharedServer();

const event = (socket: Socket, name: string) => new Promise((heard) => socket.once(name, heard));

/** A socket with none of a page's good manners. */
function bare(endpoint: Endpoint, auth: object): Socket {
  const path = `/${ENDPOINTS[endpoint].path}`;
  const socket = io(server.url, {
    path,
    auth,
    transports: ["websocket"],
    reconnection: false,
    forceNew: true,
  });
  onTestFinished(() => void socket.close());
  return socket;
}

async function barePhone() {
  const table = await gathered(server);
  const socket = bare("guest", {
    battle: table.id,
    as: "player",
    key: table.invitation,
    device: newDevice(),
  });
  await event(socket, "news");
  return { ...table, socket };
}

describe("a pass", () => {
  it("opens only its own battle, for its own kind of screen", async () => {
    const [ours, other] = [await gathered(server), await gathered(server)];
    const device = newDevice();
    await other.player("helm", device);
    const wrong = [undefined, "", newDevice(), other.invitation, other.displayKey];
    for (const key of [...wrong, ours.invitation, ours.displayKey])
      await expect(ours.screen({ as: "gm", key })).rejects.toThrow("GM’s key");
    for (const key of [...wrong, ours.invitation])
      await expect(ours.screen({ as: "display", key })).rejects.toThrow("Ask the GM");
    for (const key of [...wrong, ours.displayKey])
      await expect(ours.screen({ as: "player", key, device })).rejects.toThrow("Ask the GM");
  });

  it("can't open a second table on a battle by spelling its id another way", async () => {
    const { id } = await gathered(server);
    for (const battle of [`0${id}`, `${id}.0`, ` ${id}`, "999999"])
      await expect(screenAt(server.url, { battle, as: "gm", key: server.key })).rejects.toThrow(
        "no such battle",
      );
  });

  it("is refused if it is garbled, or shown at the wrong door", async () => {
    const { id, invitation: key } = await gathered(server);
    const phone = { battle: id, as: "player", key, device: newDevice() };
    const passes: [Endpoint, object][] = [
      ["gm", phone],
      ["guest", {}],
      ["guest", { ...phone, device: undefined }],
      ["guest", { ...phone, device: "guessable" }],
      ["guest", { ...phone, key: [key] }],
    ];
    for (const [endpoint, pass] of passes)
      expect(await event(bare(endpoint, pass), "connect_error")).toMatchObject({
        message: expect.stringContaining("not one that"),
      });
  });

  it("is refused when too many like it are there, which keeps out no seated player", async () => {
    const { phone, player } = await gathered(server);
    const device = newDevice();
    (await player("helm", device)).close();
    for (let count = 0; count < LIMITS.screensAlike; count++) await phone();
    expect((await phone()).dismissed).toContain("Too many screens");
    expect((await phone(device)).view.station).not.toBeNull();
  });
});

describe("a call", () => {
  it("is refused to a display or a phone if it is the GM's", async () => {
    const { gm, display, player } = await gathered(server);
    for (const guest of [await display(), await player("helm")]) {
      for (const request of [hit(1), { type: "undo" }, { type: "removePlayer", player: "player-1" }] as const)
        expect(await guest.send(request, guest.view.station?.duties[0]?.ticket)).toMatchObject({
          done: false,
        });
      const { record, log, timeline, lookBack, company, chores } = guest.connection;
      const asks = [
        record,
        log,
        timeline,
        () => lookBack(0),
        () => company("hawk"),
        () => chores("hawk", []),
      ];
      for (const ask of asks) await expect(ask()).rejects.toThrow("Only the GM");
    }
    expect(await hitsAt(gm)).toEqual([]);
  });

  it("is refused if it is garbage, and the line goes on working", async () => {
    const { socket } = await barePhone();
    const deep: unknown = JSON.parse(`${"[".repeat(1000)}${"]".repeat(1000)}`);
    const garbage = [
      null,
      7,
      "send",
      [],
      {},
      Buffer.from("send"),
      deep,
      ...["watch", "constructor", "__proto__"].map((method) => ({ method, args: [] })),
      ...[[], [null], [{ id: 1 }], [deep]].flatMap((args) =>
        ["send", "preview"].map((method) => ({ method, args })),
      ),
    ];
    for (const message of garbage) {
      socket.emit("call", message);
      socket.emit("call", message, "not a function");
      socket.emit("error", message);
      expect(await socket.emitWithAck("call", message)).toEqual({ refused: expect.any(String) });
    }
  });

  it.each([
    ["is not socket.io at all", (socket: Socket) => socket.io.engine.send("}{")],
    ["is too large", (socket: Socket) => socket.emit("call", "x".repeat(ENDPOINTS.guest.mostBytes))],
    [
      "is one of a flood",
      (socket: Socket) => {
        for (let sent = 0; sent < 20 * RATES.guest.points; sent++) socket.emit("anything");
      },
    ],
  ])("ends that one line if it %s", async (_, misbehave) => {
    const { socket, gm } = await barePhone();
    misbehave(socket);
    await event(socket, "disconnect");
    expect(await gm.send(hit(1))).toEqual({ done: true });
  });

  it("is answered in a burst, and refused beyond the rate", async () => {
    const { socket } = await barePhone();
    const { points } = RATES.guest;
    const ask = () => socket.emitWithAck("call", { method: "guns", args: [[]] });
    const answers = await Promise.all(Array.from({ length: 2.5 * points }, ask));
    expect(answers.slice(0, points)).toEqual(Array(points).fill({ value: null }));
    expect(answers).toContainEqual({ refused: expect.stringContaining("too much at once") });
  });

  it("is not sent by a page if it is too large, and the GM has room for the longest notes", async () => {
    const { gm, player } = await gathered(server);
    const notes = "é".repeat(100_000);
    expect(await (await player("helm")).send({ type: "propose", text: notes })).toMatchObject({
      reason: expect.stringContaining("too large"),
    });
    expect(await gm.send({ type: "describe", notes })).toEqual({ done: true });
  });
});

describe("the GM's API", () => {
  it("takes no key but the GM's", async () => {
    const { id, invitation, displayKey } = await gathered(server);
    const routes = [
      ...["battles", `battles/${id}`, "documents", "documents/1"].map((path) => ["GET", path]),
      ...[
        "battles",
        `battles/${id}/invitation`,
        `battles/${id}/display`,
        `battles/${id}/restore`,
        "documents",
        "documents/1/restore",
      ].map((path) => ["POST", path]),
      ...[`battles/${id}`, "documents/1"].map((path) => ["DELETE", path]),
      ["PUT", "documents/1?revision=0"],
    ];
    for (const [method = "", path = ""] of routes) {
      expect((await fetch(`${server.url}api/${path}`, { method })).status).toBe(401);
      for (const key of [invitation, displayKey, newDevice()])
        expect((await api({ ...server, key }, method, path)).status).toBe(401);
    }
  });

  it.each([
    ["battles", "{ not json", 400, "Line 1"],
    ["battles", { ...TRIAL, commands: [{ type: "sail", ship: "nobody", path: "F" }] }, 400, "commands[0]"],
    ["battles", { name: "Raft", hull: 5, speed: 1 }, 400, "not a battle"],
    ["documents", TRIAL, 400, "not a document"],
    ["documents", { name: "Raft", hull: -5, speed: 1 }, 400, "hull"],
    ["battles/999999/invitation", "", 400, "no such battle"],
  ])("refuses a bad post to %s", async (path, body, status, words) => {
    const response = await api(server, "POST", path, body);
    expect([response.status, await response.text()]).toEqual([status, expect.stringContaining(words)]);
  });

  it("refuses a file that is too large without reading it", async () => {
    const headers = { authorization: `Bearer ${server.key}`, "content-length": 30_000_000 };
    expect(await statusOf("api/battles", headers, "POST")).toBe(413);
  });
});

async function statusOf(path: string, headers: OutgoingHttpHeaders, method = "GET") {
  const request = get(server.url + path, { method, headers, agent: false });
  const [response] = await Promise.race([once(request, "response"), once(request, "upgrade")]);
  (response as IncomingMessage).socket.destroy();
  return (response as IncomingMessage).statusCode;
}

const UPGRADE = {
  connection: "Upgrade",
  upgrade: "websocket",
  "sec-websocket-version": 13,
  "sec-websocket-key": "dGhlIHNhbXBsZSBub25jZQ==",
};

it.each([
  ["no Origin", {}, true],
  ["localhost", { host: "localhost:PORT", origin: "http://localhost:PORT" }, true],
  ["the public address", { host: "lan.test:PORT", origin: "http://lan.test:PORT" }, true],
  ["a proxy that rewrites the Host", { origin: "http://lan.test:PORT" }, true],
  ["another name for this machine", { host: "rebound.test:PORT" }, false],
  ["a name that only begins well", { host: "localhost.rebound.test" }, false],
  ["another site", { origin: "http://other.test" }, false],
  ["another port of this machine", { origin: "http://127.0.0.1:1" }, false],
  ["a sandboxed page", { origin: "null" }, false],
])("checks Host and Origin, of requests and of sockets: %s", async (_, given, welcome) => {
  const headers = JSON.parse(JSON.stringify(given).replaceAll("PORT", String(server.port)));
  expect(await statusOf("api/battles", { ...headers, authorization: `Bearer ${server.key}` })).toBe(
    welcome ? 200 : 403,
  );
  for (const { path } of Object.values(ENDPOINTS))
    expect(await statusOf(`${path}/?EIO=4&transport=websocket`, { ...headers, ...UPGRADE })).toBe(
      welcome ? 101 : 400,
    );
});
