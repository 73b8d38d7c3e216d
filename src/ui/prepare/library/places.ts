import { Anchor, Map, Ship, Users, Wrench, type LucideIcon } from "lucide-react";
import type { DocumentKind } from "../../../formats";
import { ROUTES } from "../../kit/route";

/** Where each kind of document is edited. Without an id, the route begins a new one. */
export const PLACES: Record<DocumentKind, { icon: LucideIcon; route: (id?: string) => string }> = {
  design: { icon: Ship, route: ROUTES.shipyard },
  upgrade: { icon: Wrench, route: ROUTES.upgrade },
  party: { icon: Users, route: ROUTES.party },
  encounter: { icon: Map, route: ROUTES.encounter },
  campaign: { icon: Anchor, route: ROUTES.campaign },
};
