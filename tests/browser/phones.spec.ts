import type { Locator } from "@playwright/test";
import { battle, hawk, marrow, party } from "../support/battles";
import { invitationFrom, Phone } from "./phone";
import { expect, test } from "./screen";

/** Makes the obvious choice, and gives the button that sends it. */
async function prepare(phone: Phone): Promise<Locator> {
  const boxes = await phone.button(/^Die \d/).count();
  if (boxes > 0) {
    await phone.typeIn(...Array.from({ length: boxes }, () => "12"));
    return phone.button("Enter");
  }
  if (await phone.button("Best move").isVisible()) {
    await phone.click("Best move");
    await expect(phone.page.getByRole("region", { name: "At the end of this move" })).toBeVisible();
    return phone.sheet.locator(".brass");
  }
  const choices = [
    ".choice",
    ".sheet-foot .brass",
    ".phone-offers .offer > button:enabled:not([aria-haspopup]):first-child",
  ];
  const counts = await Promise.all(choices.map((choice) => phone.sheet.locator(choice).count()));
  const choice = choices[counts.findIndex(Boolean)];
  return choice ? phone.sheet.locator(choice).first() : phone.button(/^(Pass|Hold fire|Stand by)$/);
}

/** Does the obvious thing, if the battle is waiting on this phone. */
async function takeTurn(phone: Phone): Promise<void> {
  if ((await phone.standing.innerText()) !== "Your turn") return;
  const isAtHelm = await phone.button("Best move").isVisible();
  const button = await prepare(phone);
  const shown = () => phone.page.locator(".phone-header, .phone-sheet, .keypad").allInnerTexts();
  const before = await shown();
  await button.click();
  // A phone that was looked at again before the table's answer would go on to choose for the next round.
  await expect.poll(shown).not.toEqual(before);
  if (isAtHelm) await expect(phone.standing).not.toHaveText("Your turn");
}

test("a GM, a display and five phones play a battle through a server that is killed midway", async ({
  app,
  page,
  browser,
  server,
}) => {
  test.slow();
  const hulk = { name: "Hulk", hull: 75, speed: 1, ac: 8, batteries: [{ mount: "any", damage: "1d4" }] };
  await app.open(battle([hawk(party()), marrow({ design: hulk, control: "automatic" })]));
  const link = await invitationFrom(app);
  expect(link).toContain(server.publicUrl);
  const display = await (await browser.newContext()).newPage();
  await display.goto(await page.getByLabel("Display link, for another device").inputValue());

  const phones: Phone[] = [];
  for (const [name, character] of Object.entries({
    Sam: "Ada",
    " Sam": "Bram",
    "<b>Jo</b>": "Cora",
    Kit: "Dov",
    Lee: "Edda",
  })) {
    const phone = await Phone.at(browser, link);
    await phone.join(name, character);
    phones.push(phone);
  }
  const [ada, bram, cora] = phones as [Phone, Phone, Phone];
  expect(await ada.page.evaluate(() => [isSecureContext, location.href.includes("key")])).toEqual([
    false,
    false,
  ]);
  await expect(page.getByRole("list", { name: "Players" })).toContainText("<b>Jo</b> Cora, captain");
  await app.click("Close");
  await cora.click("Menu");
  await cora.page.getByRole("menuitemcheckbox", { name: "Roll real dice" }).click();
  await app.click("Start round 1");
  await expect(display.locator("body")).toContainText("Sam");

  const report = page.getByRole("dialog", { name: "Trial" });
  // Once it is Ada's turn nothing happens by itself, so the round that her phone shows can be trusted.
  for (;;) {
    const adasTurn = (await ada.standing.innerText()) === "Your turn";
    if (adasTurn && (await ada.page.getByText(/· Round 2/).count()) > 0) break;
    for (const phone of adasTurn ? [ada] : phones.slice(1)) await takeTurn(phone);
  }
  await expect(app.heading).toHaveText("Round 2");
  await expect(app.hint).toContainText(/Waiting for.*(Sam|Ada)/);
  const [log, hull] = [await app.log.innerText(), await app.plate("marrow").innerText()];

  await server.kill();
  for (const phone of phones) await expect(phone.lineDown).toBeVisible();
  await server.restart();
  await bram.page.reload();
  for (const phone of phones) await expect(phone.lineDown).toBeHidden();
  await expect(bram.heading).toHaveText("Master gunner");
  await expect(app.button("Players: 5 of 5 here")).toBeVisible();
  expect([await app.log.innerText(), await app.plate("marrow").innerText()]).toEqual([log, hull]);

  while (!(await report.isVisible())) for (const phone of phones) await takeTurn(phone);
  for (const screen of [report, display.locator("body"), ...phones.map(({ sheet }) => sheet)])
    await expect(screen).toContainText("Victory: Blue");
  await app.click("Close", report);
  await app.click("Show all");
  await expect(page.getByRole("dialog", { name: "Ship’s log" })).toContainText(/Cora[^]*typed/);
});
