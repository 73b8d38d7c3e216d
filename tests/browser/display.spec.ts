import type { Page } from "@playwright/test";
import { battle, hawk, marrow, START, TO_ACTION } from "../support/battles";
import { errorsOf, expect, test, type Screen } from "./screen";

/** The display in a second window, opened as the GM would. */
async function displayFor(app: Screen): Promise<Page> {
  await app.menu("Table display");
  const opening = app.page.context().waitForEvent("page");
  await app.page.getByRole("link", { name: "Open the display" }).click();
  const display = await opening;
  await expect(display.getByTestId("board")).toHaveAttribute("data-ready", "true");
  await app.page.bringToFront();
  await app.page.keyboard.press("Escape");
  return display;
}

test("the display shows a move as it is plotted, and has no controls and no secrets", async ({ app }) => {
  const lurker = marrow({ id: "lurker", name: "Lurker", at: [-4, 0], hidden: true });
  const start = { ...START, rolls: { initiative: [1, 20, 19] } };
  await app.open(battle([hawk({ name: "<b>Hawk</b>" }), marrow(), lurker], [start]));
  const display = await displayFor(app);
  const errors = errorsOf(display);
  await expect(display.getByRole("heading", { level: 1 })).toHaveText("Round 1");
  await expect(display.getByRole("list", { name: "Turn order" })).toHaveText("<b>Hawk</b>Marrow");

  await app.clickHex([0, -2]);
  await expect(display.getByRole("region", { name: "The move being plotted" })).toContainText("Sail 2 hexes");
  await expect(display.getByTestId("board")).toContainText("Starboard · ");
  await expect(display.locator("button, a, input, select, textarea")).toHaveCount(0);
  expect(await display.content()).not.toMatch(/lurker/i);

  await app.click("Sail this course");
  await expect(display.getByRole("main").getByRole("status")).toHaveText("Waiting for the GM");
  await expect(display.getByRole("region", { name: "The move being plotted" })).toHaveCount(0);
  expect(errors).toEqual([]);
});

test("the display plays out a roll with no frames, and says when the line is down", async ({
  app,
  server,
}) => {
  await app.open(battle([hawk({ realDice: true }), marrow()], TO_ACTION));
  const display = await displayFor(app);
  // So it is for a window that another covers.
  await display.evaluate(() => (window.requestAnimationFrame = () => 0));

  await app.click(/^Fire for/);
  await app.enter(/Starboard broadside/, "3 17");
  await app.enter(/damage/, "20");
  const dice = display.getByRole("region", { name: "Dice" });
  await expect(dice.getByRole("img", { name: "3, dropped" })).toBeAttached();
  await expect(dice).toContainText(/Real dice.*vs AC \d+ Hit.*damage/);

  await app.click(/^Undo/);
  await expect(dice).toHaveCount(0);

  await server.kill();
  await expect(display.getByRole("alert")).toContainText("Connection lost");
  await server.restart();
  await expect(display.getByRole("alert")).toHaveCount(0);
});
