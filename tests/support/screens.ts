import type { Command } from "../../src/engine";
import type { Assignment, Connection, Duty, Envelope, News, Request, View } from "../../src/table";

/** One screen on a connection, with all that it has been told. */
export function screenOn(connection: Connection) {
  const heard: News[] = [];
  const close = connection.watch((news) => heard.push(news));
  const latest = () => heard.findLast((news) => news.type === "update")?.view;
  const view = () => latest() as View;
  const duty = (name?: Duty) => latest()?.station?.duties.find((each) => each.duty === (name ?? each.duty));

  let sent = 0;
  /** A phone's is for one duty, by default its first. */
  const envelope = (request: Request, at?: Duty): Envelope => ({
    id: String(++sent),
    epoch: latest()?.epoch ?? 0,
    turn: duty(at)?.ticket ?? latest()?.turnKey ?? "",
    request,
  });
  async function ask(request: Request, at?: Duty) {
    const reply = await connection.send(envelope(request, at));
    if (!reply.done) throw new Error(reply.reason);
  }
  return {
    connection,
    heard,
    view,
    duty,
    envelope,
    ask,
    close,
    order: (command: Command, at?: Duty) => ask({ type: "command", command }, at),
    join: (name: string, assignment: Partial<Assignment>) =>
      ask({ type: "join", name, assignment: { ship: "hawk", character: null, stations: [], ...assignment } }),
    /** Plays automatic steps as the GM's screen would, until a person is wanted. */
    async settle() {
      while (view().automatic) await ask({ type: "proceed" });
    },
  };
}

/** For a table, so that a view that can't be built fails the test. */
export function rethrow(error: unknown): never {
  throw error;
}
