// The measures of each ship that a bot asks for again and again in one decision.
import {
  ARCS,
  type Arc,
  covers,
  oarSpeedOf,
  speedOf,
  windAt,
  type Battle,
  type Ship,
  type Trigger,
} from "../engine";
import { armamentOf, saveWeaponsOf, weightOfBattery } from "./strength";

export class Measure {
  /** What her heaviest arc throws in a round if every gun hits. */
  readonly metal: number;
  /** The range increment of her heaviest battery. */
  readonly range: number;
  /** The nearest that her heaviest battery can fire. */
  readonly minRange: number = 0;
  private readonly arcs: Record<Arc, number>;
  private sailing: number | undefined;
  private harms: Map<Trigger, number> | undefined;

  constructor(
    private readonly battle: Battle,
    readonly ship: Ship,
  ) {
    const arcs = { bow: 0, port: 0, starboard: 0, stern: 0 };
    let heaviest = -1;
    let range = 0;
    for (const battery of armamentOf(battle, ship)) {
      const weight = weightOfBattery(battle, ship, battery);
      if (covers(battery.mount, "bow")) arcs.bow += weight;
      if (covers(battery.mount, "port")) arcs.port += weight;
      if (covers(battery.mount, "starboard")) arcs.starboard += weight;
      if (covers(battery.mount, "stern")) arcs.stern += weight;
      if (weight > heaviest) {
        range = battery.range;
        this.minRange = battery.minRange ?? 0;
      }
      heaviest = Math.max(heaviest, weight);
    }
    let allRound = 0;
    for (const weapon of saveWeaponsOf(battle, ship)) {
      allRound += weapon.weight;
      range ||= weapon.range;
    }
    this.metal = allRound + Math.max(arcs.bow, arcs.port, arcs.starboard, arcs.stern);
    this.range = range;
    this.arcs = arcs;
  }

  /** The arcs in which she throws most. */
  get heaviest(): Arc[] {
    const most = Math.max(...Object.values(this.arcs));
    return ARCS.filter((arc) => this.arcs[arc] === most);
  }

  /** With her sails set and drawing. Trim and heading come and go, and shouldn't change a bot's mind each round. */
  get sail(): number {
    const { battle, ship } = this;
    return (this.sailing ??= speedOf(battle, ship, {
      facing: windAt(battle, ship.level).from,
      trim: "trimmed",
      furled: false,
      modifiers:
        ship.modifiers.length === 0
          ? ship.modifiers
          : ship.modifiers.filter(({ source }) => source !== "improveTrim"),
    }));
  }

  /** With her oars manned. */
  get oars(): number {
    return oarSpeedOf(this.battle, this.ship, this.ship.groups.length > 0 ? "strong" : null);
  }

  /** What a trigger would cost her, which is slow to work out. */
  harmBy(trigger: Trigger, workOut: () => number): number {
    const harm = this.harms?.get(trigger) ?? workOut();
    (this.harms ??= new Map()).set(trigger, harm);
    return harm;
  }

  get speed(): number {
    return Math.max(this.sail, this.oars);
  }
}

/** A battle, with each ship measured the first time that she is asked about. */
export interface Survey {
  battle: Battle;
  measureOf: (ship: Ship) => Measure;
  /** For what holds only until the next command, though the survey may be kept for longer. */
  forNow: ShipMemo;
}

export class ShipMemo {
  private known: { ship: Ship; question: string; answer: unknown }[] = [];

  /** Each `question` has one type of answer. */
  get<Answer>(ship: Ship, question: string, workOut: () => Answer): Answer {
    for (const each of this.known)
      if (each.ship === ship && each.question === question) return each.answer as Answer;
    const answer = workOut();
    this.known.push({ ship, question, answer });
    return answer;
  }

  forget(): void {
    if (this.known.length > 0) this.known = [];
  }
}

export function surveyOf(battle: Battle): Survey {
  const measures: Measure[] = [];
  function measureOf(ship: Ship): Measure {
    for (const measure of measures) if (measure.ship === ship) return measure;
    const measure = new Measure(battle, ship);
    measures.push(measure);
    return measure;
  }
  return { battle, measureOf, forNow: new ShipMemo() };
}
