import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { BACKUP_FORMAT } from "../../src/formats";
import { appraisalsOf, refusalOf, shipIn } from "./files";
import { hero, lugger } from "./records";

const RAFT = { name: "Raft", hull: 12, speed: 2 };

describe("our own files", () => {
  it("mean what they say, as people save and type them", () => {
    const typed = `\uFEFF{ "name": "Raft", "hull": "60", "speed": 2, // slow\r\n "crew": { "rating": "Veteran" },
      "batteries": [{ "mount": "Port", "damage": "1D6 + 2", "range": "Long" },] }`;
    expect(shipIn(typed)).toMatchObject({
      design: { hull: 60, crew: { rating: "veteran" } },
      guns: [{ mount: "port", damage: "1d6 + 2", range: 20 }],
    });
    expect(
      appraisalsOf({ wind: { from: "north-east" }, ships: [{ design: "Brig", at: [0, 0] }] }),
    ).toMatchObject([{ keepsake: { record: { scenario: { wind: { from: "NE" } } } } }]);
  });

  it.each([
    ['{ "name": "Raft",\n "hul": 12, "speed": 2 }', /^Line 2.*Did you mean "hull"/],
    ['{ "name": "Raft",\n "Hull": 12, "speed": 2 }', /^Line 2.*Did you mean "hull"/],
    [
      '{ "name": "Raft", "hull": 12, "speed": 2,\n\n "crew": { "rating": "vetran" } }',
      /^Line 3.*Did you mean "veteran"/,
    ],
    [
      '{ "name": "Raft", "hull": 12, "speed": 2,\n "batteries": [{ "damageType": "Fier" }] }',
      /^Line 2.*Did you mean "fire"/,
    ],
    ['{\n "member": [] }', /^Line 2.*Did you mean "members"/],
  ])("name the line and the nearest word for %j", (text, message) => {
    expect(refusalOf(text)).toMatch(message);
  });

  it.each(["gold", "holy", "frost"])("may have a damage type of their own, such as %s", (damageType) => {
    expect(shipIn({ ...RAFT, batteries: [{ damageType }] }).guns).toMatchObject([{ damageType }]);
  });

  it("can come several at once, in a list or a backup", () => {
    const files = [RAFT, { ...RAFT, speed: "fast" }, { name: "Gulls", members: [] }];
    for (const text of [JSON.stringify(files), JSON.stringify({ format: BACKUP_FORMAT, files })]) {
      expect(appraisalsOf(text)).toMatchObject([
        { keepsake: { kind: "design" } },
        { why: expect.stringContaining('"fast"') },
        { keepsake: { kind: "party" } },
      ]);
    }
  });
});

it.each([
  ["", "empty"],
  ['{ "vehicle": [', "cut off"],
  ['{ "title": "Shopping" }', "not a 5etools vehicle"],
  ["12", "not a 5etools vehicle"],
  ['{ "vehicle": [] }', "nothing in this file"],
  [JSON.stringify({ vehicle: Array(501).fill({}) }), "501 records, and the limit is 500"],
])("a file that holds nothing to import says so (%#)", (text, reason) => {
  expect(refusalOf(text)).toContain(reason);
});

function pathsIn(value: unknown): string[][] {
  if (typeof value !== "object" || value === null) return [];
  return Object.entries(value).flatMap(([key, held]) => [
    [key],
    ...pathsIn(held).map((path) => [key, ...path]),
  ]);
}

const replaced = (value: unknown, [key, ...rest]: string[], by: unknown): unknown =>
  key === undefined
    ? by
    : Object.assign(Array.isArray(value) ? [] : {}, value, {
        [key]: replaced(Reflect.get(Object(value), key), rest, by),
      });

it("no odd value anywhere in a record is more than a note or a reason", () => {
  const gun = {
    name: "Gun",
    type: "weapon",
    system: { quantity: 2, range: { value: 90 }, damage: { parts: [["2d6", "fire"]] } },
  };
  const vehicle = {
    name: "Cog",
    type: "vehicle",
    system: { attributes: { hp: { max: 90 }, speed: "2 mph" } },
    items: [gun],
  };
  const file = [lugger(), hero(), vehicle];
  const odd = fc.oneof(
    fc.constantFrom(null, -3, 0.5, 1e300, "", "constructor", [], {}),
    fc.jsonValue({ maxDepth: 2 }),
  );
  fc.assert(
    fc.property(fc.constantFrom(...pathsIn(file)), odd, (path, value) => {
      const text = JSON.stringify(replaced(file, path, value));
      fc.pre(!/__proto__|undefined|NaN/.test(text));
      expect(JSON.stringify(appraisalsOf(text))).not.toMatch(/undefined|NaN|\[object/);
    }),
    { seed: 1, numRuns: 200 },
  );
});
