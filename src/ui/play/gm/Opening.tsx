import { useBattle } from "../../../store";
import { openPane } from "./panes";
import { isOpening, useView } from "../shared/shown";

/** The briefing, until the first order is being given. */
export function Opening() {
  const view = useView();
  const { name, briefing, question } = view;
  const busy = useBattle(({ plot, tool }) => plot.path !== null || tool !== null);
  if (!briefing || !isOpening(view) || busy || question) return null;
  return (
    <aside className="briefing">
      <button type="button" className="title" onClick={() => openPane({ kind: "briefing" })}>
        {name}
      </button>
      <p className="small">{briefing}</p>
    </aside>
  );
}
