import { NO_GM_KEY, SERVER_MARK } from "../../table/wire";
import { withdrawNotice } from "../notices";
import { keyFor } from "./keys";

/** The same build is a static site wherever the server hasn't marked its page. */
export const hasServer = document.querySelector(`meta[name="${SERVER_MARK}"]`) !== null;

/** Where the app is, which may be under a path. */
export const SITE = new URL(".", location.href).href;

export const NEEDS_SERVER =
  "Phones join through the Weather Gage server, and this copy runs without one. Start it with npm start.";

export const UNREACHABLE = "The Weather Gage server can’t be reached. Is it still running?";

/** Asks the server as the GM. Rejects with a message for a person. */
export async function askServer<Answer>(method: string, path: string, body?: string): Promise<Answer> {
  const key = keyFor("gm");
  if (key === undefined) throw new Error(NO_GM_KEY);
  const headers = { Authorization: `Bearer ${encodeURIComponent(key)}` };
  const response = await fetch(`${SITE}api/${path}`, { method, headers, body }).catch(() => {
    throw new Error(UNREACHABLE);
  });
  withdrawNotice(UNREACHABLE);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}
