import { bestBy } from "../../common/lists";
import { isHiding, type ActiveModifier, type Reach, type Ship } from "../../engine";
import { supposing, type Situation } from "../situation";
import { SINGLED_OUT } from "../squadron";
import { isFleeing } from "../stance";
import { priorityOf, threatOf } from "../strength";
import { worthOf } from "../suggestion";
import type { MoveEnd } from "./moveEnd";
import { Contact } from "./contacts";
import { foresightIn, nextExchange } from "./foresight";
import { prospectsOf, type Prospects } from "./prospects";

/** What it is worth to end a move in one place. */
export interface MoveWorth {
  moveEnd: MoveEnd;
  level: number;
  worth: number;
  /** The damage that she can expect there. */
  taken: number;
  /** The enemy that she would fire on, if any is worth naming. */
  mark: Contact | undefined;
}

/** A shot that is worth this share of the stakes is given as the reason for a move. */
const WORTH_NAMING = 0.1;
/** How many of the best moves are followed into the next round, by a bot that looks so far. */
const FOLLOWED = 24;
/** One side's guns fire at one ship, so a second target adds only a choice. */
const SECOND_TARGET = 0.2;
/** The least that damage to any enemy counts for, beside the same to the best target. */
const LEAST_PRIORITY = 0.6;
/** A ship that runs fires what bears, but won't turn far for it. */
const PARTING_SHOT = 0.25;

/** The share of the usual fire that a hidden ship expects, since none comes until she shows herself. */
const UNSEEN = 0.25;

interface RankedContact {
  contact: Contact;
  priority: number;
}

/** Weighs the move ends open to one ship, at one level. */
export class Appraiser {
  protected readonly targets: RankedContact[];
  private readonly prospects: Prospects;
  private readonly zeal: number;
  private readonly foresight: number;

  /** `bonus` is what her level is worth, wherever she ends. */
  constructor(
    protected readonly situation: Situation,
    private readonly bonus = 0,
  ) {
    const { battle, enemies, quarry } = situation;
    const contacts = enemies.map((enemy) => new Contact(situation, enemy));
    const priorityIn = (enemy: Ship) =>
      priorityOf(battle, enemy, threatOf(situation, enemy)) * (enemy === quarry ? SINGLED_OUT : 1);
    const top = enemies.reduce((most, enemy) => Math.max(most, priorityIn(enemy)), 0);
    this.targets = contacts.map((contact) => ({
      contact,
      priority: Math.max(LEAST_PRIORITY, priorityIn(contact.enemy) / top),
    }));
    this.prospects = prospectsOf(situation, contacts);
    this.zeal = isFleeing(situation) ? PARTING_SHOT : 1;
    this.foresight = foresightIn(situation);
  }

  /** With next round's exchange, if her doctrine looks so far. */
  appraise(moveEnd: MoveEnd): MoveWorth {
    const { situation, targets } = this;
    const { ship, stakes } = situation;
    let mark: Contact | undefined;
    let most = WORTH_NAMING * Math.min(stakes, ship.hull);
    let taken = 0;
    for (const { contact, priority } of targets) {
      const exchange = contact.exchangeFrom(moveEnd.q, moveEnd.r, moveEnd.face);
      taken += exchange.taken * (isHiding(ship) ? UNSEEN : 1);
      if (exchange.dealt * priority > most) mark = contact;
      most = Math.max(most, exchange.dealt * priority);
    }
    const worth = this.weigh(moveEnd) + this.nextRound(moveEnd, targets, situation);
    return { moveEnd, level: ship.level, worth, taken, mark };
  }

  /** What one more modifier to gunnery would add to the worth of a move end. */
  gainBy(modifier: ActiveModifier, { moveEnd }: MoveWorth): number {
    const { situation } = this;
    const helped = supposing(situation, { modifiers: [...situation.ship.modifiers, modifier] });
    const targets = this.targets.map(({ contact, priority }) => ({
      contact: new Contact(helped, contact.enemy, contact),
      priority,
    }));
    const worthWith = (all: readonly RankedContact[], as: Situation) =>
      this.gunfireAt(moveEnd.q, moveEnd.r, moveEnd.face, all) + this.nextRound(moveEnd, all, as);
    return worthWith(targets, helped) - worthWith(this.targets, situation);
  }

  /** The best move that she is willing to make. */
  finest(reaches: readonly Reach[], willing: (moveEnd: MoveEnd) => boolean): MoveWorth | undefined {
    const { stakes, doctrine } = this.situation;
    if (this.foresight > 0) return this.finestInTheLongRun(reaches, willing);
    const { from, most } = this.prospects;
    let best: MoveEnd | undefined;
    let toBeat = -Infinity;
    const guessing = this.prospects.most < Infinity && this.targets.some(({ contact }) => !contact.settled);
    const lone =
      this.targets.length === 1 && this.targets[0]?.contact.settled ? this.targets[0].contact : undefined;
    for (const reach of reaches) {
      // The farthest moves come last, and are never left out.
      const step = guessing ? Math.ceil(reach.size / doctrine.movesWeighed) : 1;
      for (let move = (reach.size - 1) % step; move < reach.size; move += step) {
        const [q, r, face] = [reach.q(move), reach.r(move), reach.face(move)];
        // Most moves bring too few guns to bear, or draw too much fire, for anything else to make it up.
        if (lone && this.zeal * lone.mostDealtFrom(q, r, face) + stakes * most <= toBeat) continue;
        const gunfire = this.gunfireAt(q, r, face);
        const moveEnd = gunfire + stakes * most > toBeat ? reach.landfall(move) : undefined;
        if (!moveEnd || !willing(moveEnd)) continue;
        const worth = gunfire + stakes * from(moveEnd);
        if (worth > toBeat) best = moveEnd;
        toBeat = Math.max(toBeat, worth);
      }
    }
    return best && this.appraise(best);
  }

  /** Looking into the next round is slow, and so is for the few move ends that are best in this one. */
  private finestInTheLongRun(
    reaches: readonly Reach[],
    willing: (moveEnd: MoveEnd) => boolean,
  ): MoveWorth | undefined {
    const ranked: { moveEnd: MoveEnd; worth: number }[] = [];
    for (const reach of reaches)
      for (let move = 0; move < reach.size; move++) {
        const moveEnd = reach.landfall(move);
        if (moveEnd && willing(moveEnd)) ranked.push({ moveEnd, worth: this.weigh(moveEnd) });
      }
    ranked.sort((a, b) => b.worth - a.worth);
    return bestBy(
      ranked.slice(0, FOLLOWED).map(({ moveEnd }) => this.appraise(moveEnd)),
      worthOf,
    );
  }

  protected weigh(moveEnd: MoveEnd): number {
    return (
      this.gunfireAt(moveEnd.q, moveEnd.r, moveEnd.face) +
      this.situation.stakes * this.prospects.from(moveEnd) +
      this.bonus
    );
  }

  /** What it is worth to be able to deal so much from a hex. */
  protected strikeFrom(_q: number, _r: number, dealt: number): number {
    return dealt;
  }

  private nextRound(moveEnd: MoveEnd, [nearest]: readonly RankedContact[], situation: Situation): number {
    return nearest && this.foresight > 0
      ? this.zeal * this.foresight * nextExchange(situation, nearest.contact, moveEnd)
      : 0;
  }

  private gunfireAt(
    q: number,
    r: number,
    face: number,
    targets: readonly RankedContact[] = this.targets,
  ): number {
    const { ship, doctrine } = this.situation;
    let most = 0;
    let dealt = 0;
    let taken = 0;
    for (const { contact, priority } of targets) {
      const exchange = contact.exchangeFrom(q, r, face);
      most = Math.max(most, exchange.dealt * priority);
      dealt += exchange.dealt * priority;
      taken += exchange.taken;
    }
    return (
      this.zeal * this.strikeFrom(q, r, most + SECOND_TARGET * (dealt - most)) -
      doctrine.caution * taken * (isHiding(ship) ? UNSEEN : 1)
    );
  }
}
