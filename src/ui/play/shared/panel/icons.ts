import { Crosshair, Crown, Hammer, Sailboat, ShipWheel, Target, User, type LucideIcon } from "lucide-react";
import type { StationView } from "../../../../table";

export const STATION_ICONS: Record<StationView["kind"], LucideIcon> = {
  helm: ShipWheel,
  masterGunner: Crosshair,
  captain: Crown,
  boatswain: Sailboat,
  carpenter: Hammer,
  gunner: Target,
  deck: User,
};
