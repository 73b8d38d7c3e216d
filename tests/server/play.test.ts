import { once } from "node:events";
import { connect, createServer, type AddressInfo, type Socket } from "node:net";
import { expect, it, onTestFinished } from "vitest";
import { digestOf } from "../../src/server/secrets";
import type { Remote } from "../support/remote";
import { api } from "../support/http";
import { accessTo, newDevice } from "../support/remote";
import { gathered, hit, hitsAt, joining, screenAt, sharedServer } from "./gathered";

const server = sharedServer();

const hawksRow = ({ view }: Remote) => view.ships.find(({ id }) => id === "hawk")?.at[1];

const SAIL = { type: "command", command: { type: "sail", ship: "hawk", path: "FF" } } as const;

const helmsTicket = ({ view }: Remote) => view.station?.duties.find(({ duty }) => duty === "helm")?.ticket;

it("takes a phone's move, and then the GM's undo, to every screen", async () => {
  const { gm, player, display } = await gathered(server);
  const helm = await player("helm");
  const screens = [gm, helm, await player("captain"), await display()];

  expect(await helm.send(SAIL, helmsTicket(helm))).toEqual({ done: true });
  for (const each of screens) await each.until(() => hawksRow(each) === -2);
  expect(await gm.send({ type: "undo" })).toEqual({ done: true });
  for (const each of screens) await each.until(() => hawksRow(each) === 0);
});

it("acts once on a double tap, whether it is one envelope or two", async () => {
  const { gm, player } = await gathered(server);
  const envelope = gm.envelope(hit(5));
  await Promise.all([gm.connection.send(envelope), gm.connection.send(envelope)]);
  expect(await hitsAt(gm)).toEqual([5]);

  const helm = await player("helm");
  const replies = await Promise.all([1, 2].map(() => helm.send(SAIL, helmsTicket(helm))));
  expect(replies).toMatchObject([{ done: true }, { done: false }]);
  expect(hawksRow(helm)).toBe(-2);
});

it("tells no screen of a phone's device", async () => {
  const { gm, id, player, display } = await gathered(server);
  const device = newDevice();
  const screens = [await player("helm", device), gm, await display()];
  const told = [await gm.connection.record(), await (await api(server, "GET", `battles/${id}`)).text()];
  const text = JSON.stringify([told, screens.map(({ latest }) => latest)]);
  for (const secret of [device, digestOf(device)]) expect(text).not.toContain(secret);
});

it("keeps seated phones when the invitation is renewed, and drops the rest", async () => {
  const { gm, id, phone, player, screen } = await gathered(server);
  const [seated, browsing] = [await player("helm"), await phone()];
  const { key, addresses } = await accessTo(server, id, "invitation", true);
  expect(addresses).toEqual([server.publicUrl]);

  await browsing.until(() => browsing.dismissed);
  expect(await browsing.send(joining("captain"))).toMatchObject({ done: false });
  await expect(phone()).rejects.toThrow("Ask the GM");
  expect((await screen({ as: "player", key, device: newDevice() })).latest?.type).toBe("lobby");
  expect(await seated.send({ type: "propose", text: "A parley" })).toEqual({ done: true });

  await gm.send({ type: "removePlayer", player: "player-1" });
  await seated.until(() => seated.dismissed);
  expect(seated.latest?.type).toBe("update");
});

it("shows the lobby to a removed player whose invitation still holds", async () => {
  const { gm, player } = await gathered(server);
  const removed = await player("helm");
  await gm.send({ type: "removePlayer", player: "player-1" });
  await removed.until(() => removed.latest?.type === "lobby");
  expect(await removed.send(joining("captain"))).toEqual({ done: true });
});

it("drops displays when their link is renewed, and everybody when the battle is deleted", async () => {
  const { gm, id, player, display } = await gathered(server);
  const [helm, shown] = [await player("helm"), await display()];
  await accessTo(server, id, "display", true);
  await shown.until(() => shown.dismissed);

  await api(server, "DELETE", `battles/${id}`);
  for (const each of [gm, helm]) await each.until(() => each.dismissed);
  expect(gm.dismissed).toContain("deleted");
});

it("notices a line that has gone silent, and sends again what it swallowed", async () => {
  const { id } = await gathered(server);
  const pairs: [Socket, Socket][] = [];
  let isCut = false;
  const proxy = createServer((near) => {
    if (isCut) return void near.destroy();
    const far = connect(server.port, "127.0.0.1");
    for (const end of [near, far]) end.on("error", () => undefined);
    near.pipe(far).pipe(near);
    pairs.push([near, far]);
  }).listen(0, "127.0.0.1");
  onTestFinished(() => {
    proxy.close();
    for (const end of pairs.flat()) end.destroy();
  });
  await once(proxy, "listening");
  const url = `http://127.0.0.1:${(proxy.address() as AddressInfo).port}/`;
  const gm = await screenAt(url, { battle: id, as: "gm", key: server.key });

  // The command gets through, and nothing comes back.
  for (const [near, far] of pairs) far.unpipe(near);
  isCut = true;
  const [reply, cutAt] = [gm.send(hit(3)), performance.now()];
  await gm.until(() => !gm.up);
  // Until then, the server might only have been busy.
  expect(performance.now() - cutAt).toBeGreaterThan(10_000);
  isCut = false;
  expect(await reply).toEqual({ done: true });
  expect(await hitsAt(gm)).toEqual([3]);
});
