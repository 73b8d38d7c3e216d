import { Crosshair, Hourglass, Pause, ShipWheel } from "lucide-react";
import { shipIn, useView } from "../battle/shown";
import { isOver, waitingText } from "./outlook";

export function Masthead() {
  const view = useView();
  const { round, phase } = view;
  return (
    <header className="display-bar">
      <h1 className="title">
        {round === 0 ? "Before the battle" : "Round"} {round > 0 && <b>{round}</b>}
      </h1>
      {round > 0 && !isOver(view) && (
        <ol className="display-bar-phases" aria-label="Phase">
          <li aria-current={phase === "helm"}>
            <ShipWheel aria-hidden /> Helm
          </li>
          <li aria-current={phase === "action"}>
            <Crosshair aria-hidden /> Action
          </li>
        </ol>
      )}
      <p className="display-bar-call" role="status">
        <Call />
      </p>
    </header>
  );
}

/** Whom the table is waiting for. */
function Call() {
  const view = useView();
  const { paused, waitingFor, phase } = view;
  const acting = shipIn(view, view.acting);
  if (isOver(view)) return "The battle is over";
  if (paused) {
    return (
      <>
        <Pause aria-hidden /> Paused by the GM
      </>
    );
  }
  if (waitingFor.length === 0)
    return (
      acting && <span className="clip soft">{`${acting.name} ${phase === "helm" ? "moves" : "acts"}`}</span>
    );
  return (
    <>
      <Hourglass aria-hidden />
      <span className="clip">
        Waiting for <b>{waitingText(waitingFor)}</b>
      </span>
    </>
  );
}
