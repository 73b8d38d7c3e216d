import { battle, hawk, marrow, TO_ACTION } from "../support/battles";
import { expect, test } from "./screen";

test("on WebGL, the sea pans, zooms and measures", async ({ app, page }) => {
  await app.open(battle([hawk(), marrow()]));
  expect(
    await page
      .locator("canvas")
      .evaluate((canvas: HTMLCanvasElement) => canvas.getContext("webgl2") !== null),
  ).toBe(true);

  const [x, y] = await app.pointOf([0, 0]);
  await page.mouse.move(200, 300);
  await page.mouse.down();
  await page.mouse.move(260, 340, { steps: 6 });
  await page.mouse.up();
  const [pannedX, pannedY] = await app.pointOf([0, 0]);
  expect(pannedX).toBeGreaterThan(x + 30);
  expect(pannedY).toBeGreaterThan(y + 20);

  const span = async () => (await app.pointOf([4, -4]))[0] - (await app.pointOf([0, 0]))[0];
  const before = await span();
  await page.mouse.wheel(0, 300);
  await expect.poll(span).toBeLessThan(before);

  await app.click("Ruler");
  await page.mouse.move(...(await app.pointOf([0, 0])));
  await page.mouse.down();
  await page.mouse.move(...(await app.pointOf([4, -4])), { steps: 4 });
  await expect(page.getByTestId("board")).toContainText("4 hexes · 120 ft");
});

test.describe("with motion", () => {
  test.use({ contextOptions: { reducedMotion: "no-preference" } });

  test("an animated turn plays through to the next decision", async ({ app, page }) => {
    await app.open(battle([hawk(), marrow({ control: "automatic" })], TO_ACTION));
    const played = page.waitForSelector('[data-testid="board"][data-playing="true"]');
    await app.click(/^Fire for/);
    await played;
    await app.click("End turn");
    await expect(app.heading).toHaveText("Round 2", { timeout: 60_000 });
    await expect(app.button("Hold course")).toBeVisible({ timeout: 60_000 });
    await expect(app.log).toContainText("Marrow's port broadside");
  });
});
