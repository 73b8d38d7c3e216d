import type { ShipView } from "../../../../table";
import { useView } from "../shown";
import { accountOf } from "./boardInWords";

export function Account({ ship, className }: { ship: ShipView | undefined; className: string }) {
  const view = useView();
  return (
    <ul className={className} aria-label="The board in words">
      {(ship ? accountOf(view, ship) : ["No ship is on the board."]).map((line, index) => (
        <li key={index}>{line}</li>
      ))}
    </ul>
  );
}
