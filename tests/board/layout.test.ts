import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { closed, isHole, outlinesOf } from "../../src/board/geometry/outline";
import { gap, pairs, toward } from "../../src/board/geometry/points";
import { centreOf, headingOf, HEX_RADIUS, HEX_STEP, hexAt } from "../../src/board/layout";
import { pickedAt } from "../../src/board/picking";
import { vesselOf } from "../../src/board/reel/vessel";
import { ahead, FACINGS, hexesWithin, sameHex, type Hex } from "../../src/engine";
import { mark, sceneOf } from "./fixtures";

const coordinate = fc.integer({ min: -1_000_000, max: 1_000_000 });
const anyHex = fc.tuple(coordinate, coordinate);

describe("the layout", () => {
  it("puts the engine's next hex one step along the heading", () => {
    fc.assert(
      fc.property(anyHex, fc.constantFrom(...FACINGS), (hex, facing) => {
        expect(
          gap(centreOf(ahead(hex, facing)), toward(centreOf(hex), headingOf(facing), HEX_STEP)),
        ).toBeCloseTo(0);
      }),
    );
  });

  it("finds a hex from any point well inside it", () => {
    fc.assert(
      fc.property(anyHex, fc.integer({ min: 0, max: 360 }), (hex, heading) => {
        expect(hexAt(toward(centreOf(hex), heading, HEX_STEP * 0.49))).toEqual([...hex]);
      }),
    );
  });

  it("never gives a negative zero", () => {
    expect(hexAt({ x: -1, y: -1 })).toEqual([0, 0]);
  });
});

describe("outlines", () => {
  const ring = hexesWithin([0, 0], 1).filter((hex) => !sameHex(hex, [0, 0]));

  it.each<[string, Hex[], string[]]>([
    ["nothing", [], []],
    ["one hex", [[3, 4]], ["6"]],
    [
      "two neighbours",
      [
        [0, 0],
        [1, 0],
      ],
      ["10"],
    ],
    [
      "two hexes apart",
      [
        [0, 0],
        [5, 0],
      ],
      ["6", "6"],
    ],
    ["a ring", ring, ["18", "6 hole"]],
  ])("bound %s", (_, hexes, loops) => {
    expect(
      outlinesOf(hexes)
        .map((loop) => `${loop.length}${isHole(loop) ? " hole" : ""}`)
        .sort(),
    ).toEqual(loops);
  });

  it("run along every open edge once, without jumps", () => {
    fc.assert(
      fc.property(fc.subarray(hexesWithin([0, 0], 3)), (hexes) => {
        const open = hexes.flatMap((hex) =>
          FACINGS.filter((side) => !hexes.some((other) => sameHex(other, ahead(hex, side)))),
        );
        const edges = outlinesOf(hexes).flatMap((loop) => pairs(closed(loop)));
        expect(edges).toHaveLength(open.length);
        for (const [from, to] of edges) expect(gap(from, to)).toBeCloseTo(HEX_RADIUS);
      }),
    );
  });
});

describe("a click on a bow that overhangs the next hex", () => {
  const hawk = mark("hawk");
  const pick = (reach: Hex[]) =>
    pickedAt({ x: 0, y: -42 }, { scene: sceneOf([hawk], { reach }), vessels: [vesselOf(hawk)] });

  it("means the ship", () => expect(pick([])).toEqual([0, 0]));
  it("means that hex if she can sail to it", () => expect(pick([[0, -1]])).toEqual([0, -1]));
});

describe("a tap just beyond the hexes in reach", () => {
  const picture = { scene: sceneOf([], { reach: [[0, 0]] }), vessels: [] };
  const pick = (leeway: number) => pickedAt({ x: 0, y: -45 }, picture, leeway);

  it("means the nearest of them, given leeway", () => expect(pick(50)).toEqual([0, 0]));
  it("otherwise means the hex that it is in", () => expect(pick(0)).toEqual([0, -1]));
});
