// Undo and Redo. On the shared screen they go by the steps that the party saw, and leave the GM's secrets in place.
import { attempt, Refusal, refuse, type Command, type Reroll } from "../engine";
import type { Step } from "../formats";
import { atStep, play, type Game } from "./game/game";
import { actorIn } from "./view/concealment";
import type { Sight } from "./view/sight";
import { NOBODY } from "./game/session";
import { foreseenBy } from "./view/history";
import { gmsSeat } from "./view/seat";

/** The game after a command, if the rules allow it. Nobody is asked for anything. */
function played(game: Game, command: Command | Reroll): Game | undefined {
  const { record } = game;
  const seating = { ...record.seating, realDice: [] };
  const after = attempt(() => play({ ...game, session: NOBODY, record: { ...record, seating } }, command));
  if (after instanceof Refusal || after.record.unfinished) return undefined;
  return { ...game, record: { ...record, state: after.record.state, steps: after.record.steps } };
}

/** It may list the dice of a ship that is now gone. Each ship has her own stream, so the app's come again unlisted. */
function replayed(game: Game, { command }: Step): Game | undefined {
  const { rolls, typed = {}, ...unlisted } = command;
  return played(game, command) ?? (Object.keys(typed).length === 0 ? played(game, unlisted) : undefined);
}

/** As many of these steps as can be redone from here. Only one that nobody noticed may be left out. */
function redoable(from: Game, steps: Step[], sight: Sight): Step[] {
  let game = from;
  for (const step of steps) {
    const after = replayed(game, step);
    if (!after && sight.notices(step)) break;
    game = after ?? game;
  }
  return game.record.steps.slice(from.record.steps.length);
}

/** Moves these undone steps ahead of the rest, and plays them. One that can't come sooner stays where it was. */
function withPlayedFirst(back: Game, wanted: Step[], sight: Sight): Game {
  let [game, rest] = [back, back.undone];
  for (const step of wanted) {
    const after = replayed(game, step);
    if (after) [game, rest] = [after, rest.filter((other) => other !== step)];
  }
  return game === back ? back : { ...game, undone: redoable(game, rest, sight) };
}

/** A reroll goes with the step that it stands in for. */
function isGmsEdit(steps: Step[], index: number): boolean {
  const first = steps.slice(0, index + 1).findLast(({ command }) => command.type !== "reroll");
  return !!first && actorIn(first) === undefined;
}

export function undo(game: Game): Game {
  const { steps } = game.record;
  const { sight } = gmsSeat(game).reader;
  const last = steps.findLastIndex((step) => sight.notices(step));
  if (last < 0) refuse("There is nothing to undo.");
  const unseen = steps.slice(last + 1);
  const edits = unseen.filter((_, index) => isGmsEdit(unseen, index));
  return withPlayedFirst(atStep(game, last), edits, sight);
}

export function redo(game: Game): Game {
  const { undone, record } = game;
  const { sight } = foreseenBy(game, gmsSeat(game));
  const [next, following = undone.length] = undone.flatMap((step, index) =>
    sight.notices(step) ? index : [],
  );
  return next === undefined
    ? refuse("There is nothing to redo.")
    : atStep(game, record.steps.length + following);
}
