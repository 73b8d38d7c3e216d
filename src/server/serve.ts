import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { serve } from "@hono/node-server";
import { serveStatic } from "@hono/node-server/serve-static";
import { Hono } from "hono";
import { secureHeaders } from "hono/secure-headers";

/** Browsers keep battles by address, so the port is part of where they are kept. */
export const DEFAULT_PORT = 4747;

const LOOPBACK = "127.0.0.1";
const SELF = "'self'";
const NONE = "'none'";

const contentSecurityPolicy = {
  defaultSrc: [SELF],
  // The board draws its art in the page, then has Pixi fetch and decode it in workers.
  imgSrc: [SELF, "blob:", "data:"],
  connectSrc: [SELF, "blob:", "data:"],
  workerSrc: [SELF, "blob:"],
  fontSrc: [SELF, "data:"],
  styleSrc: [SELF, "'unsafe-inline'"],
  objectSrc: [NONE],
  baseUri: [NONE],
  formAction: [NONE],
  frameAncestors: [NONE],
};

function siteOf(root: string) {
  return new Hono()
    .use(secureHeaders({ contentSecurityPolicy, strictTransportSecurity: false }))
    .use(async (context, next) => {
      await next();
      // A page cached from an earlier build would ask for scripts that are gone.
      context.header("Cache-Control", "no-cache");
    })
    .get("*", serveStatic({ root }));
}

/** Serves a built app to this machine only, and gives its address. Port 0 asks for any free one. */
export async function serveApp(root: string, port: number): Promise<string> {
  const server = serve({ fetch: siteOf(root).fetch, hostname: LOOPBACK, port });
  await once(server, "listening");
  return `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`;
}
