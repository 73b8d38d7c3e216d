import type { Hex } from "../engine";
import { useBattle } from "./battle";
import { inBackground } from "./notices";

const SHOWN_MS = 4000;

let pings = 0;

/** Each person has one at a time. */
export function showPing({ at, name }: { at: Hex; name: string }): void {
  const ping = { id: ++pings, at, name };
  useBattle.setState((state) => ({ pings: [...state.pings.filter((other) => other.name !== name), ping] }));
  setTimeout(
    () => useBattle.setState((state) => ({ pings: state.pings.filter((other) => other !== ping) })),
    SHOWN_MS,
  );
}

export function ping(at: Hex): void {
  const { connection } = useBattle.getState();
  useBattle.setState({ tool: null });
  if (connection) inBackground(connection.signal({ type: "ping", at }));
}
