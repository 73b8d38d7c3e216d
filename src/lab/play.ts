import { choose, suggest, suggestLegendary, type Captaincy, type Commander } from "../bots";
import {
  actingShip,
  Cup,
  execute,
  isActive,
  outcomeOf,
  type Battle,
  type BattleEvent,
  type Command,
  type Players,
} from "../engine";
import { LAB_LIMITS } from "./matchup";

/** Far more than a ship has people to give in one round. */
const MOST_COMMANDS = 500;

/** For what a ship does out of her turn. Without it every bot is the usual one. */
type BotFor = (ship: string) => Captaincy | undefined;

export interface Watcher {
  event: (event: BattleEvent) => void;
  /** After each command, with the cup that holds its rolls and choices. */
  played?: (command: Command, cup: Cup) => void;
}

export function nextCommand(battle: Battle, commander: Commander, botFor?: BotFor): Command {
  for (const id of battle.openings) {
    const legendary = suggestLegendary(battle, id, botFor?.(id));
    if (legendary) return legendary.command;
  }
  const acting = actingShip(battle);
  if (!acting) return { type: "startRound" };
  for (const ship of battle.ships) {
    // The people of a ship that is out of the fight have no turn to do their work in.
    const salvage = isActive(ship) ? null : suggest(battle, ship.id, botFor?.(ship.id));
    if (salvage) return salvage.command;
  }
  return commander(battle, acting);
}

/** A battle that is played in place, until it is decided or has reached the cap. */
export class Playout {
  private readonly players: Players;
  private readonly lastRound: number;
  private commands = 0;

  constructor(
    readonly battle: Battle,
    private readonly commander: Commander,
    private readonly watcher: Watcher,
    private readonly botFor?: BotFor,
  ) {
    this.players = { rollsRealDice: () => false, answers: [], choose: (choice) => choose(battle, choice) };
    this.lastRound = battle.round + LAB_LIMITS.rounds;
  }

  get isOver(): boolean {
    const { battle } = this;
    return outcomeOf(battle) !== null || (battle.phase === "between" && battle.round >= this.lastRound);
  }

  decide(): Command {
    return nextCommand(this.battle, this.commander, this.botFor);
  }

  /** Gives whether the same turn goes on. */
  carryOut(command: Command): boolean {
    const { battle, watcher } = this;
    const turn = battle.turns[0];
    this.commands = turn ? this.commands + 1 : 0;
    if (this.commands > MOST_COMMANDS * battle.ships.length)
      throw new Error(`Round ${battle.round} never ends.`);
    const cup = new Cup(command, this.players);
    execute({ battle, cup, sink: watcher.event }, command);
    watcher.played?.(command, cup);
    return battle.turns[0] === turn && turn !== undefined && !this.isOver;
  }
}

/**
 * Plays battles abreast, turn by turn. They share nothing, and each ends as it would alone. It is quicker
 * than one after another, because the same rules run many times over while the processor has them at hand.
 */
export function playAbreast(playouts: readonly Playout[]): void {
  for (let left = playouts.filter(goesOn); left.length > 0; left = left.filter(goesOn))
    for (let inTurn = left; inTurn.length > 0;)
      inTurn = inTurn
        .map((playout) => ({ playout, command: playout.decide() }))
        .filter(({ playout, command }) => playout.carryOut(command))
        .map(({ playout }) => playout);
}

const goesOn = ({ isOver }: Playout) => !isOver;

export const playOut = (...battle: ConstructorParameters<typeof Playout>): void =>
  playAbreast([new Playout(...battle)]);
