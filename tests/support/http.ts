// Apart from remote.ts, which would have a browser test compile and load the whole table.
import type { Site } from "./remote";

export const api = (
  { url, key }: Site,
  method: string,
  path: string,
  body?: object | string,
): Promise<Response> =>
  fetch(`${url}api/${path}`, {
    method,
    headers: { Authorization: `Bearer ${key}` },
    body: typeof body === "object" ? JSON.stringify(body) : body,
  });
