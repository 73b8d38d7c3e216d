import fc from "fast-check";
import { expect, it } from "vitest";
import { chartOf } from "../../src/board/coast/chart";
import { fieldOver } from "../../src/board/coast/field";
import { SHORE } from "../../src/board/coast/paintTile";
import { centreOf } from "../../src/board/layout";
import { hexesWithin, OPEN_SEA, type Hex } from "../../src/engine";

const sea = { x: -512, y: -512, width: 1024, height: 1024 };
const keysOf = (land: Hex[]) => chartOf({ ...OPEN_SEA, land })(sea, 1).map(({ key }) => key);

it("the middle of a hex is dry exactly when the hex is land", () => {
  const hexes = hexesWithin([0, 0], 3);
  fc.assert(
    fc.property(fc.subarray(hexes), (land) => {
      const field = fieldOver(sea, 8, land.map(centreOf), SHORE.softness);
      return hexes.every((hex) => field.at(centreOf(hex)) > SHORE.waterline === land.includes(hex));
    }),
    { numRuns: 30 },
  );
});

it("land out of sight costs no tiles, and repaints none", () => {
  const farIsland = hexesWithin([5000, 0], 30);
  expect(keysOf(farIsland)).toEqual([]);
  expect(keysOf([[0, 0], ...farIsland])).toEqual(keysOf([[0, 0]]));
});
