import { expect, it } from "vitest";
import { wholePicture } from "../../src/table";
import { battle, hawk, marrow, party, START } from "../support/battles";
import { PIXEL } from "../support/pictures";
import { gathered } from "./gathered";

const late = (changes: object = {}) =>
  marrow({ id: "late", name: "Latecomer", side: "Green", at: [9, 0], arrives: 2, token: PIXEL, ...changes });

const PLANS = {
  windShifts: [{ round: 2, from: "NE" }],
  objectives: [
    { type: "take", side: "Blue", ship: "late" },
    { type: "survive", side: "Green", rounds: 9 },
    { type: "reach", side: "Red", at: [30, 0], secret: true },
  ],
};

async function afterRoundOne(others: object[], plans: object) {
  const table = gathered(battle([hawk(party()), marrow(), ...others], [START], plans));
  const [phone, screen] = [await table.player({ character: "ada" }), table.display()];
  while (table.gm.view().acting)
    await table.gm.order({ type: "endTurn", ship: table.gm.view().acting ?? "" });
  return { ...table, phone, screen };
}

it("players are told nothing of what is planned", async () => {
  const [planned, plain] = [await afterRoundOne([late()], PLANS), await afterRoundOne([], {})];
  expect([planned.phone.heard, planned.screen.heard]).toEqual([plain.phone.heard, plain.screen.heard]);
  expect(planned.gm.view().schedule.map(({ text }) => text)).toEqual([
    "Wind: from the NE",
    "Latecomer arrives",
  ]);
  await planned.gm.ask({ type: "seat", seating: { sharedScreen: true } });
  expect(planned.gm.view()).toMatchObject({ schedule: [], objectives: [] });
});

it("an arrival is told, brings its objectives into sight, and can be undone", async () => {
  const { gm, screen, table } = await afterRoundOne([late()], PLANS);
  const before = table.game.record.state;
  await gm.order({ type: "startRound" });
  expect(screen.view().log.map(({ text }) => text)).toContain("Latecomer arrives");
  expect(screen.view().objectives).toMatchObject([
    { text: "Take Latecomer" },
    { text: "Survive 9 rounds", note: "8 rounds to go" },
  ]);
  await gm.ask({ type: "undo" });
  expect(table.game.record.state).toEqual(before);
});

it("a token is given only for a ship in sight, and no view carries a picture", async () => {
  const { gm, phone } = await afterRoundOne([late({ hidden: true })], { backdrop: { image: PIXEL } });
  await gm.order({ type: "startRound" });
  expect([await wholePicture(phone.connection, "late"), await wholePicture(gm.connection, "late")]).toEqual([
    null,
    PIXEL,
  ]);
  expect(phone.view().pictures.tokens).toEqual([]);
  await gm.order({ type: "setHidden", ship: "late", hidden: false });
  expect([await wholePicture(phone.connection, "late"), await wholePicture(phone.connection, null)]).toEqual([
    PIXEL,
    PIXEL,
  ]);
  expect(JSON.stringify([phone.heard, gm.heard])).not.toContain("base64");
});

it("a large picture comes whole, in pieces that a slow line can carry", async () => {
  const image = PIXEL.replace("==", "AB".repeat(250_000));
  const { connection } = gathered(battle([hawk(), marrow()], [], { backdrop: { image } })).display();
  expect(await connection.picture(null, 0)).toHaveLength(200_000);
  expect(await wholePicture(connection, null)).toBe(image);
});

it("the report and the log say which objective decided it", async () => {
  const { screen } = await afterRoundOne([], { objectives: [{ type: "survive", side: "red", rounds: 1 }] });
  expect(screen.view().report).toMatchObject({ winner: "Red", reason: "Red survived" });
  expect(screen.view().log.at(-1)?.text).toBe("Victory: Red. Red survived");
});
