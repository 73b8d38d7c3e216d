import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

const SIDE = "The Cloud Reavers";

export const RAID: BattleInput = {
  name: "Raid on Tallow Harbour",
  briefing:
    "Two airships are coming in over the headland to burn Tallow Harbour, and Kestrel is the only armed ship in the roads. " +
    "They cross land and shoal as they please, and each level of their height adds a hex to the range. " +
    "But they are lightly built, and have only their propellers to take them upwind. Bring them down.",
  notes:
    "Height 1 has the surface's wind. It blows strong from the north-east at height 2, and from the south at height 3. " +
    "An airship under a quarter of her hull may start to lose lift, and falls a level a round from stage 3. " +
    "Gust of Wind and Fire Bolt reach one that comes in low.",
  party: COMPANY,
  wind: {
    from: "SW",
    aloft: [
      { level: 2, from: "NE", strength: "strong" },
      { level: 3, from: "S", strength: "moderate" },
    ],
  },
  terrain: chart(`
    ########~~......~~####..
    ######~~.........~####~.
    ####==............~##~..
    ###~...............~~...
    ##~.....................
    ##~.....................
    #~......................
    #~......................
    ~.......................
    ........................
    ........................
    ........................
    ...............~~.......
    ..............~##~......
    ...............~~.......
  `),
  ships: [
    { ...KESTREL, at: cell(7, 6), facing: "SE" },
    {
      id: "stormcrow",
      name: "Stormcrow",
      side: SIDE,
      design: "airship",
      control: "automatic",
      at: cell(20, 1),
      facing: "SW",
      level: 2,
    },
    {
      id: "magpie",
      name: "Magpie",
      side: SIDE,
      design: "airship",
      rating: "green",
      control: "automatic",
      at: cell(23, 9),
      facing: "NW",
      level: 3,
      state: { hull: 40 },
    },
  ],
};
