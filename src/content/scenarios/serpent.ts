import type { BattleInput } from "../../formats";
import { cell, chart } from "./chart";
import { COMPANY, KESTREL } from "./kestrel";

export const SERPENT: BattleInput = {
  name: "Old Coil",
  briefing:
    "Three fishing boats have gone down off the Widow's Stacks, and now the water is moving against the wind. " +
    "The serpent is faster than any brig, turns as it likes, and knows that no gun bears dead ahead or astern. " +
    "Kill it or drive it off before it breaks Kestrel's back.",
  notes:
    "The serpent is at character scale: cannon do ten times their damage to it, and spells and bows do theirs in full.",
  party: COMPANY,
  rules: { fleeAt: 20 },
  wind: { from: "N" },
  terrain: chart(`
    ................~~....
    ...............~##~.~.
    ................~~.~#~
    ....................~.
    ......................
    ......................
    ......................
    ......................
    ......................
    ......................
    ......................
    .~....................
    ~#~~..................
    .~##~.................
    ..~~..................
  `),
  ships: [
    { ...KESTREL, at: cell(6, 7), facing: "SE" },
    {
      id: "old-coil",
      name: "Old Coil",
      side: "The deep",
      design: "sea-serpent",
      control: "automatic",
      at: cell(16, 5),
      facing: "SW",
    },
  ],
};
