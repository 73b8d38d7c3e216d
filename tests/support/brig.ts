import type { DesignInput } from "../../src/formats";

/** A brig whose numbers stay put when the stock fleet is tuned. */
export const BRIG = {
  name: "Brig",
  abilities: { str: 16, dex: 16, con: 14 },
  hull: 125,
  speed: 8,
  crew: { min: 10, max: 120, aboard: 80 },
  cargo: 80,
  provisions: 2400,
  boats: 40,
  batteries: [
    { mount: "port", guns: 5 },
    { mount: "starboard", guns: 5 },
  ],
} satisfies DesignInput;
