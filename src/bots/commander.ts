import {
  handOf,
  hasAction,
  isActive,
  LIMITS,
  type Battle,
  type Character,
  type Command,
  type Ship,
  type Turn,
} from "../engine";
import { nextOwnOrder, type IsHeld } from "./actions/characters";
import { advisersIn, type Adviser } from "./advisers";
import type { Doctrine } from "./doctrine";
import { doctrineOf, type BotFor } from "./levels";
import { isRattled } from "./officers/harassment";
import { situationOf, type Situation } from "./situation";
import type { Advice } from "./suggestion";

/** The next command of the ship whose turn it is. */
export type Commander = (battle: Battle, ship: Ship) => Command;

const hasCharacters = ({ characters }: Ship) => characters.length > 0;

/** Changes when a ship leaves the fight, is found, or is grappled or cut free, and when a taunt is spent. */
function footingOf({ ships }: Battle, ship: Ship): number {
  let inSight = 0;
  for (const other of ships) inSight += Number(isActive(other) && !other.hidden);
  return (inSight * LIMITS.ships + ship.grapples.length) * 2 + Number(isRattled(ship));
}

/** What is known of one turn. Only an action turn is remembered from one command to the next. */
class Council {
  /** None until it has been sized up, and again after whatever upsets it. */
  private situation: Situation | undefined;
  private advisers: Adviser[] | undefined;
  private heard = 0;
  /** The characters who have had nothing to do for themselves. */
  private readonly idle = new Set<Character>();
  /** An order has been given since, so one who waited for a duty may now be free. */
  private mayBeFreed = false;

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly doctrine: Doctrine,
    private readonly isHeld: IsHeld | undefined,
  ) {}

  nextCommand(): Command {
    this.situation?.forNow.forget();
    const isAfresh = !this.situation;
    const first = isAfresh ? this.deed() : undefined;
    // One who has been heard may since have been given another action.
    if (isAfresh && this.ship.motivated.length > 0) this.heard = 0;
    return first ?? this.order() ?? this.lastDeed() ?? { type: "endTurn", ship: this.ship.id };
  }

  private readonly sizeUp = () => (this.situation ??= situationOf(this.battle, this.ship, this.doctrine));

  private obey({ command, upsets, leaves }: Advice): Command {
    if (upsets) this.situation = undefined;
    else if (leaves && this.situation) Object.assign(this.situation.notes, leaves);
    return command;
  }

  private deed(): Command | undefined {
    const { battle, ship } = this;
    if (!battle.ships.some(hasCharacters)) return undefined;
    const deed = nextOwnOrder(battle, ship, this.sizeUp, this.isHeld, this.idle);
    if (!deed) return undefined;
    // A spell may change anything that has been sized up.
    [this.situation, this.advisers, this.heard] = [undefined, undefined, 0];
    return deed.command;
  }

  private order(): Command | undefined {
    this.advisers ??= advisersIn(this.sizeUp());
    for (; this.heard < this.advisers.length; this.heard++) {
      const advice = this.advisers[this.heard]?.(this.sizeUp());
      if (!advice) continue;
      this.mayBeFreed = true;
      return this.obey(advice);
    }
    return undefined;
  }

  private lastDeed(): Command | undefined {
    if (!this.mayBeFreed) return undefined;
    this.mayBeFreed = false;
    for (const ship of this.battle.ships)
      for (const character of ship.characters)
        if (hasAction(ship, handOf(ship, character))) this.idle.delete(character);
    this.situation = undefined;
    return this.deed();
  }
}

/**
 * Takes her characters' own actions, and then asks the same advisers as `suggest`, for a battle that is played in place and by it alone.
 * It sizes up an action turn once, and doesn't go back to an adviser who had nothing to say.
 */
export function commanderFor(botFor: BotFor, isHeld?: IsHeld): Commander {
  let known: { turn: Turn | undefined; footing: number; council: Council } | undefined;
  return (battle, ship) => {
    const turn = battle.turns[0];
    const footing = footingOf(battle, ship);
    if (battle.phase !== "action" || !known || known.turn !== turn || known.footing !== footing)
      known = { turn, footing, council: new Council(battle, ship, doctrineOf(botFor(ship)), isHeld) };
    return known.council.nextCommand();
  };
}
