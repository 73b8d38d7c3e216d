import type { Transport } from "../subscription";
import { joinWindow } from "./secondWindow";
import { openServed } from "./served";
import { hasServer } from "./server";

export const openAsDisplay = (id: string): Promise<Transport> =>
  hasServer ? openServed({ battle: id, as: "display" }) : Promise.resolve(joinWindow(id));
