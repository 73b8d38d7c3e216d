import { expect, it } from "vitest";
import { FLEET, READY_MADE, SCENARIOS, STOCK } from "../../src/content";
import { readBackup, writeBackup, writeBattle, writeDocument, type AnyDocument } from "../../src/formats";

const documents: AnyDocument[] = [
  ...FLEET.map(({ design }) => ({ kind: "design" as const, value: design })),
  { kind: "party", value: READY_MADE },
];
const records = SCENARIOS.map(({ record }) => record);
const exports = records.map((record) => writeBattle(record));
const everything = writeBackup([...documents.map(writeDocument), ...exports]);

const read = (text: string) => [...readBackup(text, STOCK)];

it("reads back every document and battle", () => {
  expect(read(writeBackup([]))).toEqual([]);
  expect(read(everything)).toEqual([...documents, ...records.map((record) => ({ kind: "battle", record }))]);
});

it.each([
  ['{ "name": "Lost", "ships": [{ "design": "brgi", "at": [0, 0] }] }', '"Lost": ships[0].design'],
  ["7", "File 1: Expected one battle or one document"],
  ['{ "name": "Cut off", "memb', "File 1"],
  ['{ "hull": 1, "__proto__": {} }', "__proto__"],
  ["[".repeat(20_000) + "]".repeat(20_000), "File 1"],
])("refuses bad file %# by name, and reads the next", (file, words) => {
  expect(read(writeBackup([file, ...exports.slice(0, 1)]))).toMatchObject([
    { kind: "refused", reason: expect.stringContaining(words) },
    { kind: "battle" },
  ]);
});

it.each([
  ["empty", "", "not a Weather Gage backup"],
  ["one battle", exports[0] ?? "", "use Import"],
  ["cut off", everything.slice(0, -500), "cut off"],
  ["from a later version", '{ "format": "weathergage/backup@2" }', "cannot read"],
])("refuses a file that is %s", (_, text, words) => {
  expect(read(text)).toEqual([{ kind: "refused", reason: expect.stringContaining(words) }]);
});
