import type { Transport } from "../subscription";
import { openServed } from "./served";
import { hasServer } from "./server";

export const openAsGm = async (id: string): Promise<Transport> =>
  hasServer ? openServed({ battle: id, as: "gm" }) : (await import("./inPage")).openInPage(id);
