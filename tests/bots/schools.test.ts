import { describe, expect, it } from "vitest";
import { measure, mirror } from "../../scripts/bench/measure";
import { firingPlan, suggest, type Captaincy } from "../../src/bots";
import { STOCK } from "../../src/content";
import { faceOf, reachOf, distance, FACINGS, movesOf, outcomeOf, type Battle } from "../../src/engine";
import { battleFrom, BOT_LEVELS, BOT_STYLES, botOf } from "../../src/formats";
import { play, playOut } from "../support/bots";
import { atTheHelm, enemy, foe, inAction, setUp, us, type Position } from "./positions";

function rangeAfterMove(position: Position, bot: Captaincy): number {
  const battle = atTheHelm(position);
  const after = play(battle, suggest(battle, "us", bot)?.command ?? { type: "endTurn", ship: "us" });
  return distance(us(after).at, foe(after).at);
}

describe("in frigate duels", () => {
  // So few runs are allowed one standard error. `npm run bench -- 300 levels` measures the shares themselves.
  it.each<[Captaincy["level"], Captaincy["level"], number, number]>([
    ["veteran", "random", 0.95, 12],
    ["veteran", "novice", 0.7, 30],
    ["admiral", "veteran", 0.6, 40],
  ])(
    "the %s beats the %s in about %d of them or more",
    (first, second, share, runs) => {
      const { wins, decided } = measure(mirror("frigate"), runs, { level: first }, { level: second });
      expect(decided).toBe(runs);
      expect(wins / decided).toBeGreaterThanOrEqual(share - Math.sqrt((share * (1 - share)) / runs));
    },
    120_000,
  );
});

it.each<Captaincy>([...BOT_LEVELS.map((level) => ({ level })), ...BOT_STYLES.map((style) => ({ style }))])(
  "%o plays a battle to its end, with a reason for each command and blind to a hidden ship",
  (bot) => {
    const lurkers = setUp({ others: [enemy("lurker", { at: [2, -5], hidden: true })] }).ships.slice(2);
    const end = playOut(setUp(), (battle, { id }) => {
      const advice = suggest(battle, id, id === "us" ? bot : {});
      expect(advice?.reason).toMatch(/^[A-Z]\w+ /);
      if (id === "us" && battle.round === 1)
        expect(suggest({ ...battle, ships: [...battle.ships, ...lurkers] }, id, bot)).toEqual(advice);
      return advice?.command ?? { type: "endTurn", ship: id };
    });
    expect(outcomeOf(end)).not.toBeNull();
  },
);

describe("a style", () => {
  it("sets the range", () => {
    const [close, long, run] = (["closeAction", "longRange", "run"] as const).map((style) =>
      rangeAfterMove({}, { style }),
    );
    expect(close).toBeLessThanOrEqual(3);
    expect(long).toBeGreaterThanOrEqual(7);
    expect(run).toBeGreaterThanOrEqual(long ?? Infinity);
  });

  it("of cripple and board fires at the sails of an equal, and makes for her", () => {
    const bot = { style: "crippleAndBoard" } as const;
    const battle = inAction();
    expect(firingPlan(battle, us(battle), bot)).toMatchObject([{ aim: "sails" }]);
    expect(suggest(atTheHelm(), "us", bot)?.reason).toMatch(/to board her/);
  });

  it("is read from a file with the level, and is otherwise the usual one", () => {
    const ships = [
      enemy("us", { side: "blue", at: [0, 0] }),
      enemy("foe", { at: [4, 0], bot: "admiral", style: "run" }),
    ];
    const { seating } = battleFrom({ ships }, STOCK);
    expect(["us", "foe"].map((id) => botOf(seating, id))).toEqual([
      { level: "veteran", style: "ownJudgement" },
      { level: "admiral", style: "run" },
    ]);
  });
});

it("a heavy broadside goes at sound sails to set them alight, and then at the hull", () => {
  const aimAt = (state: object) => {
    const battle = inAction({ us: { design: "frigate" }, foe: { design: "frigate", state } });
    return firingPlan(battle, us(battle))[0]?.aim;
  };
  expect([aimAt({}), aimAt({ sails: 70, fires: { sails: 4 } })]).toEqual(["sails", undefined]);
});

describe.each(["cutter", "frigate", "galleon", "galley", "airship", "sea-serpent"])(
  "the charted moves of a %s",
  (design) => {
    const searched = (battle: Battle) =>
      movesOf(battle, us(battle)).map(({ at, facing }) => `${at.join()} ${faceOf(facing)}`);
    const charted = (battle: Battle) =>
      reachOf(battle, us(battle))
        .flatMap((reach) =>
          Array.from({ length: reach.size }, (_, move) => reach.landfall(move) ?? []).flat(),
        )
        .map(({ q, r, face }) => `${q},${r} ${face}`);

    it.each(FACINGS)(
      "facing %s reach the poses that the search does, and nearly all of them round a rock",
      (facing) => {
        const afloat = (land: [number, number][]) =>
          atTheHelm({ us: { design, facing, at: [1, 1] }, terrain: { land } });
        expect(new Set(charted(afloat([])))).toEqual(new Set(searched(afloat([]))));

        const [found, possible] = [charted, searched].map((find) => new Set(find(afloat([[0, -3]]))));
        expect([...found].filter((pose) => !possible.has(pose))).toEqual([]);
        expect(found.size).toBeGreaterThan(0.9 * possible.size);
      },
    );
  },
);
