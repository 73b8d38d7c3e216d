// Screens without a browser, on the same line that a page uses.
import { randomBytes } from "node:crypto";
import { dial } from "../../src/store/transport/socket";
import type { Connection, News, Reply, Request, View } from "../../src/table";
import type { Access, Credentials } from "../../src/table/wire";
import { api } from "./http";

/** Where a server is, and its GM's key. */
export interface Site {
  url: string;
  key: string;
}

export const newDevice = (): string => randomBytes(16).toString("hex");

async function posted<Answer>(site: Site, path: string, body?: object | string): Promise<Answer> {
  const response = await api(site, "POST", path, body);
  if (!response.ok) throw new Error(await response.text());
  return (await response.json()) as Answer;
}

export const addBattle = (site: Site, file: object | string) => posted<string>(site, "battles", file);

export const accessTo = (site: Site, battle: string, what: "invitation" | "display", renew = false) =>
  posted<Access>(site, `battles/${battle}/${what}?renew=${renew}`);

export class Remote {
  connection!: Connection;
  close!: () => void;
  up = false;
  dismissed: string | undefined;
  latest: News | undefined;
  private seen: View | undefined;
  private readonly waiting = new Set<() => void>();

  static async at(url: string, pass: Credentials): Promise<Remote> {
    const remote = new Remote();
    const line = await dial(url, pass, {
      onStatus: (up) => remote.change({ up }),
      onDismissed: (dismissed) => remote.change({ dismissed }),
    });
    Object.assign(remote, line);
    line.connection.watch((latest) => {
      if (latest.type === "update") remote.seen = latest.view;
      remote.change({ latest });
    });
    await remote.until(() => remote.latest ?? remote.dismissed);
    return remote;
  }

  get view(): View {
    if (!this.seen) throw new Error("This screen has been shown no battle.");
    return this.seen;
  }

  envelope(request: Request, turn = this.seen?.turnKey ?? "") {
    return { id: newDevice(), epoch: this.seen?.epoch ?? 0, turn, request };
  }

  send(request: Request, turn?: string): Promise<Reply> {
    return this.connection.send(this.envelope(request, turn));
  }

  until(holds: () => unknown): Promise<void> {
    return new Promise((resolve) => {
      const check = () => {
        if (holds() && this.waiting.delete(check)) resolve();
      };
      this.waiting.add(check);
      check();
    });
  }

  private change(changes: Partial<Remote>): void {
    Object.assign(this, changes);
    for (const check of this.waiting) check();
  }
}
