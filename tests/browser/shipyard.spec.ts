import { readFile } from "node:fs/promises";
import { expect, test, violationsOn } from "./screen";

test("a GM designs a ship, fits her out, and loses nothing to a reload", async ({ page, app }) => {
  const field = (name: string) => page.getByLabel(name, { exact: true }).first();
  const sheet = page.getByRole("region", { name: "Stat block" });
  const saved = () => expect(page.getByRole("status")).toHaveText("Saved in your library");

  await page.getByRole("link", { name: "Shipyard" }).first().click();
  await field("Kind").selectOption("Airship");
  await app.click("Start this design");
  await field("Name").fill("Sky *Hawk*");
  await field("Hull points").fill("120");
  await expect(sheet).toContainText("Sails and masts 60 points");

  await app.click("Add a battery");
  await expect(sheet.getByRole("note")).toContainText("3 batteries, more than the 2 of her class");
  await expect(sheet.getByRole("list", { name: "Firing arcs" })).toContainText("Bow: 1 gun");

  await field("Speed (hexes)").fill("fast");
  await page.reload();
  await expect(field("Speed (hexes)")).toHaveValue("fast");
  await expect(field("Speed (hexes)")).toHaveAccessibleDescription(/a whole number from 0 to 30/);
  await expect(app.button("Test in the lab")).toBeDisabled();
  expect(await violationsOn(page)).toEqual([]);
  await field("Speed (hexes)").fill("9");
  await app.click("Remove battery 1");
  await expect(field("Mount")).toHaveValue("starboard");
  await app.click("Undo the removal");
  await expect(field("Mount")).toHaveValue("port");

  await app.click("Make your own");
  await expect(app.heading).toHaveText("Upgrade");
  await field("Name").fill("Soarwood planks");
  await field("Hull points").fill("+25%");
  await expect(sheet).toContainText("Hull points 150");
  await page.getByRole("link", { name: "Back to the design" }).click();
  for (const upgrade of [/Soarwood planks/, /Doubled frames/]) {
    await app.click("Fit an upgrade");
    await app.choose(upgrade);
    await expect(sheet).toContainText(upgrade);
  }
  await expect(sheet).toContainText("Hull points 180");
  await app.click("Convert to character scale");
  await expect(sheet).toContainText("Hull points 360");
  await saved();
  await page.reload();
  await app.click("Remove Soarwood planks");
  await expect(sheet).toContainText("Hull points 288");

  await page.route(/revision=/, (route) => route.fulfill({ body: "no answer" }));
  await field("Speed (hexes)").fill("11");
  await expect(app.button("Save again")).toBeVisible();
  await app.click("Take into battle");
  await expect(page.getByRole("group", { name: "Side 1" })).toContainText("speed 10");
  await page.unrouteAll();
  await app.click("Save again");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goBack();
  await saved();

  await app.click("Export");
  const [file] = await Promise.all([page.waitForEvent("download"), app.choose("Stat block as Markdown")]);
  expect(await readFile(await file.path(), "utf8")).toMatch(/^# Sky \\\*Hawk\\\*\n.*Doubled frames/s);

  await page.emulateMedia({ media: "print" });
  await expect(sheet).toBeVisible();
  await expect(field("Name")).toBeHidden();
  await page.emulateMedia({ media: "screen" });

  // What was left half typed must not undo a later change.
  await field("Speed (hexes)").fill("slow");
  await page.getByRole("link", { name: "Library", exact: true }).click();
  await app.click("Rename Sky *Hawk*");
  await page.getByLabel("New name").fill("Sky Lark");
  await page.keyboard.press("Enter");
  await page.getByRole("link", { name: /^Sky Lark/ }).click();
  await expect(field("Name")).toHaveValue("Sky Lark");
  await expect(app.button("Undo changes made elsewhere")).toBeVisible();

  await app.click("Test in the lab");
  await expect(page).toHaveURL(/#\/lab/);
  await expect(page.getByRole("main")).toContainText("Sky Lark");
});
