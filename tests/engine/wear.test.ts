import { describe, expect, it } from "vitest";
import { maxHull, type Command, type Severity } from "../../src/engine";
import { duel, engagement } from "../support/duel";
import { person } from "../support/fleet";

const FIRE = { type: "fire", ship: "hawk", battery: "starboard", target: "shark" } satisfies Command;
const EVADE: Command = { type: "sail", ship: "hawk", path: "F", maneuver: "evade" };
const SQUALL: Command = {
  type: "improvise",
  action: { name: "Squall", roll: { kind: "save", ability: "int", dc: 11, half: false } },
  targets: [{ ship: "hawk" }],
};

describe("exhaustion", () => {
  const worn = (level: number) => engagement().play({ type: "setExhaustion", ship: "hawk", level });

  it.each([
    { level: 0, sailing: [], speed: 6, guns: [], failsSave: 0.5, hull: 100 },
    { level: 1, sailing: ["exhaustion"], speed: 6, guns: [], failsSave: 0.5, hull: 100 },
    { level: 2, sailing: ["exhaustion"], speed: 3, guns: [], failsSave: 0.5, hull: 100 },
    { level: 3, sailing: ["exhaustion"], speed: 3, guns: ["exhaustion"], failsSave: 0.75, hull: 100 },
    { level: 4, sailing: ["exhaustion"], speed: 3, guns: ["exhaustion"], failsSave: 0.75, hull: 50 },
    { level: 5, sailing: ["exhaustion"], speed: 0, guns: ["exhaustion"], failsSave: 0.75, hull: 50 },
  ])("at level $level adds to all the levels below", (expected) => {
    const battle = worn(expected.level);
    const hawk = battle.ship("hawk");
    expect({
      level: hawk.exhaustion,
      sailing: battle.odds({ type: "improveTrim", ship: "hawk" }).test?.disadvantages,
      speed: battle.speed("hawk"),
      guns: battle.odds(FIRE).shots?.[0]?.test.disadvantages,
      failsSave: battle.odds(SQUALL).targets?.[0]?.chance,
      hull: hawk.hull,
    }).toEqual(expected);
  });

  it("hinders initiative, which is a Sailing check, but no other skill", () => {
    const battle = worn(5);
    expect(battle.odds({ type: "speech", ship: "hawk" }).test?.disadvantages).toEqual([]);
    battle.finishRound().play({ type: "startRound", rolls: { initiative: [19, 2, 9] } });
    expect(battle.state.order[0]).toEqual({ ship: "hawk", initiative: 5 });
  });

  it("at level 6 leaves her disabled with no hull", () => {
    expect(worn(6).ship("hawk")).toMatchObject({ hull: 0, status: "disabled" });
  });

  it("gives back her maximum when it is lifted, but not the points", () => {
    const hawk = worn(4).play({ type: "setExhaustion", ship: "hawk", level: 3 }).ship("hawk");
    expect([hawk.hull, maxHull(hawk)]).toEqual([50, 100]);
  });

  it("halves speed again after Torn Sails", () => {
    const battle = duel({ hawk: { speed: 11, state: { exhaustion: 2, conditions: ["tornSails"] } } });
    expect(battle.speed("hawk")).toBe(2);
  });
});

describe("a system failure", () => {
  const failing = (system: string, severity: Severity) =>
    duel({ hawk: { characters: [person("ben")], gunners: { ben: "starboard" } } }).play({
      type: "setFailure",
      ship: "hawk",
      system,
      severity,
    });

  it("of the helm is disadvantage at the helm when impaired, and no turns when failed", () => {
    const impaired = failing("helm", "impaired");
    expect(impaired.odds(EVADE).test?.disadvantages).toEqual(["impaired helm"]);
    expect(
      impaired.skipTo("hawk", "action").odds({ type: "improveTrim", ship: "hawk" }).test?.disadvantages,
    ).toEqual([]);
    expect(failing("helm", "failed").refusal({ type: "sail", ship: "hawk", path: "FFS" })).toMatch(
      /helm has failed/,
    );
  });

  it("of the sails is half speed when impaired, and none when failed", () => {
    expect(failing("sails", "impaired").speed("hawk")).toBe(3);
    expect(failing("sails", "failed").speed("hawk")).toBe(0);
  });

  it.each([FIRE, { ...FIRE, by: "ben" }])(
    "of a battery is disadvantage when impaired, and silence when failed (%#)",
    (shot) => {
      const impaired = failing("battery:starboard", "impaired").skipTo("hawk", "action");
      expect(impaired.odds(shot).shots?.[0]?.test.disadvantages).toEqual(["impaired battery"]);
      expect(failing("battery:starboard", "failed").skipTo("hawk", "action").refusal(shot)).toMatch(
        /has failed/,
      );
    },
  );

  it("of anything else is kept on record, at one severity, until the GM clears it", () => {
    const battle = failing("Pumps", "impaired").play({
      type: "setFailure",
      ship: "hawk",
      system: "Pumps",
      severity: "failed",
    });
    expect(battle.ship("hawk").failures).toEqual([{ system: "Pumps", severity: "failed" }]);
    expect(
      battle.play({ type: "setFailure", ship: "hawk", system: "Pumps", severity: "none" }).ship("hawk")
        .failures,
    ).toEqual([]);
  });
});
