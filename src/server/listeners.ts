import { once } from "node:events";
import type { Server as HttpServer } from "node:http";
import { createServer, type AddressInfo, type Server, type Socket } from "node:net";
import { codeOf, messageOf } from "../common/errors";
import { LIMITS } from "./limits";
import { ServerError, type ErrorReporter } from "./errors";

function whyNot(address: string, port: number, error: unknown): string {
  if (codeOf(error) === "EADDRINUSE")
    return `Port ${port} is already in use on ${address}, perhaps by another Weather Gage. Stop that program, or choose a port with --port.`;
  if (codeOf(error) === "EADDRNOTAVAIL") return `${address} is not one of this machine’s addresses.`;
  return `Port ${port} cannot be used on ${address}: ${messageOf(error)}`;
}

/** One HTTP server, heard on one port of any number of addresses. */
export class Listeners {
  private readonly servers = new Map<string, Server>();
  private readonly sockets = new Set<Socket>();

  /** Port 0 becomes any free one. */
  constructor(
    private readonly http: HttpServer,
    public port: number,
    private readonly report: ErrorReporter,
  ) {
    http.on("connection", (socket) => {
      this.sockets.add(socket.on("close", () => this.sockets.delete(socket)));
    });
  }

  has(address: string): boolean {
    return this.servers.has(address);
  }

  async add(address: string): Promise<void> {
    if (this.has(address)) return;
    const server =
      this.servers.size === 0
        ? this.http
        : createServer({ noDelay: true, allowHalfOpen: true }, (socket) =>
            this.http.emit("connection", socket),
          );
    // Counted for each address, so that a crowd on the network can't shut out the GM.
    server.maxConnections = LIMITS.connections;
    this.servers.set(address, server);
    try {
      await once(server.listen(this.port, address), "listening");
    } catch (error) {
      this.servers.delete(address);
      throw new ServerError(whyNot(address, this.port, error), { cause: error });
    }
    this.port = (server.on("error", this.report).address() as AddressInfo).port;
  }

  async close(): Promise<void> {
    const closed = [...this.servers.values()].map((server) => once(server.close(), "close"));
    for (const socket of this.sockets) socket.destroy();
    await Promise.all(closed);
  }
}
