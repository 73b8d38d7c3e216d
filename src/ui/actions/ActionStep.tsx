import { count } from "../../common/words";
import { actFirst, carryOutPlan, order, send, useBattle } from "../../store";
import type { ShipView, TurnView } from "../../table";
import { KEYS } from "../access/keys";
import { useView } from "../battle/shown";
import { Button } from "../kit/Button";
import { roughly } from "../odds";
import { useEitherOrder } from "./MoveOrAct";
import { delegate, Next, OtherOrders, Step } from "./Step";
import { useAwaitedPlayers } from "./useAwaitedPlayers";
import { usePlannedDamage } from "./usePlannedDamage";

function planText(ship: ShipView, works: boolean, damage: number | undefined): string | undefined {
  if (damage === undefined) return works ? "Crew to work" : undefined;
  return works ? "Work and fire" : `${ship.kind !== "creature" ? "Fire" : "Attack"} for ${roughly(damage)}`;
}

export function ActionStep({
  turn,
  action,
  ship,
}: {
  turn: TurnView;
  action: NonNullable<TurnView["action"]>;
  ship: ShipView;
}) {
  const damage = usePlannedDamage();
  const works = useBattle(({ plan }) => plan.tasks.length > 0 && plan.draft?.status === "possible");
  const planned = planText(ship, works, damage);
  const idle = action.stations.filter(
    ({ done, passed, offers }) =>
      !done &&
      !passed &&
      offers.some(
        ({ topic, variants }) => variants.length > 0 && (topic !== "orderAttack" || damage !== undefined),
      ),
  );
  const { crewed, actor } = useView();
  const hasMoveLeft = useEitherOrder();
  const awaited = useAwaitedPlayers();
  const endTurn = () => (crewed ? send({ type: "closeTurn" }) : order({ type: "endTurn", ship: ship.id }));
  if (ship.control !== "manual" && !crewed) {
    return (
      <Step hint={turn.suggestion?.reason ?? `It is ${ship.name}’s turn`}>
        <OtherOrders turn={turn} />
        <Next onNext={delegate}>Accept her turn</Next>
      </Step>
    );
  }
  if (awaited) {
    return (
      <Step hint={awaited}>
        <OtherOrders turn={turn} />
        {planned !== undefined && (
          <Button className="large" onClick={carryOutPlan}>
            {planned}
          </Button>
        )}
        <Button
          className="large grow"
          aria-keyshortcuts={KEYS.endTurn}
          title="Carries out the orders that are ready"
          onClick={endTurn}
        >
          End turn now
        </Button>
      </Step>
    );
  }
  const [onward, goOn] = hasMoveLeft ? ["Now move", () => actFirst(false)] : ["End turn", endTurn];
  const hint =
    idle.length > 0
      ? `${count(idle.length, "station")} can still act${damage === undefined ? "" : ", best before the guns"}`
      : "Every station is done";
  return (
    <Step hint={action.stations.length > 0 && !actor ? hint : `It is ${actor ?? ship.name}’s turn`}>
      <OtherOrders turn={turn} />
      {planned === undefined ? (
        <Next alsoKey={KEYS.endTurn} onNext={goOn}>
          {onward}
        </Next>
      ) : (
        <>
          <Button className="large" aria-keyshortcuts={KEYS.endTurn} onClick={goOn}>
            {onward}
          </Button>
          <Next onNext={carryOutPlan}>{planned}</Next>
        </>
      )}
    </Step>
  );
}
