import { settleSpells } from "./actions/concentration";
import { withShips, type Battle } from "./battle";
import type { Command, Reroll } from "./commands";
import { copy } from "./copy";
import { recallStranded, takePrizes } from "./crew/boarding";
import { partLines } from "./crew/lines";
import { Cup } from "./dice/cup";
import { SCRIPT_FIELDS, type Players, type Question, type RollRequest, type Script } from "./dice/rolls";
import { attainObjective, outcomeOf } from "./encounter/objectives";
import type { BattleEvent } from "./events";
import { bringDown } from "./hazards/buoyancy";
import { announce, type Forecast, type Play } from "./play";
import { orRefused, refuse, type Refused } from "./refusal";
import { closeOpenings } from "./rounds/openings";
import { passOverInactive } from "./rounds/turns";
import { isOrder, prepare } from "./rulebook";
import type { Ship } from "./ships/ship";
import { twinOf } from "./ships/twin";
import { settleSight } from "./sight/unseen";

/** What comes of a command that is not refused. */
export type Applied<C = Command> =
  /** `command` lists every roll and choice. `asked` holds the rolls that were for people to make. */
  | { status: "played"; battle: Battle; events: BattleEvent[]; command: C; asked: RollRequest[] }
  /** Apply the command again, with `choices` and the answer, from the same battle. */
  | { status: "asking"; question: Question; events: BattleEvent[]; choices: string[]; asked: RollRequest[] };

export type Result<C = Command> = Applied<C> | Refused;

/** What follows from any command. A turn that is passed over begins another, which may have consequences too. */
function settle(play: Play): void {
  bringDown(play);
  partLines(play);
  recallStranded(play);
  settleSpells(play);
  takePrizes(play);
  settleSight(play);
  closeOpenings(play.battle);
  if (passOverInactive(play)) settle(play);
}

/** The moment for a legendary action passes with the next order. */
const endsOpenings = (command: Command) =>
  command.type === "startRound" || (isOrder(command) && command.type !== "legendary");

/** Checks everything, and then plays the command in place. */
export function execute(play: Play, command: Command): void {
  const undecided = outcomeOf(play.battle) === null;
  const action = prepare(play.battle, command);
  if (play.battle.openings.length > 0 && endsOpenings(command)) play.battle.openings = [];
  action.perform(play);
  settle(play);
  if (!undecided) return;
  attainObjective(play.battle);
  const outcome = outcomeOf(play.battle);
  if (outcome) announce(play, { type: "decided", ...outcome });
}

/** One that can be played in place. */
export function copyOfBattle(before: Battle): Battle {
  const battle = withShips(before, before.ships.map(twinOf));
  battle.order = before.order.slice();
  battle.turns = before.turns.slice();
  battle.openings = before.openings.slice();
  battle.reinforcements = copy(before.reinforcements);
  return battle;
}

/** The rules blank these, as deleting a field slows down all that reads her, but JSON has no `undefined`. */
function dropBlanks(ship: Ship): void {
  if (!ship.unseen) delete ship.unseen;
  if (!ship.lastSeen) delete ship.lastSeen;
}

function applied(before: Battle, command: Command, players?: Players): Applied {
  const battle = copyOfBattle(before);
  const cup = new Cup(command, players);
  const events: BattleEvent[] = [];
  const sink = (event: BattleEvent) => {
    if (!cup.stalled) events.push(event);
  };
  execute({ battle, cup, sink }, command);
  battle.ships.forEach(dropBlanks);
  const { asked, choices } = cup;
  const question = cup.question();
  if (question) return { status: "asking", question, events, choices, asked };
  return {
    status: "played",
    battle,
    events,
    asked,
    command: Object.assign({}, withoutScript(command), cup.finish()),
  };
}

/** The next state of the battle. The one given is left as it was. */
export const apply = (before: Battle, command: Command, players?: Players): Result =>
  orRefused(() => applied(before, command, players));

/** The latest command that wasn't a reroll, and the battle before it. */
export interface LastCommand {
  before: Battle;
  command: Command;
}

/** Throws a `Refusal`. It also takes a reroll: the last command again, from dice streams that have since moved on. */
export function applyNext(
  battle: Battle,
  last: LastCommand | null,
  command: Command | Reroll,
  players?: Players,
): Applied<Command | Reroll> {
  if (command.type !== "reroll") return applied(battle, command, players);
  if (!last?.command.rolls) refuse("The last command rolled no dice.");
  const movedOn = (ship: Ship): Ship => ({
    ...ship,
    dice: battle.ships.find(({ id }) => id === ship.id)?.dice ?? ship.dice,
  });
  const ships = last.before.ships.map(movedOn);
  const reinforcements = last.before.reinforcements.map((due) => ({ ...due, ship: movedOn(due.ship) }));
  const result = applied(
    { ...last.before, ships, reinforcements },
    { ...withoutScript(last.command), ...scriptOf(command) },
    players,
  );
  if (result.status !== "played") return result;
  return {
    ...result,
    command: { type: "reroll", ...scriptOf(result.command) },
    events: [{ type: "rerolled" }, ...result.events],
  };
}

const fieldsOf = (command: Script, inScript: boolean): object =>
  Object.fromEntries(
    Object.entries(command).filter(([field]) => SCRIPT_FIELDS.some((known) => known === field) === inScript),
  );

const scriptOf = (command: Script): Script => fieldsOf(command, true);

const withoutScript = (command: Command) =>
  SCRIPT_FIELDS.some((field) => field in command) ? (fieldsOf(command, false) as Command) : command;

export type Preview = ({ status: "possible" } & Forecast) | Refused;

/** Whether a command could be played now and at what odds, by the same code that would play it. */
export const preview = (battle: Battle, command: Command): Preview =>
  orRefused(() => ({ status: "possible", ...forecastOf(battle, command) }));

/** The same, but it throws a `Refusal`. */
export const forecastOf = (battle: Battle, command: Command): Forecast =>
  prepare(battle, command).forecast?.() ?? {};
