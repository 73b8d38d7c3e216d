import { hero, lugger } from "../import/records";
import { expect, test } from "./screen";

const file = (name: string, record: object) => ({
  name,
  mimeType: "application/json",
  buffer: Buffer.from(JSON.stringify(record)),
});

test("a GM imports a party and a ship, builds an encounter, fights, repairs, and sails with what is left", async ({
  app,
  page,
}) => {
  const field = (name: string) => page.getByLabel(name, { exact: true });
  const carpenter = { ...hero({ abilities: { str: { value: 18 } } }), name: "Osric" };
  await field("A battle or ship file").setInputFiles([
    file("lugger.json", lugger()),
    file("wenna.json", hero()),
    file("osric.json", carpenter),
  ]);
  await field("Party’s name").fill("The Gulls");
  await app.click("Keep 3 items");

  await page.getByRole("link", { name: "Encounter editor" }).first().click();
  await app.click("Begin on open sea");
  await app.boardDrawn();
  await page.locator("[data-ship]").click();
  await field("Design").selectOption({ label: "Lugger" });
  await field("Name").fill("Gull");
  await field("Party").selectOption({ label: "The Gulls" });
  await app.click("Ship");
  const [x, y] = await app.pointOf([4, -2]);
  const board = await page.getByTestId("board").boundingBox();
  await page.mouse.click(x + (board?.x ?? 0), y + (board?.y ?? 0));
  await field("Design").selectOption({ label: "Class 0 boat" });
  await app.click("Fight it");

  await app.boardDrawn();
  await expect(app.panel).toContainText(/Wenna.*Osric/);
  await (await app.gmTools("Ship", "Gull")).getByLabel("Amount").fill("100");
  await app.click("Damage");
  await app.click("Close");
  await app.click("Start round 1");
  await app.click("Hold course");
  await expect(app.button("End turn")).toBeVisible();
  const tools = await app.gmTools("Ship");
  await tools.getByRole("combobox", { name: "Ship", exact: true }).selectOption({ index: 1 });
  await tools.getByLabel("Amount").fill("50");
  await app.click("Damage");
  await app.click("See how it ended");
  await expect(page.getByRole("heading", { name: /^Victory/ })).toBeVisible();

  await app.click("Begin a campaign with…");
  await app.choose("Gull");
  const ship = page.getByRole("region", { name: "Gull", exact: true });
  const hull = async () => Number(/(\d+) \/ 240/.exec(await ship.innerText())?.[1]);
  await expect(ship).toContainText("/ 240");
  const battered = await hull();
  await field("Purse (gp)").fill("500");
  await app.click("In port");
  await page.getByRole("tab", { name: "Stores and crew" }).click();
  await page.getByLabel(/, at 100 gp$/).fill("1");
  await app.click("Buy for 100 gp");
  await page.getByRole("tab", { name: "Repairs" }).click();
  await field("Days, at most").fill("30");
  await app.click("Set to work");
  await expect.poll(hull).toBeGreaterThan(battered);
  const left = await hull();
  expect(left).toBeLessThan(240);

  await app.click("Next battle");
  await field("Battle").selectOption("Duel off Gannet Rock");
  await app.click("To the board");
  await expect(app.panel).toContainText(new RegExp(`Gull.*${left}\\s*/\\s*240.*Wenna`));
});
