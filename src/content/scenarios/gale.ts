import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

export const GALE: BattleInput = {
  name: "A gale off Cape Harrow",
  briefing:
    "Kestrel has touched on the Harrow reef and sprung a leak, lightning has set her topsails alight, and the wrecker Cormorant is running down on her through the rain. " +
    "The cliffs are close under her lee. " +
    "Three groups can't work the guns, fight the fire, shore the leak and trim the sails all at once: choose.",
  notes:
    "The gale adds 5 to the DC of every crew check, so even trimming takes a roll, and a tack often leaves a ship at half speed. " +
    "Each flood stage makes shoring harder, and at the fifth she sinks. " +
    "An officer who gives up their action to assist a group gives it advantage.",
  party: COMPANY,
  wind: { from: "NW", strength: "gale" },
  weather: { rain: true },
  terrain: chart(`
    ........................~##
    ........................~##
    .......................~###
    .......................~###
    ........................~##
    .......................~###
    ......................~####
    ......................~####
    .....................~#####
    .....................~#####
    ....................~######
    ...............~~..~#######
    ..............~~..~########
    ................~~#########
    .............~~~###########
    .........~~~~##############
    ......~~~##################
  `),
  ships: [
    { ...KESTREL, at: cell(12, 11), facing: "NE", state: { fires: { sails: 2 }, leaks: 1 } },
    {
      id: "cormorant",
      name: "Cormorant",
      side: "The Harrow wreckers",
      design: "schooner",
      rating: "veteran",
      control: "automatic",
      at: cell(4, 1),
      facing: "SE",
    },
  ],
};
