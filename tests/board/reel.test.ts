import { afterEach, beforeEach, describe, expect, it, vi } from "vitest";
import { gap, swing } from "../../src/board/geometry/points";
import { centreOf, headingOf } from "../../src/board/layout";
import { courseOf } from "../../src/board/reel/course";
import { Projector } from "../../src/board/reel/Projector";
import { scriptOf } from "../../src/board/reel/script";
import type { Cue } from "../../src/board/scene";
import { damage, mark, sceneOf, shot, straight } from "./fixtures";

const sail = (hexes: number): Cue => ({ type: "move", ship: "hawk", track: straight([0, 0], "N", hexes) });

describe("a reel's timing", () => {
  it.each<[string, Cue[], number[]]>([
    ["broadsides take turns", [shot(5), shot(5)], [0, 700]],
    ["damage shows as the shot lands", [shot(5), damage], [0, 420]],
    ["single guns ripple", [shot(1), damage, shot(1), shot(1)], [0, 420, 110, 220]],
    ["two ships' guns do not", [shot(1), shot(1, "kite")], [0, 700]],
  ])("%s", (_, cues, starts) => {
    expect(scriptOf(cues).beats.map(({ start }) => start)).toEqual(starts);
  });

  it("gives each hex 130 ms", () => {
    expect(scriptOf([sail(7)]).length - scriptOf([sail(6)]).length).toBeCloseTo(130);
  });

  it("fits a long reel into four seconds", () => {
    const { length, beats } = scriptOf(Array.from({ length: 50 }, () => shot(5)));
    expect(length).toBe(4000);
    expect(beats.at(-1)?.end).toBeCloseTo(4000);
  });
});

it("a course turns the short way round and ends on its last pose", () => {
  const course = courseOf({ at: [0, 0], facing: "N" }, [
    ...straight([0, 0], "N", 2),
    ...straight([0, -2], "NW", 2),
  ]);
  const end = course.at(course.length);
  expect(gap(course.at(0), centreOf([0, 0]))).toBeCloseTo(0);
  expect(gap(end, centreOf([-2, -2]))).toBeCloseTo(0);
  expect(end.heading).toBeCloseTo(swing(0, headingOf("NW")));
});

describe("the projector", () => {
  beforeEach(() => void vi.useFakeTimers());
  afterEach(() => void vi.useRealTimers());

  const before = sceneOf([mark("hawk"), mark("crow", { at: [3, 0] })]);
  const after = sceneOf([mark("hawk"), mark("crow", { at: [3, 0], hullText: "holed" })], {
    reach: [[0, -1]],
  });

  function playing(still = false) {
    const ended: number[] = [];
    const projector = new Projector(before, { requestFrame: vi.fn(), onStart: vi.fn() });
    const present = (id: number, cues: Cue[], hidden = still) =>
      projector.present(after, { id, cues }, hidden, (each) => ended.push(each));
    projector.present(before, { id: 0, cues: [] }, still, vi.fn());
    present(1, [shot(5), damage]);
    const wait = (ms: number) => {
      vi.advanceTimersByTime(ms);
      projector.advance();
    };
    return { projector, ended, present, wait };
  }

  it("shows ships as they were, then each cue, then the new scene", () => {
    const { projector, wait } = playing();
    const shown = () => [projector.picture.vessels[1]?.mark.hullText, projector.picture.scene.reach.length];
    expect(shown()).toEqual(["100", 0]);
    wait(500);
    expect(shown()).toEqual(["78", 0]);
    wait(500);
    expect(shown()).toEqual(["holed", 1]);
  });

  it.each<[string, (reel: ReturnType<typeof playing>) => void, number[]]>([
    ["no frame is ever drawn", () => undefined, [1]],
    ["it is presented again", ({ present }) => present(1, [shot(5)]), [1]],
    ["it is skipped twice", ({ projector }) => [projector.skip(), projector.skip()], [1]],
    ["the tab is hidden", ({ present }) => present(1, [shot(5)], true), [1]],
    ["another cuts it short", ({ present }) => present(2, [shot(5)]), [1, 2]],
    ["an empty one follows", ({ present }) => present(2, []), [1, 2]],
    ["the next names an unknown ship", ({ present }) => present(2, [shot(1, "nobody")]), [1, 2]],
  ])("ends a reel exactly once when %s", (_, meddle, ids) => {
    const reel = playing();
    meddle(reel);
    vi.runAllTimers();
    expect(reel.ended).toEqual(ids);
  });

  it("lets go of old reels though no frame is ever drawn", () => {
    const { projector, present } = playing();
    for (let id = 2; id < 50; id++) {
      vi.advanceTimersByTime(5000);
      present(id, [shot(5)]);
    }
    expect(projector.screenings).toHaveLength(1);
  });

  it("ends a reel at once under reduced motion", () => {
    const { projector, ended, wait } = playing(true);
    wait(0);
    expect([ended, projector.picture.playing]).toEqual([[1], false]);
  });
});
