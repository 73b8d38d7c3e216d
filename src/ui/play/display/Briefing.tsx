import { useView } from "../shared/shown";
import "./scroll.css";

/** About how many letters the sheet holds at 1rem. Nobody can scroll, so a long briefing is set smaller. */
const LETTERS_HELD = 1000;

export function Briefing() {
  const { name, briefing } = useView();
  const size = Math.min(1.3, Math.max(0.7, Math.sqrt(LETTERS_HELD / briefing.length)));
  return (
    <aside className="scroll stack paper" aria-label="Briefing">
      <h2 className="title">{name}</h2>
      <p className="scroll-prose" style={{ fontSize: `${size}rem` }}>
        {briefing}
      </p>
    </aside>
  );
}
