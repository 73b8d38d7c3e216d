import { describe, expect, it } from "vitest";
import { faultText } from "../../src/formats";
import { duel, problemsIn, recordIn } from "./files";

/** The wolf is made legendary, and answers Ada's turn. */
const answering = (deed: unknown) =>
  duel(
    {
      rules: { turnOrder: "Initiative" },
      commands: [
        { type: "editShip", ship: "wolf", changes: { legendary: "3" } },
        { type: "startRound", rolls: { initiative: [20, 1, 2] } },
        { type: "endTurn", ship: "hawk" },
        { type: "legendary", ship: "wolf", deed },
      ],
    },
    { characters: [{ id: "ada" }] },
  );

describe("a legendary action", () => {
  it.each<[unknown, object, number]>([
    ["Pass", { type: "pass" }, 3],
    ["move", { type: "move" }, 2],
    [{ type: "Move" }, { type: "move" }, 2],
    [{ type: "task", task: "Take Cover", group: "2" }, { type: "task", task: "takeCover", group: 2 }, 2],
    [
      { type: "fire", battery: "port", target: "hawk", aim: "Sails" },
      { type: "fire", battery: "port", target: "hawk", aim: "sails" },
      2,
    ],
  ])("is read from %j", (given, deed, left) => {
    const { steps, state } = recordIn(answering(given));
    expect(steps.at(-1)?.command).toMatchObject({ deed });
    expect(state.ships[1]?.legendaryLeft).toBe(left);
  });

  it.each<[unknown, string]>([
    [undefined, "commands[3].deed: This field is required"],
    ["mvoe", 'Did you mean "move"?'],
    [{ type: "fire", target: "hawk" }, "commands[3].deed.battery: This field is required"],
    [{ type: "move", path: "FF" }, 'There is no field "path" here.'],
  ])("is refused as %j", (deed, message) => {
    expect(problemsIn(answering(deed)).map(faultText)).toEqual([expect.stringContaining(message)]);
  });
});
