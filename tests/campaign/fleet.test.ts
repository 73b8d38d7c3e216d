import { describe, expect, it } from "vitest";
import { converted } from "../../src/engine";
import { wagesOwed } from "../../src/campaign";
import { campaignForm, campaignFrom } from "../../src/formats/campaign/file";
import { NO_STOCK } from "../../src/engine/schema/stock";
import { brig, harbour } from "../support/campaign";
import { person } from "../support/fleet";

it("pay is still owed when the last ship is gone, and is kept in the file", () => {
  const port = harbour({ owed: 700 }).give({ type: "removeShip", ship: "hawk", price: 0 });
  const file = campaignForm({ name: "Trial", state: port.state, log: [], undone: [] });
  expect(wagesOwed(campaignFrom(file, NO_STOCK).state)).toBe(700);
  port.give({ type: "pay" });
  expect([wagesOwed(port.state), port.state.purse]).toEqual([0, 99_300]);
});

it("a ship can't be added or renamed with another's name", () => {
  const port = harbour({}, { tern: {} });
  expect(port.refusal({ type: "addShip", name: "hawk", design: brig(), price: 0 })).toMatch(/already has/);
  expect(port.refusal({ type: "editShip", ship: "tern", changes: { name: "Hawk" } })).toMatch(/already has/);
  expect(port.refusal({ type: "editShip", ship: "hawk", changes: { name: "HAWK" } })).toBeUndefined();
});

it("a refit at the other scale keeps her damage in proportion", () => {
  const port = harbour({ hull: 40, sails: 0 }).give({
    type: "refit",
    ship: "hawk",
    design: converted(brig(), "character"),
  });
  expect(port.hawk).toMatchObject({ hull: 80, sails: 0, helm: 66 });
});

describe("the party", () => {
  const dead = { sheet: person("ada"), post: "none", ship: "hawk", hp: 0 } as const;

  it("takes in another, whose people get the posts that are free and ids of their own", () => {
    const members = [
      { sheet: person("ben"), post: "helm" as const },
      { sheet: { ...person("cal"), id: "edda" }, post: "captain" as const },
    ];
    const port = harbour().give({ type: "addParty", members });
    expect(port.state.party.slice(2)).toMatchObject([
      { sheet: { id: "ben" }, post: "none", ship: "hawk", hp: 20 },
      { sheet: { id: "edda-2", name: "Cal" }, post: "captain" },
    ]);
    expect(port.refusal({ type: "addParty", members })).toMatch(/already/);
  });

  it("keeps its dead through rest and their party's being added again, until the GM revives them", () => {
    const port = harbour().give({ type: "setShipmate", mate: dead }).give({ type: "wait", days: 3 });
    port.give({ type: "addParty", members: [dead, { sheet: person("ben"), post: "none" }] });
    expect(port.state.party.map(({ hp }) => hp)).toEqual([20, 0, 20]);
    expect(port.give({ type: "setShipmate", mate: { ...dead, hp: 1 } }).events).toContainEqual({
      type: "revived",
      name: "Ada",
    });
  });
});
