import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
import { invitationFrom, Phone } from "./phone";
import { expect, test } from "./screen";

/** Does the obvious thing, if the battle is waiting on this phone. */
async function takeTurn(phone: Phone): Promise<void> {
  if ((await phone.standing.innerText()) !== "Your turn") return;
  const shown = () => phone.page.locator(".phone-header, .phone-sheet, .keypad").allInnerTexts();
  const before = await shown();
  const boxes = await phone.button(/^Die \d/).count();
  const choices = [
    ".choice",
    ".sheet-foot .brass",
    ".phone-offers .offer > button:enabled:not([aria-haspopup]):first-child",
  ];
  if (boxes > 0) await phone.keyIn(...Array.from({ length: boxes }, () => "12"));
  else if (await phone.button("Best move").isVisible()) {
    await phone.click("Best move");
    await expect(phone.page.getByRole("region", { name: "At the end of this move" })).toBeVisible();
    await phone.sheet.locator(".brass").click();
  } else {
    // The plan's odds arrive a moment after the turn does.
    if (await phone.sheet.locator(".plan-line").first().isVisible())
      await expect(phone.sheet.locator(".brass")).toBeVisible();
    const counts = await Promise.all(choices.map((choice) => phone.sheet.locator(choice).count()));
    const choice = choices[counts.findIndex(Boolean)];
    await (
      choice ? phone.sheet.locator(choice).first() : phone.button(/^(Pass|Hold fire|Stand by)$/)
    ).click();
  }
  await expect.poll(shown).not.toEqual(before);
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

test("the helmsman plots on the map and pings it, and an undo reaches the phone", async ({
  app,
  page,
  browser,
}) => {
  await app.open(battle([hawk(party()), marrow()], [START]));
  const ada = await Phone.at(browser, await invitationFrom(app), { map: true });
  await ada.join("Sam", "Ada");
  await app.click("Resume");
  await ada.boardDrawn();
  await ada.click("Ping");
  await ada.tapHex([2, -3]);
  await expect(page.getByTestId("board")).toContainText("Sam");

  await ada.tapHex([0, -3]);
  await expect(ada.sheet).toContainText(/Starboard broadside bears.*91% to hit/);
  await ada.click("Sail this course");
  await expect(app.log).toContainText("Hawk moves 3 hexes");
  await expect(ada.standing).toHaveText("Waiting for the GM");
  await app.click("Undo Hawk's move");
  await expect(ada.standing).toHaveText("Paused");
  await app.click("Resume");
  await expect(ada.standing).toHaveText("Your turn");
});

test("a player chooses ahead, sees a shipmate's plan, and has a proposal resolved", async ({
  app,
  page,
  browser,
}) => {
  await app.open(battle([hawk(party()), marrow()], TO_ACTION.slice(0, 2)));
  const link = await invitationFrom(app);
  const [bram, cora] = [await Phone.at(browser, link), await Phone.at(browser, link)];
  await bram.join("Kit", "Bram");
  await cora.join("Jo", "Cora");
  await app.click("Close");
  await bram.click("Ready");
  await expect(cora.page.getByRole("list", { name: "Shipmates" })).toContainText(
    "Starboard broadside at Marrow",
  );
  await app.clickHex([4, -6]);
  await app.click("Sail this course");
  await expect(bram.sheet).toContainText("Held for help from Jo");

  await cora.menu("Propose something");
  await cora.page.getByRole("textbox").fill("I cast <i>fireball</i> at her sails");
  await cora.click("Send to the GM");
  await expect(page.getByRole("complementary", { name: "Jo proposes" })).toContainText(
    "I cast <i>fireball</i>",
  );
  await app.click("Resolve it");
  await app.click("Marrow", page.getByRole("dialog", { name: "Improvise" }));
  await app.click("Do it");
  await expect(cora.sheet).toContainText("Done for this turn");
  await expect(app.log).toContainText("Bram orders the attack");
  await expect(page.getByRole("complementary", { name: "Jo proposes" })).toHaveCount(0);
});

test("a player boards, strikes with real dice, and the GM has only to agree", async ({
  app,
  page,
  browser,
}) => {
  const maul = {
    name: "Maul",
    roll: { kind: "attack", ability: "str" },
    damage: { dice: "2d6" },
    reach: 5,
    free: true,
  };
  const edda = { id: "edda", name: "Edda", realDice: true, actions: [maul] };
  const ships = [hawk({ characters: [edda] }), marrow({ at: [1, 0] })];
  const lieStill = ["hawk", "marrow"].map((ship) => ({ type: "sail", ship, path: "" }));
  const comesRound = [
    { type: "cross", ship: "hawk", by: "edda", target: "marrow", rolls: { check: [20] } },
    ...["hawk", "marrow"].map((ship) => ({ type: "endTurn", ship })),
  ];
  await app.open(battle(ships, [START, ...lieStill, ...comesRound, START, ...lieStill]));
  const phone = await Phone.at(browser, await invitationFrom(app));
  await phone.join("Max", "Edda");
  await expect(phone.page.locator(".phone-header")).toContainText(/Boarder\s*Edda · \d+ HP/);
  await phone.click(/^Maul/);
  await phone.choose("Marrow’s group 1");
  await app.click("Resolve it");
  await app.click("Do it");
  await expect(page.getByText("Waiting for Max to roll")).toBeVisible();
  await phone.keyIn("19");
  await expect(phone.page.getByText(/Roll 2d6/)).toBeVisible();
  await phone.keyIn("9");
  await expect(app.log).toContainText("Marrow's group 1 takes 9 damage");
});

test("a task that was picked is still there after a look at another station", async ({ app, browser }) => {
  await app.open(battle([hawk(party()), marrow()], TO_ACTION));
  const dov = await Phone.at(browser, await invitationFrom(app));
  await dov.join("Kit", "Dov");
  const turnTo = (name: string) => dov.page.getByRole("tab", { name }).click();
  await turnTo("Crew");
  await dov.click(/^Group 3:/);
  await dov.page.getByRole("menuitem", { name: "Drop anchor" }).click();
  await expect(dov.button("Group 3: Drop anchor")).toBeVisible();
  await turnTo("Boatswain");
  await turnTo("Crew");
  await expect(dov.button("Group 3: Drop anchor")).toBeVisible();
});

test("a seat is taken back from a new phone, changed by the GM, and given up with a renewed invitation", async ({
  app,
  page,
  browser,
}) => {
  await app.open(battle([hawk(party()), marrow()], [START]));
  const link = await invitationFrom(app);
  const first = await Phone.at(browser, link);
  await first.join("Sam", "Cora");
  await first.page.close();
  await expect(page.getByRole("img", { name: "Away" })).toBeVisible();

  const second = await Phone.at(browser, link);
  await second.click("I am Sam (Cora, captain)");
  await expect(second.heading).toHaveText("Captain");
  await app.click("Change Sam’s seat");
  await app.click(/^Edda/, page.getByRole("group", { name: "Character" }));
  await app.click("Seat Sam here");
  await expect(second.heading).toHaveText("Carpenter");

  await app.click("Renew");
  await expect(page.getByLabel("Invitation link")).not.toHaveValue(link);
  await app.click("Remove Sam");
  await expect(second.page.getByRole("alert")).toContainText(/invit/i);
});

test("a station's controls work on 200 kB of gzipped script", async ({ app, browser }) => {
  await app.open(battle([hawk(party()), marrow()], TO_ACTION));
  const cora = await Phone.at(browser, await invitationFrom(app));
  await expect(cora.page.getByLabel("Your name")).toBeVisible();
  const sizes = await cora.page.evaluate(() =>
    (performance.getEntriesByType("resource") as PerformanceResourceTiming[])
      .filter(({ name }) => name.endsWith(".js"))
      .map(({ encodedBodySize }) => encodedBodySize),
  );
  await cora.page.route(/\.js$/, () => undefined);
  await cora.join("Jo", "Cora");
  await app.click("Resume");
  await cora.click(/^Moving Speech/);
  await expect(cora.sheet).toContainText("Done for this turn");
  expect(Math.min(...sizes)).toBeGreaterThan(0);
  expect(sizes.reduce((total, size) => total + size)).toBeLessThan(200_000);
});
