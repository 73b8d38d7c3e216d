// What each release stored. Add a folder for a release that changes a format, and never change one that is there.
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it, onTestFinished } from "vitest";
import { build } from "../../scripts/checkout.js";
import { STOCK } from "../../src/content";
import { readBackup, readFile, writeBattle, writeDocument, type Contents } from "../../src/formats";
import { api, Remote } from "../support/remote";
import { startServer } from "../support/server";

const RELEASES = readdirSync(import.meta.dirname).filter((name) => /^\d+\.\d+\.\d+$/.test(name));

function exported(contents: Contents | { kind: "refused" }): object {
  if (contents.kind === "refused") throw new Error(JSON.stringify(contents));
  return JSON.parse(contents.kind === "battle" ? writeBattle(contents.record) : writeDocument(contents));
}

/** A later version may add to a file, and so give it another fingerprint, but may lose nothing. */
const stored = (text: string) =>
  JSON.parse(text, (key, value) => (key === "fingerprint" ? undefined : value));

describe.each(RELEASES)("what %s stored", (release) => {
  const path = (name: string) => join(import.meta.dirname, release, name);
  const text = (name: string) => readFileSync(path(name), "utf8");

  it("opens whole as a battle", () => {
    expect(exported(readFile(readFileSync(path("battle.json")), STOCK))).toMatchObject(
      stored(text("battle.json")),
    );
  });

  it("opens whole as a backup, with a document of every kind", () => {
    const entries = [...readBackup(text("backup.json"), STOCK)];
    expect(entries.map(({ kind }) => kind)).toEqual([
      "design",
      "upgrade",
      "party",
      "encounter",
      "campaign",
      "battle",
    ]);
    expect(entries.map(exported)).toMatchObject(stored(text("backup.json")).files);
  });

  it("opens whole as a database, with its players and its history", async () => {
    build("cli");
    const server = await startServer({
      fill: (data) => copyFileSync(path("weathergage.db"), join(data, "weathergage.db")),
    });
    onTestFinished(server.stop);
    const got = async (what: string) => (await api(server, "GET", what)).json();
    const [{ id }] = await got("battles");
    expect(JSON.parse((await got(`battles/${id}`)).text)).toMatchObject(stored(text("battle.json")));
    const documents = [];
    for (const listed of (await got("documents")).toReversed())
      documents.push(
        exported(readFile(new TextEncoder().encode((await got(`documents/${listed.id}`)).text), STOCK)),
      );
    expect(documents).toMatchObject(stored(text("backup.json")).files.slice(0, -1));

    const gm = await Remote.at(server.url, { battle: id, as: "gm", key: server.key });
    onTestFinished(gm.close);
    expect(gm.view.gathering?.players).toMatchObject([{ name: "Sam", stations: ["captain"] }]);
    const { steps } = gm.view.history;
    expect(await gm.send({ type: "undo" })).toEqual({ done: true });
    await gm.until(() => gm.view.history.steps === steps - 1);
  });
});
