import { expect, it } from "vitest";
import { STOCK } from "../../src/content";
import { readFile, type BattleRecord } from "../../src/formats";
import { textOf } from "./releases";

function opened(file: object, purpose?: "replay"): BattleRecord {
  const contents = readFile(new TextEncoder().encode(JSON.stringify(file)), STOCK, purpose);
  if (!("record" in contents)) throw new Error(JSON.stringify(contents));
  return contents.record;
}

const MIXED = JSON.parse(textOf("1.1.0", "battle.json"));

it("a battle from 1.1.0 keeps its ratio in its rules, through a change of preset, and not in its designs", () => {
  const { scenario, state } = opened(MIXED);
  const asPlayed = { scaleRatio: 10, vesselRatio: 10, scaledRepairs: false };
  expect([scenario.rules, state.rules, opened(MIXED, "replay").state.rules]).toMatchObject([
    asPlayed,
    asPlayed,
    asPlayed,
  ]);
  expect(state.ships.filter(({ design }) => design.scaleRatio)).toEqual([]);
});

it("its healing that raised the dead is marked as reviving", () => {
  const actions = opened(MIXED).steps.flatMap(({ command }) =>
    command.type === "improvise" ? [command.action] : [],
  );
  expect(actions).toMatchObject([{ name: "Revivify", revive: true }]);
});

it("played from its commands, it keeps a swimmer's blow, poisoned shot and repairs in her own points", () => {
  const design = {
    name: "Carrack",
    scale: "character",
    hull: 100,
    speed: 6,
    batteries: [{ mount: "any", guns: 1, attack: 9, damage: "20", damageType: "poison" }],
  };
  const cutlass = { name: "Cutlass", damage: { dice: "7" }, reach: 5, free: true };
  const { state } = opened(
    {
      rules: { preset: "age-of-sail" },
      ships: [
        { id: "a", design, at: [0, 0], way: 0, characters: [{ id: "ada", name: "Ada" }] },
        { id: "b", design, at: [1, 0], way: 0 },
      ],
      commands: [
        { type: "startRound", rolls: { initiative: [2, 19] } },
        { type: "hold", ship: "a" },
        { type: "hold", ship: "b" },
        { type: "cross", ship: "a", by: "ada", target: "b", rolls: { check: [2] } },
        { type: "improvise", ship: "a", by: "ada", action: cutlass, targets: [{ ship: "b" }] },
        {
          type: "volley",
          ship: "a",
          plan: [{ type: "fire", battery: "cannon", target: "b" }],
          rolls: { attack: [15, 15] },
        },
        { type: "endTurn", ship: "a" },
        { type: "repair", ship: "b", rolls: { check: [19], repair: [2] } },
      ],
      saved: { version: 1 },
    },
    "replay",
  );
  expect(state.ships[1]?.hull).toBe(100 - 7 - 20 + 5);
});
