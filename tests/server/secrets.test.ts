import { expect, it } from "vitest";
import { battle, hawk, marrow, party } from "../support/battles";
import { accessTo, addBattle, newDevice } from "../support/remote";
import { screenOn } from "../support/screens";
import { screenAt, sharedServer } from "./gathered";

const server = sharedServer();

const LURKER = marrow({
  id: "lurker",
  name: "Lurker",
  side: "Green",
  at: [-200, 0],
  hidden: true,
  control: "automatic",
  design: { name: "Hulk", class: 0, hull: 9, speed: 0 },
});

/** All that a phone receives in three rounds. */
async function receivedWith(others: object[]) {
  const ships = [hawk({ ...party(), control: "automatic" }), marrow({ control: "automatic" }), ...others];
  const id = await addBattle(server, battle(ships, [], { seed: 987654321, notes: "An ambush." }));
  const { key } = await accessTo(server, id, "invitation");
  const gm = await screenAt(server.url, { battle: id, as: "gm", key: server.key });
  const { connection } = await screenAt(server.url, { battle: id, as: "player", key, device: newDevice() });
  const phone = screenOn(connection);
  await phone.join("Sam", { character: "ada" });
  await gm.send({ type: "command", command: { type: "startRound" } });
  for (;;) {
    // An answer comes after all the news that was sent before it.
    await gm.connection.timeline();
    if (gm.view.automatic) {
      await gm.send({ type: "proceed" });
      continue;
    }
    await connection.lobby();
    if (gm.view.round > 3 || gm.view.report) return JSON.stringify(phone.heard, null, 1);
    await phone.order({ type: "sail", ship: "hawk", path: "FF" });
  }
}

it("a phone receives the same with and without an idle hidden ship, and never the seed or a note", async () => {
  const received = await receivedWith([LURKER]);
  expect(received).toContain('"round": 3');
  expect(received).toBe(await receivedWith([]));
  expect(received).not.toMatch(/987654321|ambush/);
});
