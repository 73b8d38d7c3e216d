// A hex picked with the arrow keys, for the tools that otherwise need a pointer.
import { ahead, type Facing, type Hex } from "../../../../engine";

/** Sideways steps go up and down by turns, and so keep to one row. */
export function stepFrom(hex: Hex, key: string): Hex | undefined {
  const even = hex[0] % 2 === 0;
  const headings: Record<string, Facing> = {
    ArrowUp: "N",
    ArrowDown: "S",
    ArrowLeft: even ? "SW" : "NW",
    ArrowRight: even ? "SE" : "NE",
  };
  const heading = headings[key];
  return heading && ahead(hex, heading);
}
