import { battle, hawk, marrow, party, START } from "../support/battles";
import { expect, test, violationsOn } from "./screen";

test("a ship comes out of one battle, is repaired in port, and fights the next with what is left", async ({
  app,
  page,
}) => {
  const ship = page.getByRole("region", { name: "Hawk", exact: true });
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  const battered = hawk({ ...party(), state: { hull: 41, conditions: ["tornSails"] } });
  const strike = { type: "editShip", ship: "marrow", changes: { status: "struck" } };
  await app.open(battle([battered, marrow()], [START, strike]));
  await app.click("Begin a campaign with…");
  await app.choose("Hawk");
  await expect(ship).toContainText("41 / 125");
  await expect(ship).toContainText("must be at anchor or in port");

  await app.click("Take her into the fleet");
  await page.getByLabel("Purse (gp)").fill("2000");
  await tab("Voyage");
  await page.getByLabel("Distance").fill("48");
  await expect(ship).toContainText("In tow: Marrow");
  await expect(ship.getByRole("status").first()).toContainText("portions short");
  await app.click("Make the voyage");
  await tab("Stores and crew");
  await app.click("Buy for 1,000 gp");
  await expect(page.getByLabel("Purse (gp)")).toHaveValue("1000");

  await tab("Repairs");
  await app.click("Clear Torn Sails");
  await expect(app.log).toContainText("Cleared Torn Sails");
  await page.getByLabel("Hands at work").fill("0");
  await page.getByLabel("Days, at most").fill("1");
  await page.getByLabel("Dice", { exact: true }).selectOption("Real, for the party");
  await expect(page.getByRole("group", { name: "Estimate" })).toContainText("Edda 60%");
  expect(await violationsOn(page)).toEqual([]);
  await app.click("Set to work");
  await app.enter("Edda: Hull", "9");
  await page.reload();
  await app.enter("Edda: Points restored", "7");
  await expect(ship).toContainText("48 / 125");
  await app.click("Undo");
  await expect(ship).toContainText("41 / 125");
  await page.reload();
  await app.click("Redo");
  await expect(ship).toContainText("48 / 125");

  await app.click("Next battle");
  await page.getByLabel("Battle", { exact: true }).selectOption("Duel off Gannet Rock");
  await app.click("To the board");
  await app.boardDrawn();
  await expect(app.panel).toContainText(/48\s*\/\s*125/);
  const tools = await app.gmTools("Ship", "Sea Hawk");
  await tools.getByLabel("Status").selectOption("Struck");
  await app.click("See how it ended");
  await app.click(/^Bring the result home/);
  await expect(app.log).toContainText("Came home from battle: Duel off Gannet Rock");
  await expect(page.getByRole("region", { name: "Prize: Sea Hawk" })).toBeVisible();

  await page.goBack();
  await expect(page.getByRole("link", { name: /^Already brought home/ })).toBeVisible();
  await expect(app.button(/^Bring the result home/)).toHaveCount(0);
});
