import { afterEach, beforeEach, expect, it, onTestFinished, vi } from "vitest";
import { openChannel } from "../../src/store/transport/channel";
import { joinWindow } from "../../src/store/transport/secondWindow";
import { useTransport } from "../../src/store/transport/status";

beforeEach(() => {
  vi.stubGlobal("addEventListener", () => undefined);
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
});
afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

const changeOfLine = () => new Promise((changed) => onTestFinished(useTransport.subscribe(changed)));

it("a second window waits for a GM's that is busy, gives up on a silent one, and mends itself", async () => {
  const table = openChannel("1", { type: "closed", page: "gm" }, (message) => {
    if (message.type === "hello") table.post({ type: "welcome", to: message.display });
  });
  onTestFinished(table.close);
  onTestFinished(joinWindow("1").close);
  await changeOfLine();

  // Nothing is answered until this test next waits.
  vi.advanceTimersByTime(12_000);
  expect(useTransport.getState().up).toBe(true);
  vi.advanceTimersByTime(4000);
  expect(useTransport.getState().up).toBe(false);
  expect(await changeOfLine()).toEqual({ up: true });
});
