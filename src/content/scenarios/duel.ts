import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

export const DUEL: BattleInput = {
  name: "Duel off Gannet Rock",
  briefing:
    "The pirate brig Sea Hawk has taken her last prize in these waters, if Kestrel has any say in it. " +
    "The two are matched gun for gun, but the pirates are old hands. " +
    "Disable her or make her strike, and keep out from under her broadside while you do it.",
  notes: "Whoever wins initiative moves last, and can pick a place off the other's bow or stern.",
  party: COMPANY,
  wind: { from: "NW" },
  terrain: chart(`
    ..~~...................
    .~##~..................
    ~####~.................
    .~##~..................
    ..~....................
    .......................
    .......................
    .......................
    .......................
    .......................
    .......................
    ...................~~..
    ..................~##~.
    ...................~#~.
    ....................~..
  `),
  ships: [
    { ...KESTREL, at: cell(6, 10), facing: "NE" },
    {
      id: "sea-hawk",
      name: "Sea Hawk",
      side: "The Marrow pirates",
      design: "brig",
      rating: "veteran",
      control: "automatic",
      at: cell(15, 3),
      facing: "S",
    },
  ],
};
