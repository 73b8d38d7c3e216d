import { createServer } from "node:http";
import { getRequestListener } from "@hono/node-server";
import { linkTo } from "../table/wire";
import { apiOf } from "./api";
import { openData } from "./data";
import { gateFor } from "./gate";
import { Listeners } from "./listeners";
import { Reach, type ReachOptions } from "./reach";
import { siteOf } from "./site";
import { openDoors } from "./sockets";
import { Hall } from "./sockets/hall";
import { Trouble } from "./trouble";

export interface ServerOptions extends ReachOptions {
  /** The folder of the built app. */
  root: string;
  /** The folder that everything is kept in. */
  data: string;
  /** 0 asks for any free one. */
  port: number;
}

export interface Running {
  /** On this machine, with the GM's key. */
  gmAddress: string;
  close: () => Promise<void>;
}

/** Rejects with a `Trouble` if the data or the port can't be had. */
export async function serveApp(options: ServerOptions): Promise<Running> {
  const { port, report } = options;
  const data = openData(options.data);
  for (const warning of data.warnings) report(new Trouble(warning));
  const http = createServer();
  const listeners = new Listeners(http, port, report);
  const reach = new Reach(listeners, data, options);
  const hall = new Hall(data.shelf, report);
  const gate = gateFor(options);

  const answer = getRequestListener(siteOf({ ...options, gate, api: apiOf(data, hall, reach) }).fetch);
  http.on("request", (request, response) => void answer(request, response).catch(report));
  openDoors(http, gate, { data, hall, report, heardFromPlayer: () => reach.heardFromPlayer() });

  async function close() {
    await listeners.close();
    hall.close();
    data.close();
  }

  await reach.start().catch(async (error: unknown) => {
    await close();
    throw error;
  });
  return { gmAddress: linkTo(reach.here, "", data.gmKey), close };
}
