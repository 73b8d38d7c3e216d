import { describe, expect, it } from "vitest";
import { fitOut, mostToBuy, stowageOf, type FleetShip, type PortOrder } from "../../src/campaign";
import { brig, harbour } from "../support/campaign";

const ship = "hawk";
const buy = (goods: "portions" | "materials" | "tools", amount: number) =>
  ({ type: "buy", ship, goods, amount }) as const;
const hire = (hands: number, rating: FleetShip["rating"] = "regular") =>
  ({ type: "hire", ship, hands, rating }) as const;
const carry = (berthed: number, ferried = 0) =>
  ({ type: "carry", ship, berthed, ferried, fares: 0 }) as const;
const load = (pounds: number) => ({ type: "load", ship, lot: { name: "Sugar", pounds }, price: 0 }) as const;

it.each([
  ["portions", 5],
  ["materials", 1000],
  ["tools", 80],
] as const)("%s cost %i sp each", (goods, price) => {
  const port = harbour({ [goods]: 0 }).give(buy(goods, 3));
  expect([port.hawk[goods], port.state.purse]).toEqual([3, 100_000 - 3 * price]);
});

it.each<[Partial<FleetShip>, PortOrder, RegExp]>([
  [{ where: "anchor" }, buy("portions", 1), /must be in port/],
  [{ where: "sea" }, hire(1), /must be in port/],
  [{ where: "sea" }, { type: "discharge", ship, hands: 1 }, /must be in port/],
  [{}, { type: "discharge", ship, hands: 21 }, /from 1 to 20/],
  [{}, buy("materials", 101), /costs 10,100 gp, and the purse holds 10,000 gp/],
  [{}, buy("portions", NaN), /whole number/],
  [{}, buy("portions", -1), /whole number/],
  [{}, { type: "note", text: "A fine", silver: -100_001 }, /the purse holds/],
  [{}, { type: "pay" }, /No pay is owed/],
  [{}, { type: "editShip", ship, changes: { hull: 101 } }, /Hull must be a whole number from 0 to 100/],
  [{}, { type: "editShip", ship, changes: { exhaustion: 7 } }, /from 0 to 6/],
  [{}, { type: "editCampaign", changes: { purse: -1 } }, /whole silver pieces/],
  [{}, { type: "addShip", name: "Worm", design: brig({ kind: "creature" }), price: 0 }, /A creature/],
])("with %j, %j is refused", (hawk, order, reason) => {
  expect(harbour(hawk).refusal(order)).toMatch(reason);
});

describe("capacity", () => {
  it.each<[string, PortOrder, PortOrder]>([
    ["cargo, in tons of 2,000 lb", load(20_000), load(20_001)],
    ["portions past her printed number, at 10 lb", buy("portions", 2000), buy("portions", 2001)],
    ["her complement, with the party", hire(38), hire(39)],
    ["her berths", carry(20), carry(21)],
    ["three times her berths as a ferry", carry(10, 50), carry(10, 51)],
  ])("limits %s", (_, fits, tooMuch) => {
    expect(harbour().refusal(fits)).toBeUndefined();
    expect(harbour().refusal(tooMuch)).toMatch(/^Hawk (has|can)/);
  });

  it("counts a berthed passenger as 500 lb, and as one of her complement", () => {
    const port = harbour().give(carry(4, 6)).give(load(18_000));
    expect(stowageOf(port.state, port.hawk)).toMatchObject({
      hold: { used: 20_000 },
      complement: { used: 26 },
    });
    expect(port.refusal(carry(5))).toMatch(/can carry 10 tons/);
  });

  it.each([
    ["portions", 2100],
    ["materials", 100],
  ] as const)("with the purse, sets the most %s that she can buy", (goods, most) => {
    const port = harbour({ portions: 400 });
    expect(mostToBuy(port.state, port.hawk, goods)).toBe(most);
    expect([most, most + 1].map((amount) => port.refusal(buy(goods, amount)))).toEqual([
      undefined,
      expect.any(String),
    ]);
  });

  it("is a week's portions for a stat block that gives neither provisions nor cargo", () => {
    const port = harbour(fitOut(ship, "Hawk", brig({ provisions: 0, cargo: 0 }), "port"));
    expect([port.hawk.portions, mostToBuy(port.state, port.hawk, "portions")]).toEqual([20 * 7, 40 * 7]);
  });

  it("loses a quarter of her berths to each layer of armour", () => {
    expect(harbour({ design: brig({ armor: 1 }) }).refusal(carry(16))).toMatch(/berths for 15/);
  });

  it("lets what the GM has squeezed in stay, and be lessened", () => {
    const port = harbour().give({ type: "editShip", ship, changes: { berthed: 30 } });
    expect(port.give(carry(25)).hawk.berthed).toBe(25);
  });
});

it("cargo is bought and sold by the lot, and fares go into the purse", () => {
  const port = harbour()
    .give({ ...load(4000), price: 3000 })
    .give(load(2000))
    .give({ type: "unload", ship, lot: { name: "Sugar", pounds: 5000 }, price: 5000 })
    .give({ ...carry(2), fares: 200 });
  expect([port.hawk.cargo, port.state.purse]).toEqual([[{ name: "Sugar", pounds: 1000 }], 102_200]);
});

describe("the crew", () => {
  it.each([
    ["green", 1],
    ["regular", 2],
    ["veteran", 3],
    ["elite", 5],
  ] as const)("a %s hand earns %i gp a day", (rating, gold) => {
    expect(harbour({ rating }).give({ type: "wait", days: 3 }).hawk.owed).toBe(20 * 3 * gold * 10);
  });

  it("is paid as far as the purse goes", () => {
    const port = harbour({ owed: 70_000 }, { gull: { owed: 50_000 } }).give({ type: "pay" });
    expect([port.state.purse, port.hawk.owed, port.ship("gull").owed]).toEqual([0, 0, 20_000]);
  });

  it("has the rating nearest its average when others are hired", () => {
    expect(harbour().give(hire(2, "elite")).hawk).toMatchObject({ hands: 22, rating: "regular" });
    expect(harbour().give(hire(20, "elite")).hawk).toMatchObject({ hands: 40, rating: "veteran" });
  });

  it("eats a portion a day, as do the party and berthed passengers", () => {
    expect(harbour({ berthed: 3, ferried: 9 }).give({ type: "wait", days: 2 }).hawk.portions).toBe(450);
  });

  it.each([
    [2, "loyal"],
    [3, "steady"],
    [4, "sullen"],
    [30, "mutinous"],
  ])("with portions for two days and a little, after %i is %s", (days, loyalty) => {
    expect(harbour({ portions: 50, loyalty: "loyal" }).give({ type: "wait", days }).hawk.loyalty).toBe(
      loyalty,
    );
  });

  it("can man another ship in the same waters", () => {
    const port = harbour(
      { rating: "elite", loyalty: "loyal" },
      { gull: { hands: 0 }, tern: { where: "sea" } },
    );
    const transfer = { type: "transfer", ship, what: "hands", amount: 10 } as const;
    expect(port.refusal({ ...transfer, to: "tern" })).toBe("Hawk is in port, and Tern is at sea.");
    expect(port.give({ ...transfer, to: "gull" }).ship("gull")).toMatchObject({
      hands: 10,
      rating: "elite",
      loyalty: "loyal",
    });
    expect(port.hawk.hands).toBe(10);
  });
});

describe("the GM's edits", () => {
  it.each([
    [4, 50],
    [6, 0],
  ])("exhaustion %i leaves %i hull", (exhaustion, hull) => {
    expect(harbour().give({ type: "editShip", ship, changes: { exhaustion } }).hawk.hull).toBe(hull);
  });

  it("a refit keeps her damage", () => {
    const design = brig({ hull: 120, sails: 20, batteries: brig().batteries.slice(1) });
    const failures = [{ system: "battery:port", severity: "failed" as const, task: "" }];
    const port = harbour({ hull: 60, sails: 10, helm: 0, failures }).give({ type: "refit", ship, design });
    expect(port.hawk).toMatchObject({
      hull: 80,
      sails: 1,
      helm: 0,
      batteries: [{ id: "starboard" }],
      failures: [],
    });
  });

  it("two who want one station change places", () => {
    const port = harbour();
    for (const mate of port.state.party.slice(0, 1))
      port.give({ type: "setShipmate", mate: { ...mate, post: "helm" } });
    expect(port.state.party.map(({ post }) => post)).toEqual(["helm", "carpenter"]);
  });

  it("a ship that is sold leaves her people and her debts to the next", () => {
    const port = harbour({ owed: 40 }, { gull: {} }).give({ type: "removeShip", ship, price: 500 });
    expect(port.state).toMatchObject({
      purse: 100_500,
      ships: [{ owed: 40 }],
      party: [{ ship: "gull" }, { ship: "gull" }],
    });
  });
});
