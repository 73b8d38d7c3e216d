import { afterAll, beforeAll, expect, it } from "vitest";
import { MAX_FILE_BYTES } from "../../src/formats";
import type { DocumentSummary, StoredDocument } from "../../src/storage";
import { api } from "../support/http";
import { startServer, type TestServer } from "../support/server";

let server: TestServer;
beforeAll(async () => {
  server = await startServer();
});
afterAll(() => server.stop());

const answer = async <Answer>(method: string, path: string, body?: object | string) =>
  (await (await api(server, method, path, body)).json()) as Answer;

const party = (name: string) => JSON.stringify({ name, members: [] });

it("keeps a document as large as a file through a kill, and refuses a stale save", async () => {
  const { id } = await answer<DocumentSummary>("POST", "documents", party("Gulls"));
  const text = `${party("Terns")} // `.padEnd(MAX_FILE_BYTES, "x");
  expect(await answer("PUT", `documents/${id}?revision=0`, text)).toMatchObject({
    kind: "party",
    name: "Terns",
    revision: 1,
  });
  expect(await answer("PUT", `documents/${id}?revision=0`, party("Skuas"))).toBeNull();
  expect((await api(server, "PUT", `documents/${id}`, party("Skuas"))).status).toBe(400);
  await server.restart();
  expect((await answer<StoredDocument>("GET", `documents/${id}`)).text === text).toBe(true);
});
