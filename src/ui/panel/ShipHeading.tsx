import { Flag } from "../../board/Flag";
import type { Topic } from "../../content";
import { setControl } from "../../store";
import { signed, type ShipView } from "../../table";
import { openPane } from "../battle/panes";
import { flagOf, useLive, useView } from "../battle/shown";
import { CONTROL_OPTIONS } from "../forms/choices";
import { openReference } from "../reference/open";

function Stat({ value, label, topic }: { value: number; label: string; topic: Topic }) {
  return (
    <button type="button" className="stat" onClick={() => openReference(topic)}>
      <b>{value}</b> {label}
    </button>
  );
}

export function ShipHeading({ ship }: { ship: ShipView }) {
  const view = useView();
  const live = useLive();
  const { details } = ship;
  const isVessel = ship.kind === "ship";
  return (
    <header className="stack">
      <div className="row">
        <Flag flag={flagOf(view, ship.side)} />
        <h2 className="title ship-name clip">{ship.name}</h2>
      </div>
      <div className="row ship-kind small">
        {details ? (
          <button
            type="button"
            className="link soft clip"
            onClick={() => openPane({ kind: "statBlock", ship: ship.id })}
          >
            {ship.designName}
            {isVessel && ` · crew ${signed(details.crewBonus)}`}
          </button>
        ) : (
          <span className="soft clip">{ship.designName}</span>
        )}
        {details && (
          <div className="segments push" role="group" aria-label="Who commands her">
            {CONTROL_OPTIONS.map(([control, label]) => (
              <button
                key={control}
                type="button"
                disabled={!live}
                aria-pressed={ship.control === control}
                onClick={() => setControl(ship.id, control)}
              >
                {label}
              </button>
            ))}
          </div>
        )}
      </div>
      <div className="row ship-stats">
        <div className="grow">
          <p className="row hull-text">
            <span className="soft small grow">{isVessel ? "Hull" : "Hit points"}</span>
            <span>
              <b>{ship.hullText}</b>
              {details && <span className="soft">/{details.maxHull}</span>}
            </span>
          </p>
          <div className={ship.side === view.seating.party ? "hull-bar" : "hull-bar foe"}>
            <span style={{ width: `${ship.hullShare * 100}%` }} />
          </div>
        </div>
        <Stat value={ship.ac} label="AC" topic="guns" />
        {details && (
          <Stat
            value={details.speed}
            label="Speed"
            topic={view.rules.seamanship && isVessel ? "windStrength" : "sail"}
          />
        )}
        {details && details.oarSpeed > 0 && <Stat value={details.oarSpeed} label="Oars" topic="row" />}
        {details && isVessel && (
          <Stat value={details.maneuverability} label="Turn every" topic="maneuverability" />
        )}
      </div>
      {(ship.tags.length > 0 || ship.hidden) && (
        <ul className="row wrap tags" aria-label="Conditions">
          {[
            ...(ship.hidden
              ? [{ text: "Hidden", tone: "warn", topic: "hidden", detail: undefined } as const]
              : []),
            ...ship.tags,
          ].map((tag, index) => (
            <li key={index}>
              <button
                type="button"
                className={`chip ${tag.tone}`}
                title={tag.detail}
                onClick={() => openReference(tag.topic)}
              >
                {tag.text}
              </button>
            </li>
          ))}
        </ul>
      )}
    </header>
  );
}
