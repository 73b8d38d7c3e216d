import { suggest, type Suggestion } from "../../bots";
import {
  actingShip,
  isCreature,
  type Battle,
  type Phase,
  type Placing,
  type Question,
  type Ship,
} from "../../engine";
import type { BattleRecord, Seating } from "../../formats";
import { automaticStep, salvageWork, type Salvage } from "../automatic";
import { turnKey, waitingOn, type Game } from "../game";
import { narrate, type LogEntry } from "../log";
import { entriesOf } from "../log/narrate";
import { crewOf, type CrewView } from "./crew";
import { gunsOf, type GunsView } from "./guns";
import { helmOf, type HelmView } from "./helm";
import { stepName } from "./history";
import { offer, type Offer } from "./offers";
import { reportOf, type Report } from "./report";
import type { Seat } from "./seat";
import { shipView, type ShipView } from "./ships";
import { stationsOf, type StationView } from "./stations";
import { tidingsOf } from "./tidings";

export interface TurnView {
  ship: string;
  /** What the bot would do next. Never shown to the other side. */
  suggestion: Suggestion | null;
  helm: HelmView | null;
  action: { stations: StationView[]; crew: CrewView | null; guns: GunsView } | null;
  /** Striking and fleeing. */
  endings: Offer[];
}

export interface QuestionView {
  question: Question;
  /** What has happened so far in the command that is waiting. */
  sofar: LogEntry[];
}

/** What one seat is shown. It is built field by field, so whatever is not named here stays at the table. */
export interface View extends Pick<Battle, "rules" | "wind" | "weather" | "terrain" | "round"> {
  name: string;
  briefing: string;
  /** `null` on the shared screen. */
  notes: string | null;
  seating: Pick<Seating, "party" | "sharedScreen" | "playOn">;
  /** In the order of their flags, the party's first. */
  sides: string[];
  epoch: number;
  turnKey: string;
  phase: Phase;
  order: (Placing & { done: boolean })[];
  ships: ShipView[];
  /** `null` between rounds, and while a ship acts that this seat can't see. */
  acting: string | null;
  /** `null` too while there is nothing to decide. */
  turn: TurnView | null;
  question: QuestionView | null;
  salvage: Salvage | null;
  tidings: LogEntry[];
  /** The next step will play itself. */
  automatic: boolean;
  paused: boolean;
  history: { steps: number; undo: string | null; redo: string | null; canReroll: boolean };
  /** The most recent entries. */
  log: LogEntry[];
  report: Report | null;
}

const RECENT_STEPS = 30;

export function viewOf(game: Game, seat: Seat, epoch: number): View {
  const { record, undone } = game;
  const { name, briefing, notes, steps, seating } = record;
  const { rules, wind, weather, terrain, round, phase, ships, order, turns } = seat.battle;
  const acting = actingShip(seat.battle);
  const automatic = automaticStep(game) !== undefined;
  const [last, next] = [steps.at(-1), undone[0]];
  return {
    ...{ name, briefing, rules, wind, weather, terrain, round, phase, epoch, automatic },
    notes: seat.side === null ? notes : null,
    seating: { party: seating.party, sharedScreen: seating.sharedScreen, playOn: seating.playOn },
    sides: [
      ...new Set([
        seating.party,
        ...ships.filter(({ hidden }) => !hidden).map(({ side }) => side),
        ...ships.map(({ side }) => side),
      ]),
    ],
    turnKey: turnKey(record.state),
    order: order.map((placing) => ({
      ...placing,
      done: !turns.some((turn) => turn.ship === placing.ship && turn.phase === phase),
    })),
    ships: ships.map((ship) => shipView(seat, ship)),
    acting: acting?.id ?? null,
    turn: acting && !automatic ? turnOf(seat, acting) : null,
    question: questionOf(record, seat),
    salvage: salvageWork(seat.battle, seating, seat.knows) ?? null,
    tidings: tidingsOf(record, seat),
    paused: game.paused && automaticStep({ ...game, paused: false }) !== undefined,
    history: {
      steps: steps.length,
      undo: last ? stepName(last, seat) : null,
      redo: next ? stepName(next, seat) : null,
      canReroll: last?.command.rolls !== undefined,
    },
    log: narrate(record, seat.reader, Math.max(0, steps.length - RECENT_STEPS)),
    report: reportOf(record, seat),
  };
}

function actionOf(battle: Battle, ship: Ship, advised: boolean): TurnView["action"] {
  const crew = crewOf(battle, ship);
  return { stations: stationsOf(battle, ship, advised), crew, guns: gunsOf(battle, ship, crew?.plan ?? []) };
}

function turnOf({ battle, knows }: Seat, ship: Ship): TurnView {
  const ending = (type: "strike" | "flee", name: string, effect: string) =>
    offer(battle, { name, effect, topic: type }, [[name, { type, ship: ship.id }]]);
  return {
    ship: ship.id,
    suggestion: knows(ship) ? suggest(battle, ship.id) : null,
    helm: battle.phase === "helm" ? helmOf(battle, ship) : null,
    action: battle.phase === "action" ? actionOf(battle, ship, knows(ship)) : null,
    endings: [
      ...(isCreature(ship) ? [] : [ending("strike", "Strike her colours", "She surrenders")]),
      ending("flee", "Flee", "She leaves the battle"),
    ],
  };
}

function questionOf(record: BattleRecord, { reader }: Seat): QuestionView | null {
  const waiting = waitingOn(record);
  return waiting ? { question: waiting.question, sofar: entriesOf(waiting.events, reader) } : null;
}
