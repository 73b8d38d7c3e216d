import { expect, it } from "vitest";
import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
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

it("the display doesn't take the enemy's side when hers is the first player to join", async () => {
  const { gm, player, display } = gathered(battle([hawk(), marrow(), { ...lurker("manual"), side: "Red" }]));
  await gm.ask({ type: "customs", customs: { openShips: ["marrow"] } });
  await player({ ship: "marrow", stations: ["helm"] });
  expect(
    display()
      .view()
      .ships.map(({ name, hullText }) => `${name} ${hullText}`),
  ).toEqual(["Hawk sound", "Marrow sound"]);
});

it.each([
  [{ type: "addModifier", modifier: { name: "Ward", on: "attack", bonus: 5 } }, "Ward"],
  [{ type: "setExhaustion", level: 2 }, "exhaustion 2"],
  [{ type: "setFailure", system: "helm", severity: "failed" }, "helm failed"],
  [{ type: "task", task: "load", section: "battery:port" }, "with heated shot"],
])("the log keeps an enemy's secret, even when her numbers are open: %j", async (command, secret) => {
  const design = {
    name: "Brig",
    hull: 125,
    speed: 8,
    batteries: [{ mount: "port", damage: "1d6", heatedShot: true }],
  };
  const commands = [...TO_ACTION, { type: "endTurn", ship: "hawk" }, { ...command, ship: "marrow" }];
  const { gm, display } = gathered(
    battle([hawk(), marrow({ design })], commands, { rules: { preset: "full" } }),
  );
  await gm.ask({ type: "customs", customs: { enemyDetail: "exact" } });
  expect(JSON.stringify(gm.view().log)).toContain(secret);
  expect(JSON.stringify(display().view().log)).not.toContain(secret);
});

it("a shared screen offers no reroll of a hidden ship's dice", async () => {
  const evades = { type: "sail", ship: "marrow", path: "F", maneuver: "evade" };
  const { gm } = gathered(
    battle([hawk(), marrow({ hidden: true })], [START, { type: "hold", ship: "hawk" }, evades]),
  );
  expect(gm.view().history.canReroll).toBe(true);
  await gm.ask({ type: "seat", seating: { sharedScreen: true } });
  expect(gm.view().history.canReroll).toBe(false);
});

it("the mark where a submersible hid is gone once she has been found", async () => {
  const design = { name: "Eel", kind: "submersible", hull: 100, speed: 6 };
  const hides = { type: "sail", ship: "marrow", path: "F", level: -1, hide: true };
  const { gm, display } = gathered(
    battle([hawk(), marrow({ at: [20, 0], design })], [START, { type: "hold", ship: "hawk" }, hides]),
  );
  const screen = display();
  expect(screen.view().lastSeen).toHaveLength(1);
  await gm.order({ type: "setHidden", ship: "marrow", hidden: false });
  await gm.order({ type: "removeShip", ship: "marrow" });
  expect(screen.view().lastSeen).toEqual([]);
});
