import "./sections.css";
import { ArrowDown, ArrowLeft, ArrowRight, ArrowUp, Move, RotateCw, X, type LucideIcon } from "lucide-react";
import type { Mount } from "../../engine";
import { clamp } from "../geometry/points";
import { repairOf, reportOn } from "./profile";
import type { SectionView } from "../../table";

/** Which way a battery fires, with the bow to the right as it is in the drawing. */
const BEARINGS: Record<Mount, LucideIcon> = {
  bow: ArrowRight,
  starboard: ArrowDown,
  stern: ArrowLeft,
  port: ArrowUp,
  turret: RotateCw,
  any: Move,
};

function announced(section: SectionView) {
  const words = reportOn(section);
  return { role: "img", "aria-label": words, title: words, "data-repair": repairOf(section) };
}

/** Lettered in a corner of the drawing, with any fire drawn on the section itself. */
export function SectionLabel({ section }: { section: SectionView }) {
  return (
    <>
      <div className="deck-section" data-kind={section.kind} {...announced(section)}>
        <span className="deck-name">{section.name}</span>
        <span className="deck-state">
          {section.share <= 0 && <X />}
          <span>{section.text}</span>
        </span>
        <Gauge section={section} />
      </div>
      <Fire section={section} />
    </>
  );
}

export function BatteryLabel({ section }: { section: SectionView }) {
  const Icon = section.share <= 0 ? X : BEARINGS[section.mount ?? "any"];
  return (
    <div className="deck-battery" {...announced(section)}>
      {section.fire > 0 ? <Fire section={section} /> : <Icon />}
      <span className="deck-name">{section.name}</span>
      <span className="deck-state">
        <span>{section.text}</span>
      </span>
      <Gauge section={section} />
    </div>
  );
}

function Gauge({ section: { share, text } }: { section: SectionView }) {
  if (text === "") return null;
  return (
    <span className="deck-gauge">
      <span style={{ width: `${clamp(share, 0, 1) * 100}%` }} />
    </span>
  );
}

function Fire({ section: { kind, fire } }: { section: SectionView }) {
  if (fire === 0) return null;
  return (
    <span className="deck-fire" data-kind={kind} aria-hidden="true">
      <svg viewBox="-11 -20 22 28" style={{ scale: kind === "battery" ? 1 : 1 + fire * 0.1 }}>
        <path d="M0 7C-10 7-12-3-7-11C-7-8-5-7-4-7C-5-12-2-17 2-19C1-14 5-12 6-8C7-9 8-10 8-12C12-3 10 7 0 7Z" />
        <path d="M0 6C-7 6-8-1-5-5C-2-4-1-7 0-11C2-7 7-4 6.5 0C6 4 3 6 0 6Z" />
      </svg>
      <b>{fire}</b>
    </span>
  );
}
