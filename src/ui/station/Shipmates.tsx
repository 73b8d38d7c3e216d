import { Check, Ellipsis } from "lucide-react";
import { send } from "../../store";
import type { StationScreen } from "../../table";
import { Button } from "../kit/Button";

/** What the others aboard mean to do. */
export function Shipmates({
  station: { shipmates },
  open = false,
}: {
  station: StationScreen;
  open?: boolean;
}) {
  const shown = open ? shipmates : shipmates.filter(({ plan }) => plan !== null);
  if (shown.length === 0) return null;
  return (
    <ul className="shipmates small" aria-label="Shipmates">
      {shown.map(({ player, duty, name, title, state, plan }) => (
        <li key={`${player}/${duty}`} className="row">
          {state === "choosing" ? (
            <Ellipsis className="soft" aria-hidden />
          ) : (
            <Check className="good" aria-hidden />
          )}
          <span className="clip">
            <b>{name}</b> <span className="soft">{title.toLowerCase()}:</span>{" "}
            {plan ?? (state === "done" ? "done" : "choosing")}
          </span>
        </li>
      ))}
    </ul>
  );
}

export function Proposal({ station: { proposal } }: { station: StationScreen }) {
  if (proposal === null) return null;
  return (
    <div className="row offered small">
      <p className="grow">
        <b>With the GM:</b> {proposal}
      </p>
      <Button className="quiet" onClick={() => send({ type: "propose", text: "" })}>
        Take back
      </Button>
    </div>
  );
}
