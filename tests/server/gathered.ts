import { afterAll, beforeAll, onTestFinished } from "vitest";
import { build } from "../../scripts/checkout.js";
import type { Station } from "../../src/engine";
import type { Credentials } from "../../src/table/wire";
import { battle, hawk, marrow, party, START } from "../support/battles";
import { accessTo, addBattle, newDevice, Remote, type Site } from "../support/remote";
import { startServer, type TestServer } from "../support/server";

/** One real server for all of a file's tests. */
export function sharedServer(): TestServer {
  const server = {} as TestServer;
  beforeAll(async () => {
    build("cli");
    Object.assign(server, await startServer());
  });
  afterAll(() => server.stop());
  return server;
}

export async function screenAt(url: string, pass: Credentials): Promise<Remote> {
  const remote = await Remote.at(url, pass);
  onTestFinished(remote.close);
  return remote;
}

export const HULL = 1_000_000;

export const TRIAL = battle(
  [hawk(party()), marrow({ design: { name: "Hulk", hull: HULL, speed: 4 } })],
  [START],
);

export const hit = (amount: number) =>
  ({ type: "command", command: { type: "damage", ship: "marrow", amount } }) as const;

export const joining = (station: Station) => ({
  type: "join" as const,
  name: "Sam",
  assignment: { ship: "hawk", character: null, stations: [station] },
});

/** A new battle with its GM at it, and the ways for others to come. */
export async function gathered(site: Site) {
  const id = await addBattle(site, TRIAL);
  const { key: invitation } = await accessTo(site, id, "invitation");
  const { key: displayKey } = await accessTo(site, id, "display");
  const screen = (pass: Omit<Credentials, "battle">) => screenAt(site.url, { battle: id, ...pass });
  const phone = (device = newDevice()) => screen({ as: "player", key: invitation, device });
  return {
    id,
    invitation,
    displayKey,
    screen,
    phone,
    gm: await screen({ as: "gm", key: site.key }),
    display: () => screen({ as: "display", key: displayKey }),
    async player(station: Station, device?: string) {
      const remote = await phone(device);
      await remote.send(joining(station));
      return remote;
    },
  };
}

/** The amounts of the GM's damage, in the order that they were kept. */
export const hitsAt = async (gm: Remote): Promise<number[]> =>
  (await gm.connection.record()).steps.flatMap(({ command }) =>
    command.type === "damage" ? [command.amount] : [],
  );
