import { io, type Socket } from "socket.io-client";
import { doorFor, DOORS, type Pass, type ToScreen, type ToTable } from "../../wire";
import type { Line } from "../sitting";
import { Relay } from "./relay";

/** It never gives up, and tries often enough that a phone is back within moments of waking. */
const PERSISTENCE = { reconnectionDelay: 250, reconnectionDelayMax: 2000, timeout: 5000 };

/** Room for what socket.io puts around a call. */
const FRAME_BYTES = 64;

export interface LineEvents {
  onStatus: (up: boolean) => void;
  /** The server has sent this screen away, after first letting it in. */
  onDismissed: (reason: string) => void;
}

/** Rejects if the pass is refused. If the server can't be reached, it gives a line that is down for now. */
export function dial(site: string, pass: Pass, { onStatus, onDismissed }: LineEvents): Promise<Line> {
  const { path, mostBytes } = DOORS[doorFor(pass)];
  const { origin, pathname } = new URL(path, site);
  const socket: Socket<ToScreen, ToTable> = io(origin, {
    ...PERSISTENCE,
    path: pathname,
    auth: pass,
    transports: ["websocket"],
    forceNew: true,
  });

  const relay = new Relay((call, answer) => {
    // The server would hang up on it, and then it would be sent again for ever.
    if (new Blob([JSON.stringify(call)]).size > mostBytes - FRAME_BYTES)
      answer({ refused: "That is too large to send to the table." });
    else socket.emit("call", call, answer);
  });

  function close() {
    socket.off().disconnect();
  }

  return new Promise((resolve, reject) => {
    let isOpen = false;

    function report(up: boolean) {
      if (up) relay.connected();
      else relay.dropped();
      onStatus(up);
      isOpen = true;
      resolve({ connection: relay.connection, close });
    }

    function end(reason: string) {
      close();
      relay.end(reason);
      if (isOpen) onDismissed(reason);
      else reject(new Error(reason));
    }

    socket
      .on("news", (news) => relay.hear(news))
      .on("dismissed", end)
      .on("connect", () => report(true))
      .on("disconnect", () => report(false))
      .on("connect_error", ({ message }) => (socket.active ? report(false) : end(message)));
  });
}
