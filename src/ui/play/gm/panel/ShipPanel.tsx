import { useBattle } from "../../../../store";
import { Alarms } from "../actions/Alarms";
import { CourseCard } from "../../shared/actions/CourseCard";
import { CrewOrders } from "../../shared/actions/CrewOrders";
import { FiringPlan } from "../../shared/actions/FiringPlan";
import { HelmOrders } from "../../shared/actions/HelmOrders";
import { MoveOrAct } from "../actions/MoveOrAct";
import { NextStep } from "../actions/NextStep";
import { shipInFocus, useLive, useLookingBack, useView } from "../../shared/shown";
import { Batteries } from "../../shared/panel/Batteries";
import { Company } from "./Company";
import { Deck } from "../../shared/panel/Deck";
import { ShipHeading } from "./ShipHeading";
import "../../shared/panel/panel.css";

export function ShipPanel() {
  const view = useView();
  const live = useLive();
  const selected = useBattle((state) => state.selected);
  const ship = shipInFocus(view, selected);
  const lookingBack = useLookingBack();
  const turn = !lookingBack && view.turn?.ship === ship?.id ? view.turn : null;
  return (
    <aside className="ship-panel paper" aria-label={ship?.name ?? "No ship"}>
      <div className="panel-scroll stack">
        {ship && (
          <>
            <ShipHeading ship={ship} />
            <Deck ship={ship} />
            {turn?.action && (!view.actor || turn.action.guns.options.length > 0) ? (
              <fieldset className="stack" disabled={!live}>
                {turn.action.crew && ship.details && (
                  <CrewOrders crew={turn.action.crew} details={ship.details} />
                )}
                <FiringPlan ship={ship} />
              </fieldset>
            ) : (
              <Batteries ship={ship} />
            )}
            <fieldset disabled={!live}>
              <Company ship={ship} />
            </fieldset>
          </>
        )}
      </div>
      {turn?.helm && <CourseCard />}
      {!lookingBack && (
        <fieldset className="panel-foot stack" disabled={!live}>
          {turn && <MoveOrAct />}
          {turn?.helm && <HelmOrders ship={turn.ship} helm={turn.helm} />}
          <Alarms />
          <NextStep shown={ship} />
        </fieldset>
      )}
    </aside>
  );
}
