import { expect, it } from "vitest";
import { distance, outcomeOf } from "../../src/engine";
import { playOut, veteran } from "../support/bots";
import { atTheHelm, enemy, foe, inAction, obeyed, setUp, us, wholeTurn, type Position } from "./positions";

const isHullShot = (shot: object) => "target" in shot && !("aim" in shot);

it("makes for an area, away from a fight that she would otherwise take", () => {
  const objectives: Position["objectives"] = [{ type: "reach", side: "blue", at: [-12, -6], radius: 1 }];
  const end = playOut(setUp({ objectives, foe: { at: [14, -7] } }), veteran);
  expect(outcomeOf(end)).toMatchObject({ winner: "blue", objective: { type: "reach" } });
});

it("runs from an equal when she has only to survive", () => {
  const range = (position: Position) => {
    const after = obeyed(atTheHelm({ ...position, foe: { at: [8, -4] } }));
    return distance(us(after).at, foe(after).at);
  };
  expect(range({ objectives: [{ type: "survive", side: "blue", rounds: 5 }] })).toBeGreaterThan(
    range({}) + 2,
  );
});

it("comes alongside a prize that lies disabled", () => {
  const after = obeyed(
    atTheHelm({
      objectives: [{ type: "take", side: "blue", ship: "foe" }],
      foe: { at: [0, -6], state: { hull: 0, status: "disabled" } },
      others: [enemy("escort", { at: [9, 0] })],
    }),
  );
  expect(outcomeOf(after)?.winner).toBe("blue");
});

it("spares the hull of a prize that a volley could sink", () => {
  const shots = (position: Position) =>
    wholeTurn(
      inAction({ rules: { atZeroHull: "sinking" }, foe: { state: { hull: 20 } }, ...position }),
    ).flatMap((command): object[] =>
      command.type === "volley" ? command.plan : "target" in command ? [command] : [],
    );
  const sparing = shots({ objectives: [{ type: "take", side: "blue", ship: "foe" }] });
  expect([shots({}).some(isHullShot), sparing.some(isHullShot), sparing.length > 0]).toEqual([
    true,
    false,
    true,
  ]);
});
