import { useBattle } from "../../store";
import { openPane } from "./panes";
import { useView } from "./shown";

/** The briefing, until the first order is being given. */
export function Opening() {
  const { name, briefing, round, phase, order, question } = useView();
  const busy = useBattle(({ plot, tool }) => plot.path !== null || tool !== null);
  const begun = round > 1 || phase === "action" || (phase === "turn" && order.some(({ done }) => done));
  if (!briefing || begun || busy || question) return null;
  return (
    <aside className="briefing">
      <button type="button" className="title" onClick={() => openPane({ kind: "briefing" })}>
        {name}
      </button>
      <p className="small">{briefing}</p>
    </aside>
  );
}
