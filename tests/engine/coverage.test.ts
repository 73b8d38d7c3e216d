import { existsSync, readFileSync } from "node:fs";
import { describe, expect, it } from "vitest";

const ROOT = new URL("../../", import.meta.url);

const rows = readFileSync(new URL("docs/coverage.md", ROOT), "utf8")
  .split("\n")
  .map((line) => line.split("|").slice(1, -1))
  .filter((cells) => cells.length === 3)
  .map(([heading = "", code = "", tests = ""]) => ({ heading: heading.trim(), code, tests }))
  .filter(({ heading }) => heading !== "Heading" && !heading.startsWith("-"));

const pathsIn = (cell: string, folder: string) =>
  [...cell.matchAll(/`(.+?)`/g)].map(([, path]) => `${folder}/${path}`);

describe("the table of where each rule is", () => {
  it("names only files that exist", () => {
    const paths = rows.flatMap(({ code, tests }) => [...pathsIn(code, "src"), ...pathsIn(tests, "tests")]);
    expect(paths).not.toEqual([]);
    expect(paths.filter((path) => !existsSync(new URL(path, ROOT)))).toEqual([]);
  });

  it("has code and tests for every battle rule", () => {
    const bare = rows.filter(({ code, tests }) => !code.includes("`") || !tests.includes("`"));
    expect(bare.filter(({ code }) => !code.includes("Between battles"))).toEqual([]);
  });
});
