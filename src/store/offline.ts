import { hasServer } from "./transport/server";

/** The server's own page is no use without the server. Plain http has no service workers, and Vite builds none. */
const canWorkOffline = !hasServer && import.meta.env.PROD && "serviceWorker" in navigator;

/** Has the browser keep the whole static site. It resolves with true once the site works with no network. */
export async function keepOffline(): Promise<boolean> {
  // A browser that is set to keep nothing refuses, and the site works online all the same.
  if (!canWorkOffline || !(await navigator.serviceWorker.register("sw.js").catch(() => undefined)))
    return false;
  await navigator.serviceWorker.ready;
  return true;
}
