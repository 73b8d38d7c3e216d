import { battle, hawk, marrow, party, START, TO_ACTION } from "../support/battles";
import { expect, test } from "./laptop";
import type { Screen } from "./screen";

/** Takes the suggested course or fires the suggested plan, and ends the turn when there is neither. */
async function playOneStep(app: Screen): Promise<boolean> {
  const ending = app.page.getByRole("heading", { name: /^Victory/ });
  const choice = app.page.locator(".question .choice").first();
  const next = app.panel
    .getByRole("button", { name: /^(Hold course|Move no more|Fire for|Work and fire|Crew to work|End turn)/ })
    .last();
  await expect(ending.or(choice).or(next).first()).toBeVisible();
  if (await ending.isVisible()) return false;

  const shown = () => app.page.locator(".top-bar, .log-panel, .question").allInnerTexts();
  const before = await shown();
  if (await choice.isVisible()) await choice.click();
  else if (await app.button("Best move").isVisible()) {
    await app.click("Best move");
    await app.click(
      /^(Sail this course|Come to a stop|Evade|Hard Over|Cut Across|Ram)$/,
      app.panel.locator(".next-step"),
    );
  } else await next.click();
  await expect.poll(shown).not.toEqual(before);
  return true;
}

test("a battle is played to its end by clicking", async ({ app, page }) => {
  const foe = marrow({ control: "automatic", at: [6, -9], facing: "S", state: { hull: 50 } });
  await app.open(battle([hawk(party()), foe]));
  await app.click("Start round 1");
  while (await playOneStep(app));

  const report = page.getByRole("dialog", { name: "Trial" });
  await expect(report).toContainText(/Decided in \d+ rounds/);
  await expect(report.getByRole("row", { name: /Still fighting/ })).toHaveCount(1);
  await expect(report.getByRole("row", { name: /Disabled|Sinking|Struck|Captured|Fled/ })).toHaveCount(1);
  await report.getByRole("link", { name: "Home" }).click();
  await expect(page.getByRole("link", { name: /Trial.*Won by (Blue|Red)/ })).toBeVisible();
});

test("a first-time visitor gives a helm order in three clicks", async ({ app }) => {
  await app.click(/^Duel/);
  await expect(app.panel).toContainText("has the helm");
  await app.click("Best move");
  await app.click(
    /^(Sail this course|Come to a stop|Evade|Hard Over|Cut Across|Ram)$/,
    app.panel.locator(".next-step"),
  );
  await expect(app.log).toContainText(/Kestrel moves \d/);
  expect(app.effort).toBe(3);
});

test("a click plots a course, shows what bears, and a facing can be picked", async ({ app, page }) => {
  await app.open(battle([hawk(party()), marrow({ at: [4, -6] })], [START]));
  await app.clickHex([0, -2]);
  const card = page.getByRole("region", { name: "At the end of this move" });
  // +3 crew and +3 ordered against AC 13, with advantage: 1 − 0.3².
  await expect(card).toContainText(/Starboard broadside bears.*91% to hit/);
  await expect(card).toContainText("Marrow’s port broadside bears on you: 80%");
  await app.click("Face NE");
  await expect(card).toContainText("No guns will bear");
  await app.click("Sail this course");
  await expect(app.log).toContainText("Hawk moves 2 hexes, now heading NE");
});

test("the arrow keys plot a move, and say why a turn is too soon", async ({ app, page }) => {
  await app.open(battle([hawk(), marrow()], [START]));
  await page.keyboard.press("ArrowLeft");
  await expect(page.getByRole("alert")).toContainText("must run 2 hexes straight");
  for (const key of ["ArrowUp", "ArrowUp", "ArrowLeft", "ArrowUp", "ArrowUp", "ArrowDown", "Enter"])
    await page.keyboard.press(key);
  await expect(app.log).toContainText("Hawk moves 3 hexes, now heading NW");
});

test("the helm warns of an opportunity attack and of a failed Hard Over, and the enemy picks a gun", async ({
  app,
  page,
}) => {
  await app.open(battle([hawk(), marrow({ at: [0, -2] })], [START]));
  await app.click(/^Hard Over/);
  await app.clickHex([0, -1]);
  await expect(page.getByTestId("board")).toContainText("If it fails");
  await app.click(/^Sail\b.*hexes$/);
  await app.clickHex([0, -3]);
  await expect(page.getByTestId("board")).toContainText("Opportunity attack: 55%");
  await app.click("Sail this course");
  await expect(
    app.button(/^Port cannon/, page.getByRole("dialog", { name: "Opportunity attack" })),
  ).toBeFocused();
  await page.keyboard.press("Tab");
  await page.keyboard.press("Enter");
  await expect(app.log).toContainText("Opportunity attack: Marrow's starboard cannon");
});

test("the firing plan can be changed before Order Attack", async ({ app }) => {
  const far = marrow({ id: "gull", name: "Gull", at: [12, -8] });
  const commands = [
    { type: "startRound", rolls: { initiative: [1, 15, 20] } },
    ...TO_ACTION.slice(1),
    { type: "sail", ship: "gull", path: "F" },
  ];
  await app.open(battle([hawk(party()), marrow(), far], commands));
  const plan = app.panel.getByRole("region", { name: "Firing plan" });
  await expect(plan).toContainText("91%");
  await plan.getByLabel("Target").selectOption({ label: "Gull · 12 hexes" });
  await expect(plan).toContainText("70%");
  await app.click(/^Order Attack/);
  await expect(app.log).toContainText(/starboard broadside .*Gull/);
  await expect(app.button(/^Micromanage/)).toContainText("Bram has already acted this round.");
});

test("three suggested ships cost six clicks a round", async ({ app }) => {
  const foes = [0, 1, 2].map((n) =>
    marrow({ id: `foe${n}`, name: `Foe ${n}`, at: [14 + 2 * n, -9], control: "suggest" }),
  );
  await app.open(battle([hawk({ control: "automatic" }), ...foes]));
  await app.click("Start round 1");
  app.effort = 0;
  for (const phase of ["Helm", "Action"]) {
    const waited = new Set<string>();
    while (waited.size < foes.length) {
      const name = app.panel.getByRole("heading", { level: 2 });
      await expect
        .poll(async () => /^Foe/.test(await name.innerText()) && !waited.has(await name.innerText()))
        .toBe(true);
      await expect(app.page.getByRole("list", { name: "Phase" }).locator("[aria-current=true]")).toHaveText(
        phase,
      );
      waited.add(await name.innerText());
      await app.click(
        /^(Sail this course|Come to a stop|Evade|Hard Over|Cut Across|Ram|Accept.*)$/,
        app.panel.locator(".next-step"),
      );
    }
  }
  await expect(app.heading).toHaveText("Round 2");
  expect(app.effort).toBe(6);
});
