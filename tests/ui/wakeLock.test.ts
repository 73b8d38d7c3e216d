import { setImmediate as settled } from "node:timers/promises";
import { afterEach, expect, it, vi } from "vitest";
import { keepAwake } from "../../src/ui/kit/wakeLock";

afterEach(() => vi.unstubAllGlobals());

it("holds one wake lock, takes another when the page is shown again, and lets go at the end", async () => {
  const page = new EventTarget();
  const locks: { released: boolean }[] = [];
  async function request() {
    const lock = { released: false, release: () => void (lock.released = true) };
    locks.push(lock);
    return lock;
  }
  vi.stubGlobal("navigator", { wakeLock: { request } });
  vi.stubGlobal("document", page);
  vi.stubGlobal("addEventListener", page.addEventListener.bind(page));
  const releasedAfter = async (event: string) => {
    page.dispatchEvent(new Event(event));
    await settled();
    return locks.map(({ released }) => released);
  };

  const stop = keepAwake();
  expect(await releasedAfter("click")).toEqual([false]);
  for (const lock of locks) lock.released = true;
  expect(await releasedAfter("visibilitychange")).toEqual([true, false]);
  stop?.();
  expect(await releasedAfter("click")).toEqual([true, true]);
});
