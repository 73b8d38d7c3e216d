// Which conditions on pose hold for each way that two ships can lie. The engine is asked once for each.
import {
  faceOf,
  FACINGS,
  Memo,
  ORIGIN,
  supposed,
  turned,
  windAt,
  type Battle,
  type Ship,
} from "../../engine";
import type { Stand } from "../helm/moveEnd";
import { holdsBetween, type PoseCondition } from "./circumstances";
import { offsetFromBow, OFFSETS } from "./sightings";

interface Chart {
  /** By how the wind, the target and her heading lie from the shooter's bow. Each is a place in `outcomes` counted from 1, or 0 until it is asked for. */
  places: Uint16Array;
  /** A 0 or a 1 for each condition. */
  outcomes: string[];
}

const charts = new Memo<Chart>(48);

const blankChart = (): Chart => ({ places: new Uint16Array(FACINGS.length * OFFSETS), outcomes: [] });

const facesFrom = (face: number, other: number) => (other + FACINGS.length - face) % FACINGS.length;

export class Placings {
  private readonly chart: Chart;
  /** The face that the wind comes from, if any condition minds it. */
  private readonly upwind: number | undefined;

  constructor(
    private readonly battle: Battle,
    private readonly ship: Ship,
    private readonly target: Ship,
    private readonly conditions: readonly PoseCondition[],
  ) {
    let key = charts.keyOf(ship.level - target.level);
    for (const condition of conditions) key = key.and(condition.key);
    if (conditions.some(({ mindsWind }) => mindsWind)) {
      this.upwind = faceOf(windAt(battle, ship.level).from);
      key = key.and("wind").and(facesFrom(this.upwind, faceOf(windAt(battle, target.level).from)));
    }
    this.chart = charts.get(key, blankChart);
  }

  /** A small number that is the same wherever the same conditions hold. The two must be in sight of each other. */
  between(from: Stand, to: Stand): number {
    const { face } = from;
    const headings = facesFrom(face, this.upwind ?? face) * FACINGS.length + facesFrom(face, to.face);
    const place = (headings * OFFSETS) / FACINGS.length + offsetFromBow(face, to.q - from.q, to.r - from.r);
    return (this.chart.places[place] ||= this.ask(from, to));
  }

  outcomeOf(placing: number): string {
    return this.chart.outcomes[placing - 1] ?? "";
  }

  private ask(from: Stand, to: Stand): number {
    const shooter = supposed(this.ship, { at: ORIGIN, facing: turned("N", from.face) });
    const target = supposed(this.target, {
      at: [to.q - from.q, to.r - from.r],
      facing: turned("N", to.face),
    });
    const outcome = this.conditions
      .map((condition) => Number(holdsBetween(this.battle, shooter, target, condition)))
      .join("");
    const { outcomes } = this.chart;
    return outcomes.indexOf(outcome) + 1 || outcomes.push(outcome);
  }
}
