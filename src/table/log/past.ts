// What a battle's history says of who may know what. None of it is stored.
import type { BattleEvent, EventOf, Scenario } from "../../engine";
import type { BattleRecord, Step } from "../../formats";
import { actorIn, concealedFrom, withHerHidden, type Concealment, type MarkedEvent } from "./concealment";
import { fold } from "./fold";

export type Story = Pick<BattleRecord, "scenario" | "state" | "steps">;

interface Identity {
  /** No event names a boat until she is renamed or removed. */
  name?: string;
  side: string;
}

interface ShipsPast extends Identity {
  inSight: boolean;
  /** For a ship that is out of sight, if the other sides ever saw her. */
  lastSeenAs?: Identity;
}

/** Most steps leave it the same object, so what is worked out from it lasts. */
export interface Past {
  /** Those that have been removed too. */
  ships: ReadonlyMap<string, ShipsPast>;
  concealments: readonly Concealment[];
  /** The events that became secrets after they were told. */
  marked: ReadonlyMap<BattleEvent, MarkedEvent>;
  /** The GM's modifiers that were not added in the open. */
  modifiers: readonly EventOf<"effectAdded">[];
}

const outsetOf = ({ ships }: Scenario): Past => ({
  ships: new Map(
    ships.map(({ id, name, side, hidden, arrives }) => [id, { name, side, inSight: !hidden && !arrives }]),
  ),
  concealments: [],
  marked: new Map(),
  modifiers: [],
});

function withShip(past: Past, id: string, changes: Partial<ShipsPast>): Past {
  const ship = { side: "", inSight: true, ...past.ships.get(id), ...changes };
  return { ...past, ships: new Map(past.ships).set(id, ship) };
}

const identityOf = (ship: ShipsPast | undefined): Identity | undefined =>
  ship?.inSight ? { name: ship.name, side: ship.side } : ship?.lastSeenAs;

function withNewShip(past: Past, { ship, hiddenBy }: EventOf<"joined">, step: Step): Past {
  const setup = step.command.type === "addShip" ? step.command.setup : undefined;
  const launcher = step.events.find((event) => event.type === "worked" && event.task === "launchBoat");
  const side = setup?.side ?? past.ships.get(launcher?.type === "worked" ? launcher.ship : "")?.side ?? "";
  return withShip(past, ship, { name: setup?.name, side, inSight: !hiddenBy, lastSeenAs: undefined });
}

function withConcealment(
  past: Past,
  { ship, hiddenBy: side = "" }: EventOf<"hiddenChanged">,
  story: Story,
): Past {
  const { steps } = story;
  const to = steps.length - 1;
  const from = concealedFrom(steps, to, ship, (other) => past.ships.get(other)?.side !== side);
  const concealment = { ship, side, from, to };
  const marked = new Map(past.marked);
  for (const step of steps.slice(Math.max(0, from), to)) {
    const sofar = step.events.map((event) => marked.get(event) ?? event);
    for (const [index, event] of withHerHidden(sofar, actorIn(step), concealment).entries())
      if (event !== sofar[index]) marked.set(step.events[index] as BattleEvent, event);
  }
  const before = from < 0 ? undefined : pastOf({ ...story, steps: steps.slice(0, from) });
  const hidden = withShip(past, ship, { inSight: false, lastSeenAs: identityOf(before?.ships.get(ship)) });
  return { ...hidden, marked, concealments: [...past.concealments, concealment] };
}

function afterEvent(past: Past, event: BattleEvent, step: Step, sofar: () => Story): Past {
  switch (event.type) {
    case "joined":
      return withNewShip(past, event, step);
    case "arrived":
      return withShip(past, event.ship, { inSight: !event.hiddenBy });
    case "removed":
      return withShip(past, event.ship, { name: event.name, side: event.side });
    case "edited": {
      const { name, side } = event.changes;
      return (name ?? side)
        ? withShip(past, event.ship, { ...(name && { name }), ...(side && { side }) })
        : past;
    }
    case "vanished":
      return withShip(past, event.ship, {
        inSight: false,
        lastSeenAs: identityOf(past.ships.get(event.ship)),
      });
    case "hiddenChanged":
      return event.hidden
        ? withConcealment(past, event, sofar())
        : withShip(past, event.ship, { inSight: true });
    case "effectAdded": {
      const isSecret =
        step.command.type === "addModifier" || (event.effect.source === "gm" && !!event.hiddenBy);
      return isSecret ? { ...past, modifiers: [...past.modifiers, event] } : past;
    }
    default:
      return past;
  }
}

const pasts = new WeakMap<Step, Past>();

export function pastOf(story: Story): Past {
  const { scenario, steps } = story;
  return fold(
    pasts,
    steps,
    () => outsetOf(scenario),
    (before, step, index) => {
      const sofar = () => ({ ...story, steps: steps.slice(0, index + 1) });
      return step.events.reduce((past, event) => afterEvent(past, event, step, sofar), before);
    },
  );
}
