import { gather } from "../../common/lists";
import {
  ahead,
  bearing,
  distance,
  faceOf,
  FACINGS,
  handlingOf,
  helmsmanOf,
  isCreature,
  Memo,
  offsetKey,
  otherLandBetween,
  reachOf,
  speedOf,
  supposed,
  turned,
  type Battle,
  type Hex,
  type Pose,
  type Ship,
} from "../../engine";
import { Firepower, PARTS } from "../gunnery/firepower";
import { withTriggers, type Gunfire } from "../gunnery/triggers";
import type { Situation } from "../situation";
import { levelToStrike } from "../strength";
import { firesThisTurn, staysUntilGunsOf } from "../timing";
import { moveEndAt, hexOf, type Stand } from "./moveEnd";
import { onwardFrom } from "./pilotage";

/** The damage to expect each way this round, in ship-scale points. */
export interface Exchange {
  dealt: number;
  taken: number;
  /** Where she would best answer it from. */
  reply: Stand;
}

/** An even sample of the moves open to her, leaving out a dead stop unless she has no other. */
export function likelyMoves(battle: Battle, ship: Ship, count: number): Stand[] {
  const reaches = reachOf(battle, ship);
  const moves = helmsmanOf(ship)
    ? gather(reaches, (reach) => reach.underWay(count / reaches.length))
    : gather(reaches, (reach) => reach.underWay()).filter(({ face }) => face === faceOf(ship.facing));
  return moves.length > 0 ? moves : [moveEndAt(ship)];
}

/** A creature comes alongside if it can, or overhead if it flies, and otherwise as near as it can. */
function lunges(creature: Ship, speed: number, prey: Hex, level: number): Pose[] {
  if (creature.level !== level && distance(creature.at, prey) <= speed)
    return [{ at: prey, facing: creature.facing }];
  const alongside = FACINGS.map((side) => ({ at: ahead(prey, side), facing: turned(side, 3) })).filter(
    ({ at }) => distance(creature.at, at) <= speed,
  );
  const facing = bearing(creature.at, prey);
  return alongside.length > 0 ? alongside : [{ at: ahead(creature.at, facing, speed), facing }];
}

/** One level nearer to the one that it strikes from. */
const comingAt = (creature: Ship, prey: Ship): Ship =>
  supposed(creature, { level: creature.level + Math.sign(levelToStrike(creature, prey) - creature.level) });

type Shadow = (q: number, r: number) => boolean;

/** Tracing a line over the chart is slow, so it is done once a hex. */
function landHides({ battle: { terrain } }: Situation, place: Hex): Shadow | undefined {
  if (terrain.land.length === 0) return undefined;
  const known = new Memo<boolean>(Infinity);
  return (q, r) => known.get(offsetKey(q, r), () => otherLandBetween(terrain, [q, r], place));
}

/** Past this speed a bot looks less closely. Her moves grow as the cube of it. */
export const VERY_FAST = 12;
const FEWEST_REPLIES = 10;

function repliesFor({ ship, doctrine: { repliesWeighed: usual }, measureOf }: Situation): number {
  if (usual <= FEWEST_REPLIES) return usual;
  const share = Math.min(1, VERY_FAST / measureOf(ship).speed);
  return Math.max(FEWEST_REPLIES, Math.round(usual * share * share * share));
}

const NO_STANDS: Stand[] = [];

/** An enemy as the helmsman sees her. */
export class Contact {
  /** She will be where she is when our guns next fire, and when her own do. */
  readonly settled: boolean;
  private readonly firesFromThere: boolean;
  /** Where she is, or the middle of where she may go. */
  readonly expected: Hex;
  readonly ours: Gunfire;
  readonly theirs: Gunfire;
  /** The enemy at the level where she is expected. */
  private readonly foe: Ship;
  private readonly now: Stand;
  /** The move end that is being weighed. It is overwritten, since thousands are. */
  private readonly here: Stand;
  /** The poses that she may answer a move with, unless she is a creature, whose answers depend on the move. */
  private readonly replies: Stand[] | undefined;
  private readonly landHides: Shadow | undefined;
  private readonly exchange: Exchange;

  constructor(
    private readonly situation: Situation,
    readonly enemy: Ship,
    /** The same enemy as she was seen before, if nothing has changed that bears on where she may go. */
    like?: Contact,
  ) {
    const { battle, ship, doctrine } = situation;
    const naive = doctrine.repliesWeighed === 0;
    this.settled = naive || staysUntilGunsOf(battle, enemy, ship);
    // In initiative order the two ships fire at different times, and she may move in between.
    this.firesFromThere = naive || staysUntilGunsOf(battle, enemy, enemy);
    this.expected =
      like?.expected ?? (this.settled ? enemy.at : onwardFrom(handlingOf(battle, enemy), enemy));
    this.foe = isCreature(enemy) && !this.settled ? comingAt(enemy, ship) : enemy;
    this.ours = withTriggers(
      situation,
      ship,
      this.foe,
      new Firepower(battle, ship, this.foe, firesThisTurn(battle, ship)),
    );
    this.theirs = withTriggers(situation, this.foe, ship, new Firepower(battle, this.foe, ship));
    this.now = moveEndAt(enemy);
    this.here = moveEndAt(ship);
    if (this.settled && this.firesFromThere) this.replies = [this.now];
    else if (!isCreature(enemy))
      this.replies = like?.replies ?? likelyMoves(battle, enemy, repliesFor(situation));
    this.landHides = Math.max(ship.level, enemy.level) > 0 ? undefined : landHides(situation, this.expected);
    this.exchange = { dealt: 0, taken: 0, reply: this.now };
  }

  /** The hexes that she may be in when our guns next fire. */
  get places(): Hex[] {
    return this.settled || !this.replies ? [this.enemy.at] : this.replies.map(hexOf);
  }

  /** The poses that she may have as the round ends. */
  get stands(): readonly Stand[] {
    return this.settled || !this.replies ? [this.now] : this.replies;
  }

  /** A blend of her best reply and the mean of them all, by how pessimistic the bot is. The next call overwrites it. */
  exchangeFrom(q: number, r: number, face: number): Readonly<Exchange> {
    const { now, ours, theirs, exchange } = this;
    const here = this.standAt(q, r, face);
    const answers = this.landHides?.(q, r) ? NO_STANDS : (this.replies ?? this.lungesAt([q, r]));
    let worstDealt = 0;
    let worstTaken = 0;
    let allDealt = 0;
    let allTaken = 0;
    exchange.reply = now;
    for (let index = 0; index < answers.length; index++) {
      const there = answers[index] ?? now;
      const mark = this.settled ? now : there;
      const guns = this.firesFromThere ? now : there;
      const dealt = ours.between(here, mark);
      const taken = theirs.between(guns, here);
      allDealt += dealt;
      allTaken += taken;
      if (index > 0 && dealt - taken >= worstDealt - worstTaken) continue;
      worstDealt = dealt;
      worstTaken = taken;
      exchange.reply = there;
    }
    const { pessimism } = this.situation.doctrine;
    const each = (1 - pessimism) / Math.max(1, answers.length);
    exchange.dealt = (pessimism * worstDealt + each * allDealt) / PARTS;
    exchange.taken = (pessimism * worstTaken + each * allTaken) / PARTS;
    return exchange;
  }

  /** If she is `settled`, and no land is in the way. */
  mostDealtFrom(q: number, r: number, face: number): number {
    return this.ours.between(this.standAt(q, r, face), this.now) / PARTS;
  }

  private standAt(q: number, r: number, face: number): Stand {
    const { here } = this;
    here.q = q;
    here.r = r;
    here.face = face;
    return here;
  }

  /** Whether she is next to a hex, or may end her move there. */
  grasp(): (hex: Hex) => boolean {
    const moves = this.firesFromThere ? [] : likelyMoves(this.situation.battle, this.enemy, Infinity);
    const stands = new Set([this.now, ...moves].map(({ q, r }) => offsetKey(q, r)));
    return (hex) => FACINGS.some((side) => stands.has(offsetKey(...ahead(hex, side))));
  }

  private lungesAt(prey: Hex): Stand[] {
    const { battle, ship } = this.situation;
    return lunges(this.foe, speedOf(battle, this.enemy), prey, ship.level).map((pose) => moveEndAt(pose));
  }
}
