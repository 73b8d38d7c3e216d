import type { Pass } from "../../wire";
import { recall, remember } from "../memory";

const KEYED = /^(#\/(?:(play|display)\/([^?]+)|[^?]*))\?key=([^&]*)/;

const nameOf = (as: Pass["as"], battle: string) => (as === "gm" ? "key" : `key/${as}/${battle}`);

/** The GM's key opens every battle. */
export const keyFor = (as: Pass["as"], battle = ""): string | undefined => recall(nameOf(as, battle));

/** Moves a key from the address into storage, and says whether it is a new one. */
function takeKey(): boolean {
  const [, route, screen, battle = "", key] = KEYED.exec(location.hash) ?? [];
  if (key === undefined) return false;
  const as = screen === "play" ? "player" : screen === "display" ? screen : "gm";
  const isNew = key !== keyFor(as, battle);
  remember(nameOf(as, battle), key);
  history.replaceState(null, "", route);
  return isNew;
}

/** Keeps secrets out of the address bar, where a shared screen or a copied link would give them away. */
export function collectKeys(): void {
  takeKey();
  // Whatever was refused with the old key has to be asked again.
  addEventListener("hashchange", () => takeKey() && location.reload());
}

export const randomSecret = (): string =>
  Array.from(crypto.getRandomValues(new Uint8Array(16)), (byte) => byte.toString(16).padStart(2, "0")).join(
    "",
  );

/** What this phone's seats are held by. */
export const deviceSecret = (): string => recall("device") ?? remember("device", randomSecret());
