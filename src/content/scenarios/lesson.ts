import { battleFrom } from "../../formats";
import { STOCK } from "../fleet";
import { KESTREL } from "./kestrel";

/** The wind is behind her and the enemy is slow, so that almost any turn brings a broadside to bear. */
export const LESSON = battleFrom(
  {
    name: "Learning the ropes",
    briefing:
      "A smuggler's sloop with a green crew and torn sails. Bring your guns to bear, and make her strike.",
    party: KESTREL.side,
    wind: { from: "SW" },
    ships: [
      { ...KESTREL, at: [0, 0], facing: "NE" },
      {
        id: "wren",
        name: "Wren",
        side: "The smugglers",
        design: "sloop",
        rating: "green",
        control: "automatic",
        style: "closeAction",
        at: [8, -3],
        facing: "N",
        state: { conditions: ["tornSails"] },
      },
    ],
  },
  STOCK,
);
