import { randomId } from "../../storage/random";
import type { Credentials } from "../../table/wire";
import { recall, remember } from "../memory";

const KEYED = /^(#\/(?:(play|display)\/([^?]+)|[^?]*))\?key=([^&]*)/;

const nameOf = (as: Credentials["as"], battle: string) => (as === "gm" ? "key" : `key/${as}/${battle}`);

/** The GM's key opens every battle. */
export const keyFor = (as: Credentials["as"], battle = ""): string | undefined => recall(nameOf(as, battle));

function keyInAddress() {
  const [, route, screen, battle = "", key] = KEYED.exec(location.hash) ?? [];
  const as = screen === "play" ? "player" : screen === "display" ? screen : "gm";
  return key === undefined ? undefined : { route, key, name: nameOf(as, battle) };
}

function takeKey(): void {
  const given = keyInAddress();
  if (!given) return;
  remember(given.name, given.key);
  history.replaceState(null, "", given.route);
}

/** Moves secrets into storage from the address bar, where a shared screen or a copied link would give them away. */
export function collectKeys(): void {
  takeKey();
  addEventListener("hashchange", () => {
    const given = keyInAddress();
    // Whatever was refused with the old key has to be asked again.
    if (given && given.key !== recall(given.name)) location.reload();
    else takeKey();
  });
}

/** What this phone's seats are held by. */
export const deviceSecret = (): string => recall("device") ?? remember("device", randomId());
