import "./badges.css";
import { Anchor, Flame, Link, Swords, TrendingDown, Waves, type LucideIcon } from "lucide-react";
import { firesOf } from "../effects/fire";
import type { ShipMark } from "../scene";

interface Badge {
  name: string;
  Icon: LucideIcon;
  tone: "fire" | "water" | "danger" | "plain";
  shows: (ship: ShipMark, grappled: boolean) => boolean;
}

const BADGES: Badge[] = [
  { name: "On fire", Icon: Flame, tone: "fire", shows: (ship) => firesOf(ship).length > 0 },
  {
    name: "Flooding",
    Icon: Waves,
    tone: "water",
    shows: ({ flood, look }) => flood > 0 && look !== "airship",
  },
  {
    name: "Losing lift",
    Icon: TrendingDown,
    tone: "water",
    shows: ({ flood, look }) => flood > 0 && look === "airship",
  },
  { name: "Boarded", Icon: Swords, tone: "danger", shows: ({ boardedBy }) => boardedBy !== null },
  { name: "Grappled", Icon: Link, tone: "plain", shows: (_, grappled) => grappled },
  { name: "At anchor", Icon: Anchor, tone: "plain", shows: ({ mooring }) => mooring === "anchor" },
  { name: "Moored", Icon: Anchor, tone: "plain", shows: ({ mooring }) => mooring === "shore" },
];

/** What her drawing shows from close to, for when she is too small to read. */
export function Badges({ ship, grappled }: { ship: ShipMark; grappled: boolean }) {
  return (
    <span className="board-badges">
      {BADGES.filter(({ shows }) => shows(ship, grappled)).map(({ name, Icon, tone }) => (
        <span key={name} className="board-badge" data-tone={tone} role="img" aria-label={name} title={name}>
          <Icon strokeWidth={2.5} />
        </span>
      ))}
    </span>
  );
}
