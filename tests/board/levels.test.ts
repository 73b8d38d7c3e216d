import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import { describe, expect, it } from "vitest";
import { BUBBLE, MUZZLE_FLASH, ROUND_SHOT, SPLINTER, SPRAY, TORPEDO } from "../../src/board/art/fireworks";
import { partsOf } from "../../src/board/art/rig";
import { gunfire } from "../../src/board/effects/gunfire";
import { traces } from "../../src/board/effects/water";
import { gap, pairs, times, toward, type Point } from "../../src/board/geometry/points";
import { levelChange } from "../../src/board/labels/captions";
import { Nameplate } from "../../src/board/labels/Nameplate";
import { stacksOf } from "../../src/board/labels/stacks";
import { WindRose } from "../../src/board/labels/WindRose";
import { centreOf, headingOf, hexAt } from "../../src/board/layout";
import { pickedAt, shipPickedAt } from "../../src/board/picking";
import { ghostsIn } from "../../src/board/reel/ghosts";
import { raised } from "../../src/board/reel/heights";
import { showOf, type Show } from "../../src/board/reel/show";
import { vesselOf, type DrawnShip } from "../../src/board/reel/vessel";
import type { Cue, Scene, ShipMark } from "../../src/board/scene";
import { FACINGS } from "../../src/engine";
import { mark, sceneOf, shot, straight } from "./fixtures";

const at = (id: string, level: number, changes: Partial<ShipMark> = {}) =>
  mark(id, { level, look: level > 0 ? "airship" : level < 0 ? "submersible" : "frigate", ...changes });
const drawn = (...ships: ShipMark[]) => raised(ships.map(vesselOf));
const HERE = centreOf([0, 0]);

function named(id: string, vessels: DrawnShip[]): DrawnShip {
  const vessel = vessels.find((each) => each.mark.id === id);
  if (!vessel) throw new Error(`${id} is not on the board`);
  return vessel;
}

describe("where a vessel is drawn", () => {
  const liftAt = (level: number) => gap(named("hawk", drawn(at("hawk", level))), HERE);

  it("is farther from her hex for each level of height", () => {
    for (const [lower, higher] of pairs([0, 1, 2, 3].map(liftAt))) expect(higher).toBeGreaterThan(lower + 10);
  });

  it("is in her hex when she dives alone", () => expect(liftAt(-3)).toBe(0));

  it("leaves the ship on the surface in place, and keeps the rest apart in order of level", () => {
    const stack = drawn(...[-3, -1, 0, 1, 2].map((level) => at(`${level}`, level)));
    expect(gap(named("0", stack), HERE)).toBe(0);
    for (const [lower, higher] of pairs(stack)) expect(lower.y - higher.y).toBeGreaterThan(40);
  });

  it("takes no account of a wreck", () => {
    expect(gap(named("eel", drawn(at("eel", -1), at("wreck", 0, { status: "sunk" }))), HERE)).toBe(0);
  });
});

it("only a vessel on the surface leaves a wake", () => {
  const wakes = drawn(...[1, 0, -1].map((level) => at("hawk", level, { underWay: true })));
  expect(wakes.map((vessel) => traces(vessel, 0).length > 0)).toEqual([false, true, false]);
});

it("an airship's drawing differs for each thing that can befall her", () => {
  const changes = [{}, { flag: 1 }, { flood: 0.4 }, { hullShare: 0.5 }, { sailShare: 0 }, { aloft: false }];
  const drawings = changes.map((each) => JSON.stringify(partsOf({ ...at("hawk", 1), aloft: true, ...each })));
  expect(new Set(drawings).size).toBe(changes.length);
  expect(drawings.join()).not.toMatch(/NaN|undefined/);
});

describe("a click", () => {
  function click(point: Point, ships: ShipMark[], last: string | null = null, scene: Partial<Scene> = {}) {
    const vessels = drawn(...ships);
    const hex = pickedAt(point, { scene: sceneOf(ships, scene), vessels });
    return { hex, ship: shipPickedAt(point, hex, vessels, last) };
  }

  it("on the middle of any of three in a hex picks her, however they head", () => {
    for (const above of FACINGS)
      for (const below of FACINGS) {
        const ships = [at("hawk", 1, { facing: above }), at("eel", -1), at("crow", 0, { facing: below })];
        for (const vessel of drawn(...ships))
          expect(click(vessel, ships)).toEqual({ hex: [0, 0], ship: vessel.mark.id });
      }
  });

  it("in their hex that misses them goes round them from the top", () => {
    const ships = [at("crow", 0), at("eel", -1), at("hawk", 1)];
    const water = toward(HERE, headingOf("NE"), 32);
    const picks = [null, "hawk", "crow", "eel"].map((last) => click(water, ships, last).ship);
    expect(picks).toEqual(["hawk", "crow", "eel", "hawk"]);
  });

  describe("on a flyer drawn over another hex", () => {
    const hawk = at("hawk", 3);
    const point = named("hawk", drawn(hawk));
    const beneath = hexAt(point);

    it("means her, even with a ship in that hex", () => {
      expect(click(point, [hawk, at("crow", 0, { at: beneath })])).toEqual({ hex: [0, 0], ship: "hawk" });
    });

    it("means that hex if it is in reach", () => {
      expect(click(point, [hawk], null, { reach: [beneath] })).toEqual({ hex: beneath, ship: null });
    });
  });

  it("on open water means no ship", () => {
    expect(click(centreOf([4, 0]), [at("hawk", 1)])).toEqual({ hex: [4, 0], ship: null });
  });
});

describe("labels", () => {
  it("set the nameplates of one hex in a column, highest first", () => {
    const stacks = stacksOf(
      drawn(at("crow", 0), at("eel", -1), at("hawk", 2), at("kite", 1, { at: [1, 0] })),
    );
    expect(stacks.map((stack) => stack.map(({ mark }) => mark.id))).toEqual([
      ["hawk", "crow", "eel"],
      ["kite"],
    ]);
  });

  const levelIn = (markup: string) => /(height|depth) \d/.exec(markup)?.[0];

  it.each([
    [2, "height 2"],
    [-3, "depth 3"],
    [0, undefined],
  ])("name level %i on a nameplate", (level, words) => {
    const plate = createElement(Nameplate, { ship: at("hawk", level), grappled: false });
    expect(levelIn(renderToStaticMarkup(plate))).toBe(words);
  });

  it.each([true, false])("name the level of a wind aloft (captioned: %s)", (captioned) => {
    const box = { x: 0, y: 0, width: 100, height: 100 };
    const rose = (windLevel: number) =>
      renderToStaticMarkup(createElement(WindRose, { forecast: sceneOf([], { windLevel }), box, captioned }));
    expect([0, 2].map(rose).map(levelIn)).toEqual([undefined, "height 2"]);
  });

  it.each([
    [1, 2, "Climbs to height 2"],
    [3, 2, "Descends to height 2"],
    [0, -1, "Dives to depth 1"],
    [-2, -1, "Rises to depth 1"],
    [-1, 0, "Surfaces"],
  ])("word a plot from %i to %i", (from, to, words) => {
    expect(levelChange(from, to)).toBe(words);
  });
});

describe("the helm's ghost", () => {
  const ghosts = (hexes: number, level: number) => {
    const track = straight([0, 0], "N", hexes);
    const plot = { ship: "hawk", track, level, facings: [], ifFailed: null, warnings: [] };
    return ghostsIn({ ships: [at("hawk", 1)], plot });
  };

  it("stands where she will be drawn", () => {
    expect(gap(named("hawk", ghosts(2, 2)), named("hawk", drawn(at("hawk", 2, { at: [0, -2] }))))).toBe(0);
  });

  it("shows on the spot only for a change of level", () => {
    expect([ghosts(0, 1).length, ghosts(0, 2).length]).toEqual([0, 1]);
  });
});

describe("a reel", () => {
  const play = (cues: Cue[], before: ShipMark[], after = before) => showOf(1, cues, drawn(...before), after);
  const toLevel = (level: number): Cue => ({ type: "level", ship: "hawk", level });
  const frames = (show: Show) => times(201, (frame) => (show.length * frame) / 200);
  const specksOf = (show: Show) => frames(show).flatMap((time) => gunfire(show, time, 0));
  const seenIn = (show: Show) => new Set(specksOf(show).map(({ drawing }) => drawing));

  it.each([
    [1, 2],
    [3, 0],
    [0, -1],
    [-2, -1],
  ])("takes her from level %i to %i over a ship without a jump", (from, to) => {
    const crow = at("crow", to === 0 || from === 0 ? -3 : 0);
    const track = straight([0, 2], "N", 2);
    const after = [at("hawk", to), crow];
    const cues: Cue[] = [{ type: "move", ship: "hawk", track }, toLevel(to)];
    const show = play(cues, [at("hawk", from, { at: [0, 2] }), crow], after);
    for (const id of ["hawk", "crow"]) {
      const path = frames(show).map((time) => named(id, show.vesselsAt(time)));
      for (const [one, next] of pairs(path)) expect(gap(one, next)).toBeLessThan(8);
      expect(gap(named(id, show.vesselsAt(Infinity)), named(id, drawn(...after)))).toBeCloseTo(0);
    }
  });

  it("splashes only once a falling airship is on the water, in the hex that she lands in", () => {
    const show = play([toLevel(0)], [at("hawk", 2)], [at("hawk", 0, { at: [1, 0] })]);
    const wet = frames(show).filter((time) => gunfire(show, time, 0).length > 0);
    expect(wet.length).toBeGreaterThan(0);
    for (const time of wet) expect(gap(named("hawk", show.vesselsAt(time)), centreOf([1, 0]))).toBeCloseTo(0);
    expect(seenIn(play([toLevel(1)], [at("hawk", 2)])).size).toBe(0);
  });

  it("brings a flyer down before she sinks", () => {
    const show = play([{ type: "sink", ship: "hawk" }], [at("hawk", 3)]);
    const sinking = frames(show)
      .map((time) => named("hawk", show.vesselsAt(time)))
      .filter(({ foundered }) => foundered > 0);
    expect(new Set(sinking.map(({ level }) => level))).toEqual(new Set([0]));
  });

  const duel = (from: number, to: number, cue = shot(1)) =>
    play([cue], [at("hawk", from), at("crow", to, { at: [5, 0] })]);

  it("fires from and at where flyers are drawn", () => {
    const [salvo] = duel(3, 2).salvos;
    expect(salvo).toMatchObject({
      shooter: named("hawk", drawn(at("hawk", 3))),
      target: named("crow", drawn(at("crow", 2, { at: [5, 0] }))),
    });
  });

  it.each([
    [0, 1, [MUZZLE_FLASH, ROUND_SHOT, SPLINTER]],
    [-1, 0, [TORPEDO, BUBBLE, SPLINTER]],
    [0, -1, [MUZZLE_FLASH, TORPEDO, BUBBLE]],
    [-1, -2, [TORPEDO, BUBBLE]],
  ])("dresses a hit from level %i on level %i", (from, to, expected) => {
    const seen = seenIn(duel(from, to));
    const signs = [MUZZLE_FLASH, ROUND_SHOT, TORPEDO, BUBBLE, SPLINTER];
    expect(signs.filter((sign) => seen.has(sign))).toEqual(expected);
  });

  it("splashes a miss only on the surface", () => {
    const miss: Cue = { type: "shot", ship: "hawk", target: "crow", guns: 1, arc: null, result: "miss" };
    expect([1, 0, -1].map((level) => seenIn(duel(0, level, miss)).has(SPRAY))).toEqual([false, true, false]);
  });
});
