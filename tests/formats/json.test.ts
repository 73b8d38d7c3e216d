import { describe, expect, it } from "vitest";
import { MAX_FILE_BYTES } from "../../src/formats";
import { designIn, problemsIn, sample } from "./files";

const brig = sample("brig");

describe("a file's text", () => {
  it.each([
    ["comments", brig.replace("{", "// mine\n{ /* all mine */")],
    ["trailing commas", brig.replace('"range": 10 }', '"range": 10, },')],
    ["a byte-order mark", `\uFEFF${brig}`],
    ["UTF-16, as Notepad saves it", Buffer.from(`\uFEFF${brig}`, "utf16le")],
    ["UTF-16 the other way round", Buffer.from(`\uFEFF${brig}`, "utf16le").swap16()],
    ["CRLF line ends", brig.replaceAll("\n", "\r\n")],
    ["a list of one, as check --json prints", `[${brig}]`],
  ])("may have %s", (_what, text) => {
    expect(designIn(text)).toEqual(designIn(brig));
  });

  it.each<[string, string | Uint8Array, number, number, RegExp]>([
    ["empty", " \n", 1, 1, /empty/],
    ["cut off after a value", '{\n "name": "Brig",\n "hull": 12', 3, 12, /cut off/],
    ["cut off in a text", '{\n "name": "Br', 2, 10, /cut off/],
    ["short of a comma", '{\r\n "hull": 1\r\n "speed": 2 }', 3, 2, /comma is missing/],
    ["in single quotes", "{ 'hull': 1 }", 1, 3, /double quotes/],
    ["in curly quotes", "{ “hull”: 1 }", 1, 3, /straight double quotes/],
    ["given NaN", '{ "hull": NaN }', 1, 11, /"NaN" is not JSON/],
    ["two files in one", '{ "hull": 1 }\n{}', 2, 1, /more text after/],
    ["given a field twice", '{ "hull": 1,\n  "hull": 2 }', 2, 3, /"hull" is given twice/],
    ["given __proto__", '{ "crew": { "__proto__": {} } }', 1, 13, /__proto__/],
    ["given __proto__ in escapes", '{ "\\u005f_proto__": {} }', 1, 3, /__proto__/],
    ["nested without end", "[".repeat(1_000_000), 1, 41, /nested more than 40/],
    ["Latin-1", Buffer.from('{ "name": "Doña" }', "latin1"), 1, 1, /UTF-8/],
    [
      "a list without end",
      `{ "terrain": {\n "land": [${"[1,1],".repeat(200_000)} oops`,
      2,
      10,
      /50,000 hexes/,
    ],
    ["a number", "7", 1, 1, /one battle or one document/],
    ["a list of two", `[${brig}, ${brig}]`, 1, 1, /a list of 2/],
    ["some other JSON", '{ "version": 3 }', 1, 1, /no Weather Gage file/],
    ["of a later format", '{ "format": "weathergage/ship@2" }', 1, 13, /cannot read "weathergage\/ship@2"/],
  ])("is refused when %s", (_what, file, line, column, reason) => {
    expect(problemsIn(file)).toMatchObject([{ line, column, reason: expect.stringMatching(reason) }]);
  });

  it("is refused for its size only past the limit", () => {
    expect(problemsIn(new Uint8Array(MAX_FILE_BYTES + 1))[0]?.reason).toContain("20 MB");
    expect(problemsIn(new Uint8Array(MAX_FILE_BYTES).fill(0xff))[0]?.reason).toContain("UTF-8");
  });

  it("is refused wherever it is cut off", () => {
    const cuts = Array.from(brig.trimEnd(), (_, length) => brig.slice(0, length));
    expect(cuts.filter((cut) => problemsIn(cut).length === 0)).toEqual([]);
  });

  it("has each of its faults placed, in reading order", () => {
    const text = brig.replace('"hull": 125', '"hull": -1').replace('"cargo"', '"cargoe"').replace("1d6", "d");
    expect(problemsIn(text)).toMatchObject([
      { line: 9, column: 11, path: ["hull"] },
      { line: 12, column: 3, path: ["cargoe"] },
      { line: 21, column: 17, path: ["batteries", 0, "damage"] },
    ]);
  });
});
