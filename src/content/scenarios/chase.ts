import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

const SIDE = "The Saltgate smugglers";

export const CHASE: BattleInput = {
  name: "The Saltgate chase",
  briefing:
    "The smuggler Magpie is running for open sea with a stolen pay chest, and her consort Spite is beating back to buy her time. " +
    "The battle is won when neither is left in the fight, but the chest is yours only if Magpie is stopped. " +
    "If she opens the range to 30 hexes, she is gone.",
  notes:
    "Magpie runs from the start and strikes once she is badly hurt with no help left. " +
    "If she flees, the app still counts the battle as won when Spite is beaten; the story needn't.",
  party: COMPANY,
  wind: { from: "SW" },
  terrain: chart(`
    ..~###~.......................
    .~#####~......................
    ..~###~.......................
    ...~~.........................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ..............................
    ........................~~....
    .......................~##~...
    ........................~##~..
    .........................~~...
  `),
  ships: [
    { ...KESTREL, at: cell(4, 14), facing: "NE" },
    {
      id: "magpie",
      name: "Magpie",
      side: SIDE,
      design: "merchantman",
      control: "automatic",
      at: cell(12, 10),
      facing: "NE",
      state: { hull: 70 },
    },
    {
      id: "spite",
      name: "Spite",
      side: SIDE,
      design: "schooner",
      rating: "veteran",
      control: "automatic",
      at: cell(28, 2),
      facing: "SW",
    },
  ],
};
