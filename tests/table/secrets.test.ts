import { expect, it } from "vitest";
import { battle, hawk, marrow, party } from "../support/battles";
import { gathered } from "./gathered";

const lurker = (control: string) =>
  marrow({
    ...{ id: "lurker", name: "Lurker", side: "Green", at: [-200, 0], hidden: true, control },
    design: { name: "Hulk", class: 0, hull: 9, speed: 0 },
  });

/** All that a phone and the display are told in three rounds. */
async function toldWith(seed: number, others: object[]) {
  const ships = [hawk({ ...party(), control: "automatic" }), marrow({ control: "automatic" }), ...others];
  const { gm, player, display } = gathered(battle(ships, [], { seed, notes: "An ambush." }));
  const [phone, screen] = [await player({ character: "ada", stations: ["captain"] }), display()];
  await gm.order({ type: "startRound" });
  while (gm.view().round <= 3 && !gm.view().report) {
    const due = phone.view().station?.duties.find((duty) => duty.due && duty.state === "choosing");
    if (gm.view().acting === "lurker") await gm.order({ type: "endTurn", ship: "lurker" });
    else if (gm.view().automatic) await gm.ask({ type: "proceed" });
    else if (due)
      await phone.order(
        due.duty === "helm" ? { type: "sail", ship: "hawk", path: "FF" } : { type: "speech", ship: "hawk" },
        due.duty,
      );
    else throw new Error("Nobody is being waited for.");
  }
  return JSON.stringify([phone.heard, screen.heard], null, 1);
}

it.each([987654321, 987654322, 987654323, 987654324])(
  "an idle hidden ship changes nothing that players are told: seed %i",
  async (seed) => {
    const told = await toldWith(seed, [lurker("automatic")]);
    expect(told).toBe(await toldWith(seed, []));
    expect(told).not.toMatch(/98765432|ambush/);
  },
);

it("a hidden ship that the GM plays by hand is never named", async () => {
  const told = await toldWith(987654321, [lurker("manual")]);
  expect(told).not.toMatch(/lurker|Green|Hulk/i);
});
