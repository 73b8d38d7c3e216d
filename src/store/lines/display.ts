import type { Line } from "../sitting";
import { joinWindow } from "./secondWindow";
import { openServed } from "./served";
import { hasServer } from "./server";

export const openAsDisplay = (id: string): Promise<Line> =>
  hasServer ? openServed({ battle: id, as: "display" }) : Promise.resolve(joinWindow(id));
