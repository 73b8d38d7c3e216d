import { battle, hawk, marrow, TO_ACTION } from "../support/battles";
import { expect, test } from "./screen";

test("guns are heard, until a mute that is remembered", async ({ app, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      document.body.dataset.heard = "true";
      start.call(this, when);
    };
    // As in Safari, it stays silent until it is resumed during a gesture.
    Object.defineProperty(AudioContext.prototype, "state", {
      get: () => document.body.dataset.sound ?? "suspended",
    });
    AudioContext.prototype.resume = async () => {
      if (window.event?.isTrusted) document.body.dataset.sound = "running";
    };
  });
  await page.reload();
  await app.open(battle([hawk(), marrow()], TO_ACTION));
  await app.click(/^(Work and fire|Fire for)/);
  await expect(page.locator("body")).toHaveAttribute("data-heard");
  await expect(page.locator("body")).toHaveAttribute("data-sound", "running");
  await app.click("Mute");
  await page.reload();
  await app.click(/^Undo/);
  await app.click(/^(Work and fire|Fire for)/);
  await expect(app.log).toContainText("broadside");
  await expect(app.button("Unmute")).toBeVisible();
  await expect(page.locator("body")).not.toHaveAttribute("data-heard");
});
