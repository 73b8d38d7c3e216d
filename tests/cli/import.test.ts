import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { hero, lugger } from "../import/records";
import { commandAmong } from "./weathergage";

const { cwd, run } = commandAmong({
  "fleet.json": JSON.stringify([lugger({ name: "../Lugger" }), lugger({ name: "Hulk", hull: {} }), hero()]),
  "hulk.json": JSON.stringify(lugger({ name: "Hulk", hull: {} })),
  "lugger.json": "Mine.",
});

it("import --json prints ships, characters and notes", () => {
  const { stdout, status } = run("import", "fleet.json", "--json");
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toEqual({
    ships: [expect.objectContaining({ format: "weathergage/ship@1", hull: 240 })],
    characters: [expect.objectContaining({ id: "wenna", hp: 24 })],
    notes: expect.arrayContaining([expect.stringMatching(/^Hulk, not imported: .*hit points/)]),
  });
});

it("import --out writes files that pass the check, and overwrites none", () => {
  expect(run("import", "fleet.json", "--out", ".").stdout).toMatch(
    /Assumed[^]*Left out[^]*Wrote lugger-2\.json/,
  );
  expect(readFileSync(join(cwd, "lugger.json"), "utf8")).toBe("Mine.");
  expect(readdirSync(cwd)).toHaveLength(5);
  expect(run("check", "lugger-2.json", "the-party.json").status).toBe(0);
});

it("import fails if nothing can be imported", () => {
  expect(run("import", "hulk.json", "--json")).toMatchObject({
    status: 1,
    stdout: "",
    stderr: expect.stringMatching(/^hulk\.json: Hulk, not imported: /),
  });
});
