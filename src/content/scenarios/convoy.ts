import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

const SIDE = "The Marrow pirates";

export const CONVOY: BattleInput = {
  name: "Convoy through the Teeth",
  briefing:
    "Kestrel is seeing the merchantman Patience through the Teeth, where the shoals are too thin for either of them, and a battle-scarred pirate schooner is standing out to meet her. " +
    "Patience will run when she can, and is safe once she is 30 hexes from every pirate in sight. " +
    "The battle goes to the last side still fighting, so the pirates have to be beaten as well.",
  notes:
    "The sloop Adder is hidden behind the southern island. She can cross the shoals, and holds her fire until she is within 5 hexes. " +
    "A group that looks out may find her sooner. " +
    "The app counts only who is left fighting, so reward the party yourself if Patience comes through.",
  party: COMPANY,
  wind: { from: "NW" },
  terrain: chart(`
    ..........~~~...............
    ........~~###~~.............
    .......~#######~............
    ........~####~~.............
    .........~~#~...............
    ...........~............~~..
    .......................~##~.
    ........................~#~.
    .........................~..
    ............................
    ............................
    ............................
    ............................
    ..............~~............
    ............~~##~~..........
    ...........~#####~~~........
    ............~###~~..........
    ....~~.......~~~............
    ...~##~.....................
    ....~~......................
  `),
  ships: [
    { ...KESTREL, at: cell(7, 9), facing: "SE" },
    {
      id: "patience",
      name: "Patience",
      side: COMPANY,
      design: "merchantman",
      control: "automatic",
      at: cell(3, 9),
      facing: "SE",
    },
    {
      id: "red-marrow",
      name: "Red Marrow",
      side: SIDE,
      design: "schooner",
      control: "automatic",
      at: cell(20, 5),
      facing: "SW",
      state: { hull: 85 },
    },
    {
      id: "adder",
      name: "Adder",
      side: SIDE,
      design: "sloop",
      control: "automatic",
      hidden: true,
      at: cell(16, 18),
      facing: "NE",
    },
  ],
};
