import { useSyncExternalStore } from "react";

/** Screens are named in the address's fragment, so that the site works from any path of any static host. */
export const ROUTES = {
  home: "#/",
  quickBattle: "#/new",
  battle: (id: string) => `#/battle/${id}`,
};

export function goTo(route: string): void {
  location.hash = route;
}

function onRouteChange(listener: () => void): () => void {
  addEventListener("hashchange", listener);
  return () => removeEventListener("hashchange", listener);
}

export const useRoute = (): string => useSyncExternalStore(onRouteChange, () => location.hash);

/** The battle that a route names for one kind of screen. */
export const battleIn = (route: string, screen: "battle" | "play" | "display"): string | undefined =>
  new RegExp(`^#/${screen}/([^?]+)`).exec(route)?.[1];
