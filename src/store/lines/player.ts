import type { Line } from "../sitting";
import { deviceSecret } from "./keys";
import { openServed } from "./served";
import { hasServer, NEEDS_SERVER } from "./server";

export const openAsPlayer = (id: string): Promise<Line> =>
  hasServer
    ? openServed({ battle: id, as: "player", device: deviceSecret() })
    : Promise.reject(new Error(NEEDS_SERVER));
