import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

export const FLAGSHIP: BattleInput = {
  name: "The Admiral's Flag",
  briefing:
    "The renegade admiral's flagship Sovereign has been caught storm-worn and without her squadron, and the company has a warship to meet her in. " +
    "Everyone takes a turn in initiative order, and spells and bows count in full. " +
    "Sovereign is slow to turn, but her crew never seem to wait for their turn. Sink her or make her strike.",
  notes:
    "Sovereign has three legendary actions a round, one after a character's turn: a gun, a hex ahead or a crew task. " +
    "A battery fires with one roll, which is what gets it through a threshold. A hull at 0 sinks. " +
    "A character with no gun can load the mangonel, trim sail, help a group or improvise.",
  party: COMPANY,
  rules: { preset: "crew-and-hull" },
  wind: { from: "NW" },
  terrain: chart(`
    ...................~~...
    ..................~##~..
    ...................~~...
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ........................
    ..~~....................
    .~##~...................
    ..~~....................
  `),
  ships: [
    {
      ...KESTREL,
      id: "osprey",
      name: "Osprey",
      design: "class-4",
      rating: "elite",
      stations: { helm: "isaude", captain: "corvina" },
      gunners: { brannoch: "turret" },
      at: cell(5, 5),
      facing: "SE",
    },
    {
      id: "sovereign",
      name: "Sovereign",
      side: "The renegades",
      design: "flagship",
      control: "automatic",
      state: { hull: 240 },
      at: cell(17, 9),
      facing: "N",
    },
  ],
};
