import { Check } from "lucide-react";
import { send, showDuty, useBattle } from "../../store";
import { listOf, type DutyView, type StationScreen } from "../../table";
import { useView } from "../battle/shown";
import { Button, once } from "../kit/Button";
import { Problem } from "../kit/fields";
import { ActionDuty } from "./ActionDuty";
import { HelmDuty } from "./HelmDuty";
import { Proposal, Shipmates } from "./Shipmates";

function Settled({ duty: { state, plan, held, due }, station }: { duty: DutyView; station: StationScreen }) {
  const helpers = station.shipmates.filter(
    (mate) =>
      mate.due && mate.state === "choosing" && mate.duty !== "masterGunner" && mate.duty !== "character",
  );
  const hint = held
    ? `Held for help from ${listOf([...new Set(helpers.map(({ name }) => name))]) || "your other station"}.`
    : `It is checked again${due ? " and carried out" : " when your turn comes"}.`;
  return (
    <>
      <div className="sheet-body stack">
        <h2 className="title row">
          <Check className="good" aria-hidden /> {state === "ready" ? "Ready" : "Done for this turn"}
        </h2>
        {state === "ready" && (
          <p>
            <b>{plan}.</b> <span className="soft">{hint}</span>
          </p>
        )}
        <Proposal station={station} />
        <Shipmates station={station} open />
      </div>
      {state === "ready" && (
        <div className="sheet-foot row">
          <Button className="large grow" onClick={once(() => send({ type: "withdraw" }))}>
            Change it
          </Button>
          {held && (
            <Button className="brass large grow" onClick={once(() => send({ type: "hurry" }))}>
              Go now
            </Button>
          )}
        </div>
      )}
    </>
  );
}

function Idle({ station }: { station: StationScreen }) {
  const { report, seating } = useView();
  const over = report && !seating.playOn;
  return (
    <div className="sheet-body stack">
      <h2 className="title">
        {over
          ? report.winner === null
            ? "No side holds the sea"
            : `Victory: ${report.winner}`
          : "Nothing for you to work"}
      </h2>
      <p className="soft">
        {over
          ? `${report.reason ? `${report.reason}. ` : ""}Decided in round ${report.rounds}.`
          : "Your character is down, or your ship is out of the fight. You can still propose something, or change your seat."}
      </p>
      <Proposal station={station} />
    </div>
  );
}

export function DutySheet({ station }: { station: StationScreen }) {
  const { report, seating, turn } = useView();
  const shown = useBattle((state) => state.duty);
  const over = report !== null && !seating.playOn;
  const duties = over ? [] : station.duties;
  const duty = duties.find((other) => other.duty === shown);
  return (
    <section className="phone-sheet paper" aria-label="Your station">
      {duties.length > 1 && (
        <div className="segments duty-tabs" role="tablist">
          {duties.map((each) => (
            <button
              key={each.duty}
              type="button"
              role="tab"
              aria-selected={each === duty}
              onClick={() => showDuty(each.duty)}
            >
              {each.duty === "masterGunner" ? "Guns" : each.title}{" "}
              {each.state !== "choosing" && <Check aria-label={each.state} />}
            </button>
          ))}
        </div>
      )}
      {duty?.refused && <Problem>Choose again: {duty.refused}</Problem>}
      {!duty ? (
        <Idle station={station} />
      ) : turn?.helm ? (
        <HelmDuty duty={duty} turn={turn} helm={turn.helm} />
      ) : turn?.action ? (
        <ActionDuty key={duty.duty} {...{ duty, station, turn }} action={turn.action} />
      ) : (
        <Settled {...{ duty, station }} />
      )}
    </section>
  );
}
