import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { build } from "../../scripts/checkout.js";
import { screenAt } from "../server/gathered";
import { startServer } from "../support/server";
import { pathOf } from "./releases";

/** As 1.1.0 gave it out. */
const INVITATION = "1e49a079ce10feb41df6fec4acba08e7";

it("1.1.0's players keep their seats, on one phone each, and all that they had begun", async () => {
  build("cli");
  const server = await startServer({
    fill: (data) => copyFileSync(pathOf("1.1.0", "weathergage.db"), join(data, "weathergage.db")),
  });
  onTestFinished(server.stop);
  const phone = (letter: string, key?: string) =>
    screenAt(server.url, { battle: "5", as: "player", device: letter.repeat(32), key });

  const [sam, kit] = [await phone("a"), await phone("c")];
  expect(sam.view.station).toMatchObject({
    player: { name: "Sam", character: "cora" },
    duties: [{ state: "ready", plan: "Moving Speech" }],
    proposals: [{ text: "I swing across on a rope." }],
  });
  expect(kit.view.station?.player).toMatchObject({ name: "Kit", character: "edda" });
  await expect(phone("b")).rejects.toThrow("Your seat has moved to another phone.");
  expect((await phone("b", INVITATION)).latest).toMatchObject({
    lobby: { absent: [], messages: ["Your seat has moved to another phone."] },
  });

  const gm = await screenAt(server.url, { battle: "5", as: "gm", key: server.key });
  expect((await gm.connection.record()).unfinished?.answers).toMatchObject([{ values: [17] }]);
  await sam.send({ type: "propose", text: "And back again." });
  await gm.send({ type: "declineProposal", proposal: gm.view.session?.proposals[0]?.id ?? "" });
  await sam.until(() => sam.view.station?.messages.length);
  expect(sam.view.station?.proposals).toMatchObject([{ text: "And back again." }]);

  for (let asked = 0; asked < 20 && gm.view.question; asked++)
    await gm.send({ type: "rollTheRest", answers: [] });
  const { steps } = await gm.connection.record();
  expect(steps.slice(3).map(({ command }) => command.type)).toEqual(["orderAttack", "speech"]);
  expect(steps[3]?.command.rolls?.attack?.[0]).toBe(17);
});
