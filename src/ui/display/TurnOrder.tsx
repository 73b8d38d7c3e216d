import { Check } from "lucide-react";
import { Flag } from "../../board/Flag";
import { flagOf, shipIn, useView } from "../battle/shown";
import { isOver, windowOn } from "./outlook";

const MOST_SHOWN = 4;

export function TurnOrder() {
  const view = useView();
  const turns = view.order.flatMap(({ ship: id, done }) => {
    const ship = shipIn(view, id);
    return ship?.status === "active" ? [{ ship, done: done && view.phase !== "between" }] : [];
  });
  const current = turns.findIndex(({ ship }) => ship.id === view.acting);
  const { before, shown, after } = windowOn(turns, current, MOST_SHOWN);
  if (turns.length === 0 || isOver(view)) return null;
  return (
    <ol className="display-order" aria-label="Turn order">
      {before > 0 && <li className="display-order-rest">+{before}</li>}
      {shown.map(({ ship, done }) => (
        <li key={ship.id} aria-current={ship.id === view.acting} data-done={done}>
          <Flag flag={flagOf(view, ship.side)} />
          <b className="clip">{ship.name}</b>
          {done && <Check aria-label="done" />}
        </li>
      ))}
      {after > 0 && <li className="display-order-rest">+{after}</li>}
    </ol>
  );
}
