import type { Pass } from "../../wire";
import { useBattle } from "../battle";
import type { Line } from "../sitting";
import { keyFor } from "./keys";
import { SITE } from "./server";
import { dial } from "./socket";
import { useLine } from "./status";

/** A line to a table in the server that this page came from. */
export const openServed = (pass: Omit<Pass, "key">): Promise<Line> =>
  dial(
    SITE,
    { ...pass, key: keyFor(pass.as, pass.battle) },
    {
      onStatus: (up) => useLine.setState({ up }),
      onDismissed: (trouble) => useBattle.setState({ trouble }),
    },
  );
