// A battle's history as the GM's screen walks it. On the shared screen, a step that the party didn't see is no stop.
import type { BattleEvent } from "../../engine";
import { stepBetween, type BattleRecord, type Step } from "../../formats";
import { atStep, type Game } from "../game/game";
import type { Concealment } from "../view/concealment";
import type { Reader } from "../view/entry";
import { entriesOf } from "../words/log/narrate";
import { pastOf } from "../view/past";
import { foreseenBy, stepName } from "../view/history";
import type { Seat } from "../view/seat";

/** A point on the timeline: the battle after one more step. */
export interface Moment {
  round: number;
  text: string;
}

/** A step that the seat knows of, with those after it that it doesn't. */
interface Stop {
  steps: [Step, ...Step[]];
  /** How many steps come before it. */
  start: number;
  reader: Reader;
}

function stopsOf(game: Game, seat: Seat): Stop[] {
  const { steps } = game.record;
  const later = foreseenBy(game, seat);
  const stops: Stop[] = [];
  for (const [start, step] of [...steps, ...game.undone].entries()) {
    const reader = start < steps.length ? seat.reader : later;
    if (reader.sight.notices(step)) stops.push({ steps: [step], start, reader });
    else stops.at(-1)?.steps.push(step);
  }
  return stops;
}

export function momentsOf(game: Game, seat: Seat): Moment[] {
  let round = 0;
  const moments = stopsOf(game, seat).map(({ steps, reader }) => {
    round = steps[0].events.find((event) => event.type === "roundStarted")?.round ?? round;
    const entries = steps.flatMap(({ events }) => entriesOf(events, reader));
    const texts = entries.filter(({ kind }) => kind !== "round").map(({ text }) => text);
    return { round, text: texts.join(". ") || stepName(steps[0], { ...seat, reader }) };
  });
  return [{ round: 0, text: "Before the battle" }, ...moments];
}

/** As if the GM had hidden her sooner. It is built by hand, since looking back runs no rule. */
function withHidden(record: BattleRecord, { ship, side }: Concealment): BattleRecord {
  const ships = record.state.ships.map((each) => (each.id === ship ? { ...each, hidden: true } : each));
  const state = { ...record.state, ships };
  const event: BattleEvent = { type: "hiddenChanged", hidden: true, ship, hiddenBy: side };
  const step = stepBetween(record.state, state, { type: "setHidden", ship, hidden: true }, [event]);
  return { ...record, state, steps: [...record.steps, step] };
}

/** The game at a moment of the seat's timeline, and the steps that led there from the moment before. */
export function atMoment(now: Game, seat: Seat, moment: number): { game: Game; latest: Step[] } {
  const stops = stopsOf(now, seat);
  const all = [...now.record.steps, ...now.undone];
  const count = stops[moment]?.start ?? all.length;
  const game = atStep(now, count);
  const latest = stops[Math.min(moment, stops.length) - 1]?.steps ?? [];
  if (seat.side === null) return { game, latest };
  const { concealments } = pastOf(
    count > now.record.steps.length ? { ...now.record, steps: all } : now.record,
  );
  const record = concealments
    .filter(({ side, from, to }) => side !== seat.side && from < count && count <= to)
    .reduce(withHidden, game.record);
  return { game: { ...game, record, undone: [] }, latest };
}
