import { send } from "../../../store";
import type { Request, StationScreen } from "../../../table";
import { Button } from "../../kit/Button";

function PendingRow({ text, takeBack }: { text: string; takeBack: Request }) {
  return (
    <div className="row offered small pending">
      <p className="grow">
        <b>With the GM:</b> {text}
      </p>
      <Button className="quiet" onClick={() => send(takeBack)}>
        Take back
      </Button>
    </div>
  );
}

/** What this player has put to the GM. */
export function Pending({ station: { asking, proposals } }: { station: StationScreen }) {
  return (
    <>
      {asking && <PendingRow text={`your request for ${asking}`} takeBack={{ type: "cancelSeatRequest" }} />}
      {proposals.map(({ id, text }) => (
        <PendingRow key={id} text={text} takeBack={{ type: "withdrawProposal", proposal: id }} />
      ))}
    </>
  );
}
