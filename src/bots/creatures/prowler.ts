// Where a creature ends its move. It turns as it likes, so only the hex matters.
import { bearing, faceOf, isCreature, Memo, offsetKey, ORIGIN, type Reach } from "../../engine";
import { Appraiser, type MoveWorth } from "../helm/appraisal";
import { hexOf, type MoveEnd } from "../helm/moveEnd";
import type { Situation } from "../situation";
import { bidesItsTime, Powers } from "./powers";

/** What a whole round of its attacks counts for, in stakes. Any less, and it would circle a stronger ship for ever. */
const HUNGER = 2.5;

const bearings = new Memo<number>(10_000);

const faceToward = (q: number, r: number) =>
  bearings.get(offsetKey(q, r), () => faceOf(bearing(ORIGIN, [q, r])));

export class Prowler extends Appraiser {
  private readonly powers: Powers;
  private readonly boldness: number;

  constructor(situation: Situation, bonus?: number) {
    super(situation, bonus);
    const { ship, stakes, measureOf } = situation;
    const { metal, range } = measureOf(ship);
    this.powers = new Powers(
      situation,
      this.targets.map(({ contact }) => contact),
    );
    // While it bides its time, or with a weapon that reaches or prey that has yet to move, it closes only if that pays.
    const isWary =
      bidesItsTime(situation) || range > 1 || !this.targets.some(({ contact }) => contact.settled);
    this.boldness = isWary ? 1 : (HUNGER * stakes) / Math.max(1, metal);
  }

  override appraise(moveEnd: MoveEnd): MoveWorth {
    const appraisal = super.appraise(moveEnd);
    return { ...appraisal, mark: appraisal.mark ?? this.powers.from(hexOf(moveEnd)).mark };
  }

  /** Of the ways to each hex, the one that leaves it facing its prey. */
  override finest(reaches: readonly Reach[], willing: (moveEnd: MoveEnd) => boolean): MoveWorth | undefined {
    const prey = this.targets[0]?.contact.expected;
    if (!prey || this.situation.stance !== "fight") return super.finest(reaches, willing);
    let best: { moveEnd: MoveEnd; worth: number } | undefined;
    for (const reach of reaches)
      for (let move = 0; move < reach.size; move++) {
        const [q, r] = [prey[0] - reach.q(move), prey[1] - reach.r(move)];
        const faces = (q === 0 && r === 0) || reach.face(move) === faceToward(q, r);
        const moveEnd = faces || reach.hexes(move) === 0 ? reach.landfall(move) : undefined;
        const worth = moveEnd && willing(moveEnd) ? this.weigh(moveEnd) : -Infinity;
        if (moveEnd && worth > (best?.worth ?? -Infinity)) best = { moveEnd, worth };
      }
    return best && this.appraise(best.moveEnd);
  }

  protected override strikeFrom(q: number, r: number, dealt: number): number {
    return this.boldness * Math.max(dealt, this.powers.from([q, r]).worth);
  }
}

export const appraiserOf = (situation: Situation, bonus?: number): Appraiser =>
  isCreature(situation.ship) ? new Prowler(situation, bonus) : new Appraiser(situation, bonus);
