import type { Transport } from "../subscription";
import { deviceSecret } from "./keys";
import { openServed } from "./served";
import { hasServer, NEEDS_SERVER } from "./server";

export const openAsPlayer = (id: string): Promise<Transport> =>
  hasServer
    ? openServed({ battle: id, as: "player", device: deviceSecret() })
    : Promise.reject(new Error(NEEDS_SERVER));
