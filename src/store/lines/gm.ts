import type { Line } from "../sitting";
import { openServed } from "./served";
import { hasServer } from "./server";

export const openAsGm = async (id: string): Promise<Line> =>
  hasServer ? openServed({ battle: id, as: "gm" }) : (await import("./inPage")).openInPage(id);
