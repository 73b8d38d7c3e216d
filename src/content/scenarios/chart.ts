import type { Ground, Hex } from "../../engine";

const SYMBOLS: Record<Ground, string> = { land: "#", shoal: "~", dock: "=" };

/** A hex by its column and row on the screen, where each odd column sits half a hex lower. */
export const cell = (column: number, row: number): [number, number] => [column, row - Math.floor(column / 2)];

/** Terrain from a picture of it, north up, one character a hex. Its top left corner is `cell(0, 0)`. */
export function chart(picture: string): Record<Ground, Hex[]> {
  const rows = picture.trim().split(/\s+/);
  const hexesOf = (ground: Ground) =>
    rows.flatMap((symbols, row) =>
      Array.from(symbols).flatMap((symbol, column) =>
        symbol === SYMBOLS[ground] ? [cell(column, row)] : [],
      ),
    );
  return { land: hexesOf("land"), shoal: hexesOf("shoal"), dock: hexesOf("dock") };
}
