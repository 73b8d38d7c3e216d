import { expect, it } from "vitest";
import { markdownOf } from "../../src/ui/play/gm/report/words";
import { battle, hawk, marrow, party } from "../support/battles";
import { seated } from "./seated";

const ship = "hawk";

const FOUGHT = [
  { type: "startRound", rolls: { initiative: [1, 10, 20] } },
  { type: "sail", ship, path: "FF", maneuver: "evade", rolls: { check: [20] } },
  { type: "sail", ship: "marrow", path: "FF" },
  { type: "sail", ship: "lurker", path: "FFF" },
  { type: "speech", ship, rolls: { check: [1] } },
  {
    type: "orderAttack",
    ship,
    plan: [{ type: "broadside", arc: "starboard", target: "marrow" }],
    rolls: { attack: [15, 3], damage: [15] },
  },
];

const chronicle = (changes: object = {}) =>
  seated(
    battle(
      [
        hawk(party()),
        marrow({ state: { hull: 30 }, ...changes }),
        marrow({ id: "lurker", name: "Lurker", at: [20, 0], hidden: true }),
      ],
      FOUGHT,
      { rules: { preset: "age-of-sail" }, notes: "An ambush." },
    ),
  ).connection.chronicle();

it("tells the tracks, the turning points and each character's deeds", async () => {
  const { tracks, turningPoints, characters } = await chronicle();
  expect(tracks[0]).toMatchObject({
    legs: [
      [
        [0, 0],
        [0, -1],
        [0, -2],
      ],
    ],
    marks: [{ round: 1, at: [0, -2] }],
  });
  expect(turningPoints).toEqual([
    { round: 1, text: "Hawk's starboard broadside hits Marrow for 30" },
    { round: 1, text: "Marrow is disabled" },
  ]);
  expect(characters.map(({ deeds }) => deeds)).toEqual([
    ["Evade, 1 of 1", "1 natural 20"],
    ["Order Attack, 1 of 1", "30 damage to the enemy"],
    ["Moving Speech, 0 of 1"],
    [],
    [],
  ]);
});

it("holds nothing that the players didn't see, though the GM asks for it", async () => {
  expect(JSON.stringify(await chronicle())).not.toMatch(/lurker|ambush/i);
});

it("keeps names as text in Markdown", async () => {
  const text = markdownOf(await chronicle({ name: "[Marrow](x) <b>" }), "tracks.png");
  expect(text).toContain("- **Round 1:** \\[Marrow\\](x) \\<b\\> is disabled\n");
  expect(text).not.toContain("<b>");
});

it("marks a hit where both ships then stood", async () => {
  expect((await chronicle()).hits).toEqual([{ side: "Blue", from: [0, -2], to: [4, -6] }]);
});
