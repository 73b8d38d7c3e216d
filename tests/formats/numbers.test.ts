import { expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { battleFrom, DOCUMENTS, upgradeFrom, type BadInput } from "../../src/formats";
import { battle, hawk, marrow } from "../support/battles";

const upgradeWith = (fields: object) => upgradeFrom({ name: "Gilding", ...fields });

it.each(["2500", "2,500", " 2 500 ", "2\u202f500", "+2,500", "2,500.00", "２，５００"])(
  "reads %j as 2500",
  (cost) => {
    expect(upgradeWith({ cost }).cost).toBe(2500);
  },
);

it("reads thousands in a change and in a purse", () => {
  expect(upgradeWith({ changes: { hull: "−1,000" } }).changes).toMatchObject([{ by: -1000 }]);
  expect(
    DOCUMENTS.campaign.read({ purse: "1,234,567.5", ships: [{ design: "brig" }] }, STOCK).state.purse,
  ).toBe(12_345_675);
});

it.each([
  ["2.500", "The point could make it 2,500 or 2.5."],
  ["2,5", "Thousands take a comma"],
  ["25,00", "Thousands take a comma"],
  ["0,500", "Thousands take a comma"],
  ["1.000.000", "Thousands take a comma"],
  ["1,000 000", "Thousands take a comma"],
])("says why %j is not taken", (typed, cause) => {
  expect(() => upgradeWith({ cost: typed })).toThrow(cause);
  expect(() => upgradeWith({ changes: { hull: typed } })).toThrow(cause);
});

function reasonsFor(second: object): string | undefined {
  try {
    battleFrom(battle([hawk(), { ...marrow(), ...second }]), STOCK);
    return undefined;
  } catch (error) {
    return (error as BadInput).reasons;
  }
}

it("names the field for someone who filled in a form", () => {
  expect(reasonsFor({ name: " " })).toBe("Ship 2, name: This cannot be blank.");
  expect(reasonsFor({ characters: [{ ac: "high" }] })).toMatch(/^Ship 2, character 1, AC: Expected/);
});

it("adds nothing to what the rules say for themselves", () => {
  expect(reasonsFor({ at: hawk().at })).toMatch(/^[^:]*Hawk[^:]*$/);
});
