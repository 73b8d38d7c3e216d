import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { on, once } from "node:events";
import { readdirSync } from "node:fs";
import { createServer, type AddressInfo } from "node:net";
import { describe, expect, it, onTestFinished } from "vitest";
import { commandAmong } from "./weathergage";

const { run, start, cwd } = commandAmong({});

/** All that a server prints until it has printed this. */
async function printedUntil(server: ChildProcessWithoutNullStreams, words: string): Promise<string> {
  let printed = "";
  for await (const [chunk] of on(server.stdout, "data", { close: ["close"] })) {
    printed += chunk;
    if (printed.includes(words)) return printed;
  }
  throw new Error(`The server stopped after printing: ${printed}`);
}

const addressIn = (printed: string) => /http:\S+/.exec(printed)?.[0] ?? "";

describe("serve", () => {
  it("is the default, and serves the app on loopback under a strict policy", async () => {
    const address = addressIn(await printedUntil(start(["--port", "0", "--no-open"]), "Ctrl+C"));
    expect(address).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);

    const page = await fetch(address);
    const policy = page.headers.get("content-security-policy");
    expect(policy).toContain("default-src 'self'");
    expect(policy).not.toMatch(/unsafe-eval|script-src/);
    expect(page.headers.get("cache-control")).toBe("no-cache");

    // A relative address is what lets the site live under any path.
    const script = /src="(\.\/[^"]+\.js)"/.exec(await page.text())?.[1] ?? "no script";
    expect((await fetch(address + script)).headers.get("content-type")).toContain("javascript");
    for (const outside of ["..%2fcli.js", "nothing.js"])
      expect((await fetch(address + outside)).status).toBe(404);
  });

  it("says that --data is not written to", async () => {
    const printed = await printedUntil(
      start(["serve", "--port", "0", "--no-open", "--data", "kept"]),
      "Nothing",
    );
    expect(printed).toContain("Nothing is written to kept");
    expect(readdirSync(cwd)).toEqual([]);
  });

  it("refuses a busy port rather than take another", async () => {
    const other = createServer().listen(0, "127.0.0.1");
    onTestFinished(() => void other.close());
    await once(other, "listening");
    const { port } = other.address() as AddressInfo;
    expect(run("serve", "--port", String(port), "--no-open")).toMatchObject({
      status: 1,
      stdout: "",
      stderr: expect.stringMatching(`Port ${port} is already in use.*keeps battles by address`),
    });
  });

  it("has a fixed default port", () => {
    expect(run("serve", "--help").stdout).toMatch(/default:\s+4747/);
  });
});
