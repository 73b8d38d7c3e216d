// Where a terrain's ground lies, in a form that is quick to ask.
import { Memo } from "../memo";
import { cornersOf, distance, offsetKey, type Hex } from "./hex";

/** The box round some lists of hexes, with the number of the last list that has each. */
export class Grounds {
  private readonly hexes: readonly Hex[];
  private readonly q0: number;
  private readonly r0: number;
  private readonly columns: number;
  private readonly rows: number;
  private readonly cells: Uint8Array;
  private readonly offings = new Memo<number>(10_000);

  constructor(readonly lists: readonly (readonly Hex[])[]) {
    this.hexes = lists.flat();
    const [least, most] = cornersOf(this.hexes);
    [this.q0, this.r0] = least;
    this.columns = most[0] - this.q0 + 1;
    this.rows = most[1] - this.r0 + 1;
    this.cells = new Uint8Array(this.columns * this.rows);
    lists.forEach((list, index) => {
      for (const [q, r] of list) this.cells[(q - this.q0) * this.rows + r - this.r0] = index + 1;
    });
  }

  /** Lists count from 1, and 0 is none. */
  at(q: number, r: number): number {
    const column = q - this.q0;
    const row = r - this.r0;
    const isInside = column >= 0 && column < this.columns && row >= 0 && row < this.rows;
    return isInside ? (this.cells[column * this.rows + row] ?? 0) : 0;
  }

  /** Hexes to the nearest. */
  offing(from: Hex): number {
    return this.offings.get(offsetKey(from[0], from[1]), () =>
      this.hexes.reduce((least, hex) => Math.min(least, distance(from, hex)), Infinity),
    );
  }
}
