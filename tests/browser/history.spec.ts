import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
import { expect, test } from "./laptop";
import { Screen } from "./screen";

test("a sinking is undone, and redone with the same dice", async ({ app }) => {
  const consort = marrow({ id: "gull", name: "Gull", at: [-30, 0] });
  const commands = [START, { type: "sail", ship: "hawk", path: "FF" }, { type: "hold", ship: "gull" }];
  await app.open(battle([hawk(), marrow({ state: { hull: 0 } }), consort], commands));
  await app.click("Add a shot");
  await app.choose("Starboard broadside at Marrow");
  await app.panel.getByRole("listitem").filter({ hasText: "Gull ·" }).getByLabel("Hold this fire").click();
  await app.click(/^Fire for/);
  await expect(app.plate("marrow")).toContainText(/Sinks in \d/);
  const sinking = await app.plate("marrow").innerText();

  await app.click("Undo Hawk's volley");
  await expect(app.plate("marrow")).toContainText("Disabled");
  await expect(app.log).not.toContainText("sinking");
  await app.click("Redo Hawk's volley");
  await expect(app.plate("marrow")).toHaveText(sinking, { useInnerText: true });
});

test("a ship that has gone under comes back with an undo", async ({ app }) => {
  const wreck = marrow({ id: "wreck", name: "Wreck", at: [-3, 0], state: { sinksIn: 1 } });
  await app.open(battle([hawk(), marrow(), wreck], [...TO_ACTION, { type: "endTurn", ship: "hawk" }]));
  await app.click("End turn");
  await expect(app.heading).toHaveText("Round 2");
  await expect(app.plate("wreck")).toHaveCount(0);
  await app.click("Undo initiative");
  await app.click("Undo Marrow's turn end");
  await expect(app.plate("wreck")).toContainText("Sinks in 1 round");
});

test("a reload resumes exactly, with what was undone still there to redo", async ({ app, page }) => {
  await app.open(battle([hawk(party()), marrow()], TO_ACTION));
  await app.click(/^Order Attack/);
  await app.click(/^Improve Trim/);
  await app.click("Undo Hawk's Improve Trim");
  await expect(app.button("Redo Hawk's Improve Trim")).toBeEnabled();
  const before = await app.exported();

  await page.reload();
  await app.boardDrawn();
  expect(await app.exported()).toBe(before);
  await app.click("Redo Hawk's Improve Trim");
  await expect(app.log).toContainText(/Dov .*the trim/);
});

test("an export imports as the same battle, beside the first", async ({ app, page }) => {
  await app.open(battle([hawk(party()), marrow()], TO_ACTION, { name: "Twice told" }));
  await app.click(/^Order Attack/);
  await expect(app.log).toContainText("broadside");
  const exported = await app.exported();
  await app.open(exported);
  expect(JSON.parse(await app.exported())).toEqual(JSON.parse(exported));
  await app.menu("Home");
  await expect(page.getByRole("link", { name: /Twice told/ })).toHaveCount(2);
});

test("the timeline steps back, and resumes a copy", async ({ app, page }) => {
  await app.open(
    battle([hawk(), marrow()], [...TO_ACTION, { type: "damage", ship: "marrow", amount: 25 }], {
      name: "Fork",
    }),
  );
  await app.menu("Timeline");
  await expect(app.plate("marrow")).toContainText("100");
  await app.click("Step back");
  await expect(app.plate("marrow")).toContainText("125");
  await app.click("Resume a copy from here");
  await expect(page).toHaveTitle(/Fork \(from round 1\)/);
  await expect(app.plate("marrow")).toContainText("125");
  await app.menu("Home");
  await page.getByRole("link", { name: /^Fork Hawk/ }).click();
  await expect(app.plate("marrow")).toContainText("100");
});

test("a second window is at the same table as the first", async ({ app, page }) => {
  await app.open(battle([hawk(), marrow()], [START]));
  const other = await page.context().newPage();
  await other.goto(page.url());
  await expect(app.button("Hold course", other)).toBeVisible();
  await app.click("Hold course");
  await expect(new Screen(other).log).toContainText("Hawk holds her course");
  await app.button("Hold course", other).click();
  await expect(app.log).toContainText("Marrow holds her course");
  await other.close();
});
