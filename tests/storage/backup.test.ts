import { expect, it } from "vitest";
import { FLEET, SCENARIOS, STOCK } from "../../src/content";
import { readBackup, writeBackup, writeBattle } from "../../src/formats";

const designs = FLEET.map(({ design }) => design);
const records = SCENARIOS.map(({ record }) => record);
const exports = records.map((record) => writeBattle(record));

const read = (text: string) => [...readBackup(text, STOCK)];

it("reads back every design and battle", () => {
  expect(read(writeBackup([], []))).toEqual([]);
  expect(read(writeBackup(designs, exports))).toEqual([
    ...designs.map((design) => ({ kind: "design", design })),
    ...records.map((record) => ({ kind: "battle", record })),
  ]);
});

it.each([
  ['{ "name": "Lost", "ships": [{ "design": "brgi", "at": [0, 0] }] }', '"Lost": ships[0].design'],
  ["7", "File 1: Expected one design or one battle"],
  ['{ "hull": 1, "__proto__": {} }', "__proto__"],
  ["[".repeat(20_000) + "]".repeat(20_000), "File 1"],
])("refuses bad file %# by name, and reads the next", (file, words) => {
  expect(read(writeBackup([], [file, ...exports.slice(0, 1)]))).toMatchObject([
    { kind: "refused", reason: expect.stringContaining(words) },
    { kind: "battle" },
  ]);
});

it.each([
  ["empty", "", "not a Weather Gage backup"],
  ["one battle", exports[0] ?? "", "use Import"],
  ["cut off", writeBackup(designs, exports).slice(0, -500), "cut off"],
  ["from a later version", '{ "format": "weathergage/backup@2" }', "cannot read"],
])("refuses a file that is %s", (_, text, words) => {
  expect(read(text)).toEqual([{ kind: "refused", reason: expect.stringContaining(words) }]);
});
