import type { Calls, Connection } from "./connection";
import type { Call, CallResult } from "./protocol";

/** Takes a call to a table and brings back its result. */
export type Carrier = (call: Call) => Promise<CallResult>;

/** A table at the far end of a wire. A refusal reads just as it would from a table in the page. */
export function connectionOver(carry: Carrier, watch: Connection["watch"]): Connection {
  const remote = <Method extends keyof Calls>(
    method: Method,
    ifRefused?: (reason: string) => Awaited<ReturnType<Calls[Method]>>,
  ) =>
    (async (...args: unknown[]) => {
      const result = await carry({ method, args: args.filter((arg) => arg !== undefined) });
      if (!("refused" in result)) return result.value;
      if (ifRefused) return ifRefused(result.refused);
      throw new Error(result.refused);
    }) as Calls[Method];

  return {
    watch,
    send: remote("send", (reason) => ({ done: false, reason })),
    preview: remote("preview", (reason) => ({ status: "refused", reason, path: [] })),
    guns: remote("guns", () => null),
    picture: remote("picture"),
    chronicle: remote("chronicle"),
    // A gesture that is dropped is nobody's loss.
    signal: remote("signal", () => undefined),
    lobby: remote("lobby"),
    advice: remote("advice"),
    company: remote("company"),
    chores: remote("chores"),
    log: remote("log"),
    timeline: remote("timeline"),
    lookBack: remote("lookBack"),
    record: remote("record"),
  };
}
