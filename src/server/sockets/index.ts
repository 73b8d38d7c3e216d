import type { Server as HttpServer } from "node:http";
import { Server, type DefaultEventsMap, type Socket } from "socket.io";
import { DOORS, SILENCE_MS, type Door, type ToScreen } from "../../table/wire";
import type { Gate } from "../gate";
import { limiter, RATES } from "../limits";
import { explained, Visit, type FromScreen, type House } from "./visit";

const PING_MS = 1000;

/** Either end gives up after the two together. */
const HEARTBEAT = { pingInterval: PING_MS, pingTimeout: SILENCE_MS - PING_MS };

/** How long a socket may stay without showing a pass. */
const CONNECT_MS = 10_000;

/** A screen that sends this many times its rate, of anything at all, is cut off. */
const FLOOD = 3;

function openDoor(http: HttpServer, door: Door, gate: Gate, house: House): void {
  const io = new Server<FromScreen, ToScreen, DefaultEventsMap, { visit: Visit }>(http, {
    ...HEARTBEAT,
    path: `/${DOORS[door].path}`,
    transports: ["websocket"],
    serveClient: false,
    maxHttpBufferSize: DOORS[door].mostBytes,
    connectTimeout: CONNECT_MS,
    allowRequest(request, decide) {
      gate(request)
        .then((rebuff) => decide(rebuff?.reason, !rebuff))
        .catch(house.report);
    },
  });

  const maySend = limiter({ ...RATES[door], points: FLOOD * RATES[door].points });
  io.engine.on("connection", (line: Socket["conn"]) => {
    const who = crypto.randomUUID();
    line.on("packet", () => void maySend(who).then((may) => may || line.close(true)));
  });

  const doorway = { door, mayCall: limiter(RATES[door]) };
  io.use((socket, next) => {
    try {
      socket.data.visit = new Visit(socket, doorway, house);
      next();
    } catch (error) {
      next(new Error(explained(error, house.report)));
    }
  });
  io.on("connection", ({ data }) => data.visit.begin());
}

/** Lets screens connect to battles. */
export function openDoors(http: HttpServer, gate: Gate, house: House): void {
  for (const door of ["gm", "guest"] as const) openDoor(http, door, gate, house);
}
