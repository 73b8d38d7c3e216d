import { ArrowRight, Bot, Ellipsis, Flag, LifeBuoy, MoveUp, Pause, Play, Sparkles, Wind } from "lucide-react";
import type { ReactNode } from "react";
import { firePlan, order, plotCommand, sailPlot, selectShip, send, useBattle } from "../../store";
import { count, hexes, type HelmView, type ShipView, type TurnView } from "../../table";
import { openPane } from "../battle/panes";
import { shipIn, useView } from "../battle/shown";
import { Button, IconButton, once } from "../kit/Button";
import { Menu, MenuItem } from "../kit/Menu";
import { roughly } from "../odds";
import { usePlannedDamage } from "./usePlannedDamage";

function Step({ hint, children }: { hint: ReactNode; children: ReactNode }) {
  return (
    <>
      <p className="hint soft small" role="status">
        {hint}
      </p>
      <div className="row next-step">{children}</div>
    </>
  );
}

/** The one brass button on the screen. */
function Next({
  onNext,
  disabled,
  children,
}: {
  onNext: () => void;
  disabled?: boolean;
  children: ReactNode;
}) {
  return (
    <Button className="brass large grow" disabled={disabled} onClick={once(onNext)}>
      <span className="clip">{children}</span> <ArrowRight aria-hidden />
    </Button>
  );
}

const delegate = () => send({ type: "delegate" });

function OtherOrders({ turn: { ship, helm, endings } }: { turn: TurnView }) {
  return (
    <Menu trigger={<IconButton label="Other orders" icon={Ellipsis} className="large" />}>
      {helm && (
        <MenuItem icon={MoveUp} aside={hexes(helm.holdHexes)} onSelect={() => order({ type: "hold", ship })}>
          Hold course
        </MenuItem>
      )}
      {helm && (
        <MenuItem
          icon={LifeBuoy}
          reason={helm.offers[0]?.reason}
          onSelect={() => plotCommand({ type: "sail", ship, path: "" })}
        >
          Dead stop
        </MenuItem>
      )}
      <MenuItem icon={Bot} onSelect={delegate}>
        Let the bot finish this turn
      </MenuItem>
      {endings.map(({ name, topic, reason, variants: [variant] }) => (
        <MenuItem
          key={name}
          icon={topic === "strike" ? Flag : Wind}
          reason={reason}
          onSelect={variant && (() => order(variant.command))}
        >
          {name}
        </MenuItem>
      ))}
    </Menu>
  );
}

function HelmStep({ turn, helm, advised }: { turn: TurnView; helm: HelmView; advised: boolean }) {
  const { path, mode, draft } = useBattle((state) => state.plot);
  const { ship, suggestion } = turn;
  const course = draft?.status === "possible" ? draft.course : undefined;
  const suggested =
    suggestion?.command.type === "sail" && suggestion.command.path === path ? suggestion.reason : undefined;
  const spent =
    course &&
    `${hexes(course.hexes)}${course.cost > course.hexes ? `, costing ${course.cost} against the wind,` : ""} of ${course.allowance}`;
  const cannotSail = helm.offers[0]?.reason;
  const suggestsOther = suggestion && suggestion.command.type !== "sail" ? suggestion : undefined;
  const suggest = () =>
    suggestsOther ? order(suggestsOther.command) : suggestion && plotCommand(suggestion.command);

  function next() {
    if (course) {
      const name = mode === "sail" ? undefined : helm.offers.find((offer) => offer.mode === mode)?.name;
      return <Next onNext={sailPlot}>{name ?? (path === "" ? "Come to a stop" : "Sail this course")}</Next>;
    }
    if (advised && suggestsOther) return <Next onNext={delegate}>Accept</Next>;
    if (helm.again) return <Next onNext={() => order({ type: "endTurn", ship })}>Move no more</Next>;
    return (
      <Next disabled={mode !== "sail"} onNext={() => order({ type: "hold", ship })}>
        {mode === "sail" ? "Hold course" : "Pick a hex"}
      </Next>
    );
  }

  const idle =
    (advised ? suggestsOther?.reason : undefined) ??
    cannotSail ??
    "Click a lit hex, or steer with the arrow keys";
  return (
    <Step hint={course ? (suggested ?? spent) : idle}>
      <OtherOrders turn={turn} />
      {suggestion && !advised && (
        <Button
          icon={Sparkles}
          className="large"
          title={suggestion.reason}
          onClick={suggestsOther ? once(suggest) : suggest}
        >
          {suggestsOther ? "Accept" : "Best move"}
        </Button>
      )}
      {next()}
    </Step>
  );
}

function ActionStep({
  turn,
  action,
  ship,
}: {
  turn: TurnView;
  action: NonNullable<TurnView["action"]>;
  ship: ShipView;
}) {
  const damage = usePlannedDamage();
  const idle = action.stations.filter(
    ({ done, offers }) =>
      !done &&
      offers.some(
        ({ topic, variants }) => variants.length > 0 && (topic !== "orderAttack" || damage !== undefined),
      ),
  );
  const endTurn = () => order({ type: "endTurn", ship: ship.id });
  if (ship.control !== "manual") {
    return (
      <Step hint={turn.suggestion?.reason ?? `It is ${ship.name}’s turn`}>
        <OtherOrders turn={turn} />
        <Next onNext={delegate}>Accept her turn</Next>
      </Step>
    );
  }
  const hint =
    idle.length > 0
      ? `${count(idle.length, "station")} can still act${damage === undefined ? "" : ", best before the guns"}`
      : "Every station is done";
  return (
    <Step hint={action.stations.length > 0 ? hint : `It is ${ship.name}’s turn`}>
      <OtherOrders turn={turn} />
      {damage === undefined ? (
        <Next onNext={endTurn}>End turn</Next>
      ) : (
        <>
          <Button className="large" onClick={once(endTurn)}>
            End turn
          </Button>
          <Next onNext={firePlan}>
            {ship.kind === "ship" ? "Fire" : "Attack"} for {roughly(damage)}
          </Next>
        </>
      )}
    </Step>
  );
}

/** Whose turn it is, and the one obvious thing to do next. */
export function NextStep({ shown }: { shown: ShipView | undefined }) {
  const view = useView();
  const { turn, round, phase, automatic, paused, report, seating } = view;
  const acting = shipIn(view, view.acting);
  const whose = acting ? `It is ${acting.name}’s turn` : "It is the GM’s turn";

  if (view.question)
    return (
      <p className="hint soft small">
        Waiting for {view.question.question.type === "rolls" ? "the dice" : "a choice"}
      </p>
    );
  if (report && !seating.playOn) {
    return (
      <Step hint="The battle is decided">
        <Next onNext={() => openPane({ kind: "report" })}>See how it ended</Next>
      </Step>
    );
  }
  if (automatic) {
    return (
      <Step hint={phase === "between" ? "The next round begins" : whose}>
        <Button icon={Pause} className="large grow" onClick={() => send({ type: "pause", paused: true })}>
          Pause
        </Button>
      </Step>
    );
  }
  if (phase === "between") {
    return (
      <Step
        hint={
          round === 0 && !seating.sharedScreen
            ? "GM tools can move the ships first"
            : "Initiative is rolled each round"
        }
      >
        {report && (
          <Button className="large" onClick={() => openPane({ kind: "report" })}>
            Summary
          </Button>
        )}
        <Next onNext={() => order({ type: "startRound" })}>Start round {round + 1}</Next>
      </Step>
    );
  }
  if (paused) {
    return (
      <Step hint={`Automatic play is paused. ${whose}.`}>
        <Button
          icon={Play}
          className="brass large grow"
          onClick={() => send({ type: "pause", paused: false })}
        >
          Resume
        </Button>
      </Step>
    );
  }
  if (!turn || !acting) {
    return (
      <Step hint={whose}>
        <Next onNext={delegate}>Let the bot play it</Next>
      </Step>
    );
  }
  if (shown !== acting) {
    return (
      <Step hint={whose}>
        <Next onNext={() => selectShip(null)}>Back to {acting.name}</Next>
      </Step>
    );
  }
  if (turn.helm) {
    // The other side's suggestion is a secret, so on a shared screen it is accepted unseen.
    const unseen = acting.control === "suggest" && !turn.suggestion;
    return unseen ? (
      <Step hint={whose}>
        <Next onNext={delegate}>Accept her turn</Next>
      </Step>
    ) : (
      <HelmStep turn={turn} helm={turn.helm} advised={acting.control === "suggest"} />
    );
  }
  return turn.action && <ActionStep turn={turn} action={turn.action} ship={acting} />;
}
