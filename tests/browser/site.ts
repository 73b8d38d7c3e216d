import { once } from "node:events";
import type { Server } from "node:http";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";

interface SiteOptions {
  /** The folder that is served. */
  root?: string;
  path?: string;
  port?: number;
}

/** The build on a host that only serves files, by default under a path. */
export async function hostSite({ root = "dist/app", path = "/games/gage/", port = 0 }: SiteOptions = {}) {
  const files = serveStatic({ root, rewriteRequestPath: (asked) => asked.slice(path.length - 1) });
  const host = serve({
    fetch: new Hono().get(`${path}*`, files).fetch,
    hostname: "127.0.0.1",
    port,
  }) as Server;
  await once(host, "listening");
  const bound = (host.address() as AddressInfo).port;
  return {
    port: bound,
    url: `http://127.0.0.1:${bound}${path}`,
    async close() {
      const closed = once(host.close(), "close");
      host.closeAllConnections();
      await closed;
    },
  };
}
