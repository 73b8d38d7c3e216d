import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

const SIDE = "The Marrow pirates";

export const FIRE_SHIP: BattleInput = {
  name: "Fire in Tallow Roads",
  briefing:
    "Kestrel lies at anchor with her sails furled when a light shows to windward: a hulk, burning, and steered straight at her. " +
    "A pirate schooner follows it in to finish whatever the fire leaves. " +
    "No gun bears dead ahead, and it takes one group to weigh anchor and another to set sail.",
  notes:
    "The hulk grapples if she can, and is so packed with pitch that the save against her flames is DC 16. " +
    "Her lines hold even after she is disabled, until a group cuts them. " +
    "Shot in her sails stops her sooner than shot in her hull.",
  party: COMPANY,
  rules: { tables: { fire: { grappledDc: 16 } } },
  wind: { from: "NE" },
  terrain: chart(`
    ###~....................
    ####~...................
    ###~~...................
    ##~.....................
    ##~.....................
    #~......................
    #~......................
    #~......................
    #~......................
    #==.....................
    #~......................
    ##~.....................
    ##~.....................
    ###~~...................
    #####~~.......~~........
    ########~~~..~##~.......
    ###########~..~~........
  `),
  ships: [
    { ...KESTREL, at: cell(7, 9), facing: "NE", state: { mooring: "anchor", furled: true } },
    {
      id: "brimstone",
      name: "Brimstone",
      side: SIDE,
      design: {
        name: "Fire ship",
        look: "merchantman",
        abilities: { str: 14, dex: 18, con: 16 },
        hull: 90,
        sails: 70,
        speed: 8,
        crew: { min: 2, max: 8, groups: 1 },
        boats: 8,
      },
      control: "automatic",
      stations: { masterGunner: "vacant", captain: "vacant", boatswain: "vacant", carpenter: "vacant" },
      rating: "elite",
      at: cell(18, 4),
      facing: "SW",
      state: { fires: { hull: 4 } },
    },
    {
      id: "red-marrow",
      name: "Red Marrow",
      side: SIDE,
      design: "schooner",
      rating: "veteran",
      control: "automatic",
      at: cell(29, 0),
      facing: "SW",
      state: { hull: 70 },
    },
  ],
};
