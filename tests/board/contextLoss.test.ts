import { afterEach, expect, it, vi } from "vitest";
import { watchContext } from "../../src/board/stage/contextLoss";

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

it("paints again when a lost context is restored, and gives up only on one that isn't", () => {
  vi.useFakeTimers();
  vi.stubGlobal("requestAnimationFrame", setTimeout);
  vi.stubGlobal("cancelAnimationFrame", clearTimeout);
  const [canvas, heard] = [new EventTarget(), [] as string[]];
  watchContext(canvas, { onRestored: () => heard.push("restored"), onGone: () => heard.push("gone") });
  const heardAfter = (event: string, ms: number) => {
    canvas.dispatchEvent(new Event(event));
    vi.advanceTimersByTime(ms);
    return heard.splice(0);
  };
  expect(heardAfter("webglcontextlost", 1000)).toEqual([]);
  expect(heardAfter("webglcontextrestored", 9000)).toEqual(["restored"]);
  expect(heardAfter("webglcontextlost", 9000)).toEqual(["gone"]);
});
