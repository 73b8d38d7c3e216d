import { describe, expect, it } from "vitest";
import { faultText, writeBattle } from "../../src/formats";
import { duel, patched, problemsIn, recordIn, sample, set } from "./files";

describe("an export in initiative order", () => {
  const raid = recordIn(sample("raid"));

  it("is tried with an airship, a hidden submersible and a legendary action on offer", () => {
    expect(raid.steps.flatMap(({ events }) => events.map(({ type }) => type))).toEqual(
      expect.arrayContaining(["levelChanged", "vanished", "legendary", "windChanged"]),
    );
    expect(raid.state).toMatchObject({
      openings: ["kite"],
      wind: { aloft: [{ level: 2 }, { level: 3 }] },
      ships: [{ level: 0 }, { level: 2 }, { level: -1, hidden: true }],
    });
  });

  it.each(["open", "check", "replay"] as const)("is the same battle when read to %s", (purpose) => {
    expect(recordIn(writeBattle(raid), purpose)).toEqual(raid);
  });

  it("opens after a character with a turn to come has been removed", () => {
    const removal = { type: "removeCharacter", ship: "hawk", character: "ada" };
    const start = { type: "startRound", rolls: { initiative: [1, 20, 10] } };
    const file = { rules: { turnOrder: "initiative" }, commands: [start, removal] };
    const played = recordIn(duel(file, { characters: [{ id: "ada" }] }));
    expect(recordIn(writeBattle(played))).toEqual(played);
  });

  it.each<[path: string, value: unknown, reason: string]>([
    ["ships/0/level", 1, "her kind can't reach"],
    ["ships/1/level", -1, "her kind can't reach"],
    ["ships/2/level", -4, "ships[2].level"],
    ["ships/1/legendaryLeft", 3, "more legendary actions"],
    ["openings", ["ghost"], "legendary actions on offer"],
    ["openings", ["kite", "kite"], "legendary actions on offer"],
    ["wind/aloft/1/level", 2, "two winds"],
    ["turns/0/phase", "helm", "turn order"],
    ["turns/0/ship", "ghost", "order of play"],
    ["rules/turnOrder", "phased", "turn order"],
  ])("is refused when its state has %s at %j", (path, value, reason) => {
    const [message] = problemsIn(patched(raid, set(`/saved/state/${path}`, value))).map(faultText);
    expect(message).toMatch(/^saved\.state.*The saved game is damaged/);
    expect(message).toContain(reason);
  });
});
