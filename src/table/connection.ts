import {
  actingShip,
  attempt,
  findShip,
  Refusal,
  type Command,
  type RollAnswer,
  type RollRequest,
  type Task,
} from "../engine";
import type { BattleRecord } from "../formats";
import { atStep, tryCommand, type Game } from "./game";
import { narrate, type LogEntry } from "./log";
import type { Envelope, Reply, Table } from "./table";
import { companyOf, type CompanyOffers } from "./view/company";
import { tasksFor } from "./view/crew";
import { cuesOf, type Cue } from "./view/cues";
import { draftOf, type Draft } from "./view/draft";
import { gunsOf, type GunsView } from "./view/guns";
import { momentsOf, type Moment } from "./view/history";
import type { Offer } from "./view/offers";
import { seatAt } from "./view/seat";
import { viewOf, type View } from "./view/view";

/** A view, and what to animate on the way to it. */
export interface Update {
  view: View;
  cues: Cue[];
}

/** All that a screen knows of a table. Everything is asynchronous, so that the table can be anywhere. */
export interface Connection {
  /** Calls back at once, and after every change. */
  watch: (listener: (update: Update) => void) => () => void;
  send: (envelope: Envelope) => Promise<Reply>;
  preview: (command: Command) => Promise<Draft>;
  /** The rolls that the waiting command would ask for, given these answers. */
  foresee: (answers: RollAnswer[]) => Promise<RollRequest[]>;
  company: (ship: string) => Promise<CompanyOffers>;
  /** What the acting ship's guns could do after these tasks, or `null` if the tasks can't be done. */
  guns: (tasks: Task[]) => Promise<GunsView | null>;
  /** The crew tasks that these characters could do themselves. */
  chores: (ship: string, by: string[]) => Promise<Offer[]>;
  log: () => Promise<LogEntry[]>;
  timeline: () => Promise<Moment[]>;
  /** The battle after this many steps, with the cues of the last of them. */
  lookBack: (steps: number) => Promise<Update>;
  /** For an export, or for a copy that resumes after this many steps. */
  record: (steps?: number) => Promise<BattleRecord>;
}

/** A table in the same page. The one screen is the GM's or the party's, as the Shared screen switch says. */
export function connectTo(table: Table): Connection {
  const update = (game: Game, animated: boolean): Update => {
    const seat = seatAt(game);
    return { view: viewOf(game, seat, table.epoch), cues: animated ? cuesOf(game.record, seat) : [] };
  };
  const ask =
    <Args extends unknown[], Answer>(query: (game: Game, ...args: Args) => Answer) =>
    (...args: Args) =>
      Promise.resolve().then(() => query(table.game, ...args));

  return {
    watch(listener) {
      listener(update(table.game, false));
      return table.watch((before) =>
        listener(update(table.game, table.game.record.steps.length > before.record.steps.length)),
      );
    },
    send: (envelope) => table.receive(envelope),
    preview: ask((game, command: Command) => draftOf(seatAt(game), command)),
    foresee: ask(({ record }, answers: RollAnswer[]) => {
      const result =
        record.unfinished &&
        tryCommand(record, record.unfinished.command, [...answers, ...record.unfinished.answers]);
      return result && result.status !== "refused" ? result.asked : [];
    }),
    company: ask((game, ship: string) => companyOf(seatAt(game), ship)),
    guns: ask((game, tasks: Task[]) => {
      const { battle } = seatAt(game);
      const ship = actingShip(battle);
      const guns = ship && attempt(() => gunsOf(battle, ship, tasks));
      return guns && !(guns instanceof Refusal) ? guns : null;
    }),
    chores: ask((game, id: string, by: string[]) => {
      const { battle, knows } = seatAt(game);
      const ship = findShip(battle, id);
      return ship && knows(ship) ? tasksFor(battle, ship, { by }) : [];
    }),
    log: ask((game) => narrate(game.record, seatAt(game).reader)),
    timeline: ask((game) => momentsOf(game, seatAt(game))),
    lookBack: ask((game, steps: number) => update(atStep(game, steps), true)),
    record: ask((game, steps?: number) => (steps === undefined ? game : atStep(game, steps)).record),
  };
}
