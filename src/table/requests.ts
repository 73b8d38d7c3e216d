import { suggestFor } from "../bots";
import {
  actingShip,
  isOrder,
  type Command,
  type Member,
  type Reroll,
  type RollAnswer,
  type Roller,
} from "../engine";
import { LENGTHS, type Control, type Seating } from "../formats";
import { automaticStep } from "./automatic";
import { atStep, play, sameRoller, turnKey, withTheRestRolled, type Game } from "./game";

export type Request =
  | { type: "command"; command: Command | Reroll }
  /** Answers to the question that the unfinished command is waiting on. */
  | { type: "answer"; answers: RollAnswer[] }
  /** These answers, and the app's dice for whatever else the same question asks. */
  | { type: "rollTheRest"; answers: RollAnswer[] }
  | { type: "choose"; option: string }
  | { type: "cancel" }
  | { type: "undo" }
  | { type: "redo" }
  /** The bot takes one station's action or, with none named, the rest of the turn. */
  | { type: "delegate"; member?: Member }
  /** Plays the next automatic step. The screen asks for each, so that play keeps pace with the animation. */
  | { type: "proceed" }
  | { type: "pause"; paused: boolean }
  | { type: "seat"; seating: Partial<Pick<Seating, "party" | "sharedScreen" | "playOn">> }
  | { type: "control"; ship: string; control: Control }
  | { type: "realDice"; roller: Roller; real: boolean }
  | { type: "describe"; name?: string; notes?: string };

const WAITING = "Answer or cancel the roll that is waiting first.";

/** The game after a request, or why it is refused. */
export function respond(game: Game, request: Request): Game | string {
  const { record } = game;
  const { unfinished, state, steps } = record;
  switch (request.type) {
    case "command": {
      const { command } = request;
      // Giving a ship an order takes the game up again; the GM's edits leave a pause as it is.
      const resumes = command.type === "startRound" || (command.type !== "reroll" && isOrder(command));
      return unfinished ? WAITING : play({ ...game, paused: game.paused && !resumes }, command);
    }
    case "answer":
    case "rollTheRest": {
      if (!unfinished) return "No roll is waiting.";
      const kept = unfinished.answers.filter(
        ({ key }) => !request.answers.some((answer) => answer.key === key),
      );
      const answers = [...kept, ...request.answers];
      return play(
        game,
        unfinished.command,
        request.type === "answer" ? answers : withTheRestRolled(record, answers),
      );
    }
    case "choose": {
      if (!unfinished) return "No choice is waiting.";
      const { command, answers } = unfinished;
      return play(game, { ...command, choices: [...(command.choices ?? []), request.option] }, answers);
    }
    case "cancel":
      return cancelled(game);
    case "undo":
      if (unfinished) return cancelled(game);
      return steps.length > 0 ? atStep(game, steps.length - 1) : "There is nothing to undo.";
    case "redo":
      return game.undone.length > 0 ? atStep(game, steps.length + 1) : "There is nothing to redo.";
    case "delegate": {
      const ship = actingShip(state);
      if (unfinished || !ship) return unfinished ? WAITING : "It is nobody's turn.";
      if (!request.member) return { ...game, paused: false, delegated: turnKey(state) };
      const suggestion = suggestFor(state, ship.id, request.member);
      return suggestion ? play(game, suggestion.command) : "There is nothing worth doing at that station.";
    }
    case "proceed": {
      const step = automaticStep(game);
      if (!step) return game;
      const command = step();
      return command ? play(game, command) : "The bot has no move to make.";
    }
    case "pause":
      return { ...game, paused: request.paused, delegated: null };
    case "seat": {
      const after = reseated(game, request.seating);
      // Sharing the screen can take the waiting roll out of the GM's hands.
      return unfinished ? play(after, unfinished.command, unfinished.answers) : after;
    }
    case "control": {
      const { ship, control } = request;
      const others = record.seating.controls.filter((entry) => entry.ship !== ship);
      // A waiting command was asked of the old seating, which can't change under it.
      return unfinished ? WAITING : reseated(game, { controls: [...others, { ship, control }] });
    }
    case "realDice": {
      const others = record.seating.realDice.filter((roller) => !sameRoller(roller, request.roller));
      return unfinished
        ? WAITING
        : reseated(game, { realDice: request.real ? [...others, request.roller] : others });
    }
    case "describe": {
      const { name = record.name, notes = record.notes } = request;
      if (name.trim() === "" || name.length > LENGTHS.name)
        return `A battle's name has 1 to ${LENGTHS.name} characters.`;
      if (notes.length > LENGTHS.prose) return "Those notes are too long to keep.";
      return { ...game, record: { ...record, name: name.trim(), notes } };
    }
  }
}

/** Pausing stops a bot from asking the same thing again at once. */
const cancelled = (game: Game): Game => ({
  ...game,
  paused: true,
  delegated: null,
  record: { ...game.record, unfinished: null },
});

const reseated = (game: Game, changes: Partial<Seating>): Game => ({
  ...game,
  record: { ...game.record, seating: { ...game.record.seating, ...changes } },
});
