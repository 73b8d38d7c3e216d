import {
  actingShip,
  applyNext,
  findShip,
  LIMITS,
  type Battle,
  type Command,
  type LastCommand,
  type Players,
  type Reroll,
  type Result,
  type RollAnswer,
  type Roller,
  type Ship,
} from "../engine";
import { choose } from "../bots";
import {
  advance,
  commandProblem,
  rewind,
  stepBetween,
  type BattleRecord,
  type Control,
  type Seating,
  type Step,
} from "../formats";

/** All that a table keeps. Never changed in place, so that nothing is shown before it is saved. */
export interface Game {
  record: BattleRecord;
  /** Steps that were undone, the next to redo first. */
  undone: Step[];
  /** Automatic play waits, as it does after an undo. */
  paused: boolean;
  /** The turn that the GM has handed to the bot. */
  delegated: string | null;
}

export const gameOf = (record: BattleRecord): Game => ({
  record,
  undone: [],
  paused: false,
  delegated: null,
});

/** Every seat is told this, so it names no ship. */
export const turnKey = (battle: Battle): string =>
  `${battle.round}/${battle.phase}/${battle.order.findIndex(({ ship }) => ship === actingShip(battle)?.id)}`;

/** On a shared screen, stopping to ask anything of a hidden ship would give her away. */
export const isSecret = (seating: Seating, ship: Ship | undefined): boolean =>
  seating.sharedScreen && !!ship?.hidden && ship.side !== seating.party;

export const controlOf = ({ controls }: Seating, ship: string): Control =>
  controls.find((entry) => entry.ship === ship)?.control ?? "manual";

export const sameRoller = (a: Roller, b: Roller): boolean => a.ship === b.ship && a.character === b.character;

/** Real dice for a ship are real dice for everyone aboard. */
function playersAt({ seating, state }: BattleRecord, answers: readonly RollAnswer[]): Players {
  return {
    answers,
    rollsRealDice: (roller) =>
      !isSecret(seating, findShip(state, roller.ship)) &&
      seating.realDice.some((real) => sameRoller(real, roller) || sameRoller(real, { ship: roller.ship })),
    choose: (choice) => (controlOf(seating, choice.ship) === "manual" ? undefined : choose(state, choice)),
  };
}

function lastCommand({ state, steps }: BattleRecord): LastCommand | null {
  const index = steps.findLastIndex(({ command }) => command.type !== "reroll");
  const command = steps[index]?.command;
  return command && command.type !== "reroll" ? { before: rewind(state, steps.slice(index)), command } : null;
}

export function tryCommand(
  record: BattleRecord,
  command: Command | Reroll,
  answers: readonly RollAnswer[],
): Result<Command | Reroll> {
  return applyNext(
    record.state,
    command.type === "reroll" ? lastCommand(record) : null,
    command,
    playersAt(record, answers),
  );
}

/** What the unfinished command is waiting on, given these answers. */
export function waitingOn(record: BattleRecord, answers = record.unfinished?.answers ?? []) {
  const result = record.unfinished && tryCommand(record, record.unfinished.command, answers);
  return result?.status === "asking" ? result : undefined;
}

/** Leaves the rest of the waiting series to the seed, the damage of any hits that it then makes too. */
export function withTheRestRolled(record: BattleRecord, given: RollAnswer[]): RollAnswer[] {
  const rollsAsked = (answers?: RollAnswer[]) => {
    const question = waitingOn(record, answers)?.question;
    return question?.type === "rolls" ? question.rolls : [];
  };
  const series = rollsAsked()[0]?.series;
  const answers = [...given];
  for (;;) {
    const open = rollsAsked(answers).filter(
      (roll) => roll.series === series && !answers.some(({ key }) => key === roll.key),
    );
    if (open.length === 0) return answers;
    answers.push(...open.map(({ key }) => ({ key, values: null })));
  }
}

/** A boat begins under whoever commands her ship. */
function withBoats(seating: Seating, { ships }: Battle): Seating {
  const launched = ships.flatMap(({ id, boatOf }) =>
    boatOf === null || seating.controls.some(({ ship }) => ship === id)
      ? []
      : [{ ship: id, control: controlOf(seating, boatOf) }],
  );
  return launched.length > 0 ? { ...seating, controls: [...seating.controls, ...launched] } : seating;
}

/** The game after a command, which may be left waiting for an answer; or why it can't be played. */
export function play(game: Game, command: Command | Reroll, answers: RollAnswer[] = []): Game | string {
  const { record } = game;
  if (record.steps.length >= LIMITS.commands) {
    return `This battle has reached the limit of ${LIMITS.commands.toLocaleString("en-US")} commands.`;
  }
  const problem = commandProblem(command);
  if (problem) return problem;
  const result = tryCommand(record, command, answers);
  if (result.status === "refused") return result.reason;
  if (result.status === "asking") {
    return {
      ...game,
      record: { ...record, unfinished: { command: { ...command, choices: result.choices }, answers } },
    };
  }
  const step = stepBetween(record.state, result.battle, result.command, result.events);
  const steps = [...record.steps, step];
  const delegated = game.delegated === turnKey(result.battle) ? game.delegated : null;
  return {
    ...game,
    delegated,
    undone: [],
    record: {
      ...record,
      state: result.battle,
      steps,
      seating: withBoats(record.seating, result.battle),
      unfinished: null,
    },
  };
}

/** Moves through the history to where this many steps stand, running no rule. */
export function atStep(game: Game, count: number): Game {
  const { record } = game;
  const all = [...record.steps, ...game.undone];
  const now = record.steps.length;
  const state =
    count < now ? rewind(record.state, all.slice(count, now)) : advance(record.state, all.slice(now, count));
  return {
    record: { ...record, state, steps: all.slice(0, count), unfinished: null },
    undone: all.slice(count),
    paused: true,
    delegated: null,
  };
}
