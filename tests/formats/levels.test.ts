import { describe, expect, it } from "vitest";
import { faultText, summaryOf } from "../../src/formats";
import { duel, hulk, problemsIn, recordIn } from "./files";

const airship = hulk({ kind: "airship" });
const submersible = hulk({ kind: "submersible" });

const hawkIn = (file: object) => summaryOf(recordIn(file).state).ships.hawk;

describe("a ship's level", () => {
  it.each<[object, number]>([
    [{ design: airship }, 1],
    [{ design: airship, level: "3" }, 3],
    [{ design: submersible }, 0],
    [{ design: submersible, level: "−2" }, -2],
    [{ design: submersible, level: 0, state: { level: -1 } }, -1],
  ])("is read in case %#", (ship, level) => {
    expect(hawkIn(duel({}, ship))?.level).toBe(level);
  });

  it.each<[object, string]>([
    [{ level: 1 }, "ships[0].level: Brig can neither fly nor dive."],
    [{ state: { level: -1 } }, "ships[0].level: Brig can neither fly nor dive."],
    [{ design: airship, level: 0 }, "ships[0].level: Hulk keeps between height 1 and height 3."],
    [{ design: submersible, level: 1 }, "ships[0].level: Hulk keeps between depth 3 and the surface."],
    [{ design: airship, level: 4 }, "ships[0].level: Expected a whole number from -3 to 3, but found 4."],
  ])("is refused in case %#", (ship, message) => {
    expect(problemsIn(duel({}, ship)).map(faultText)).toEqual([message]);
  });

  it("lets two ships begin in one hex", () => {
    expect(hawkIn(duel({}, { design: airship, at: [4, -2] }))?.at).toEqual([4, -2]);
  });

  it("is changed by the GM", () => {
    const commands = [{ type: "place", ship: "hawk", at: [1, 1], level: 3 }];
    expect(hawkIn(duel({ commands }, { design: airship }))).toMatchObject({ at: [1, 1], level: 3 });
  });

  it.each<object>([{ level: 2 }, { level: 0, status: "disabled", hull: 50 }])(
    "is taken back from the summary of an airship with %j",
    (worn) => {
      const summary = hawkIn(duel({}, { design: airship, state: worn }));
      const { at, facing, ac, speed, ...state } = { ...summary };
      expect(summary).toMatchObject(worn);
      expect(hawkIn(duel({}, { design: airship, state }))).toEqual(summary);
    },
  );
});

describe("a wind aloft", () => {
  it("is the surface's in whatever it leaves out", () => {
    const wind = { from: "S", strength: "light", aloft: [{ level: "2", strength: "Gale" }] };
    expect(recordIn(duel({ wind })).state.wind.aloft).toEqual([{ level: 2, from: "S", strength: "gale" }]);
  });

  it.each<[object, string]>([
    [{ wind: { aloft: [{ level: 0 }] } }, "wind.aloft[0].level: Expected a whole number from 1 to 3"],
    [{ wind: { aloft: [{ from: "S" }] } }, "wind.aloft[0].level: This field is required"],
    [{ wind: { aloft: [{ level: 2 }, { level: 2 }] } }, "wind.aloft[1].level: Level 2 has two winds."],
    [
      { commands: [{ type: "setWind", level: -1 }] },
      "commands[0].level: Expected a whole number from 0 to 3",
    ],
  ])("is refused as %j", (fields, message) => {
    expect(problemsIn(duel(fields)).map(faultText)).toEqual([expect.stringContaining(message)]);
  });
});
