import { battle, hawk, marrow, party, TO_ACTION } from "../support/battles";
import { expect, test } from "./laptop";

test("five players play a round on typed dice only, in at most 20 clicks and entries", async ({ app }) => {
  // With nobody at her helm or guns the Marrow rolls nothing, so every die in the round is the party's.
  const hulk = { name: "Hulk", hull: 200, speed: 2, ac: 13 };
  const vacant = { helm: "vacant", captain: "vacant", boatswain: "vacant", carpenter: "vacant" };
  await app.open(
    battle([hawk({ ...party(true), state: { hull: 100 } }), marrow({ design: hulk, stations: vacant })]),
  );
  await app.click("Start round 1");
  app.effort = 0;

  await app.enter("Ada: Initiative", "12");
  await app.button("Hold course").click();
  await expect(app.panel).toContainText("Ada has the helm");
  await app.clickHex([0, -2]);
  await app.click(/^Evade/);
  await app.click("Evade");
  await app.enter("Ada: Evade", "9");
  await app.button("End turn").click();

  await app.click(/^Encouragement/);
  await app.choose("Edda");
  await app.enter("Cora: Encouragement", "11");
  await app.click(/^Improve Trim/);
  await app.enter("Dov: Improve Trim", "8");
  await app.click(/^Repair/);
  await app.enter("Edda: Repair", "2 14");
  await app.enter("Edda: Points repaired", "4");
  await app.click(/^Order Attack/);
  await app.enter("Bram: Starboard broadside", "3 17");
  await app.enter("Bram: Starboard cannon damage", "20");
  await expect(app.plate("marrow")).toContainText("165");
  await expect(app.plate("hawk")).toContainText("107");
  await app.click("End turn");
  await expect(app.dice).toContainText("Ada: Initiative");
  expect(app.effort).toBeLessThanOrEqual(20);

  const { commands } = JSON.parse(await app.exported());
  const counted = (field: string) =>
    commands.flatMap((command: Record<string, object>) => Object.values(command[field] ?? {}).flat()).length;
  expect([counted("rolls"), counted("typed")]).toEqual([10, 10]);
});

test("a whole volley is asked on one form, which refuses impossible dice and takes a bonus", async ({
  app,
}) => {
  await app.open(battle([hawk({ realDice: true }), marrow()], TO_ACTION));
  await app.panel.getByLabel("Weapon").selectOption({ label: "Starboard cannon, one by one" });
  await app.panel.getByLabel("Guns", { exact: true }).selectOption("3");
  await app.click(/^Fire for/);
  await expect(app.dice.getByRole("listitem")).toHaveCount(3);

  await app.enter("Hawk: Starboard cannon 1", "21");
  await expect(app.dice.getByRole("alert")).toHaveText("1d20 can't roll 21: it gives 1 to 20.");
  await app.enter("Hawk: Starboard cannon 1", "10");
  await app.enter("Hawk: Starboard cannon 1 damage", "7");
  await expect(app.dice.getByRole("alert")).toHaveText("1d6 can't roll 7: it gives 1 to 6.");
  await app.enter("Hawk: Starboard cannon 1 damage", "6");
  await app.enter("Hawk: Starboard cannon 2", "9");
  await expect(app.dice.getByRole("textbox", { name: "Hawk: Starboard cannon 3" })).toBeFocused();
  await app.dice.getByLabel("Bonus to Starboard cannon 3").fill("2");
  await app.dice.getByRole("textbox", { name: "Hawk: Starboard cannon 3" }).focus();
  await app.enter("Hawk: Starboard cannon 3", "8");
  await app.enter("Hawk: Starboard cannon 3 damage", "1");

  await expect(app.plate("marrow")).toContainText(String(125 - 9 - 4));
  await expect(app.log).toContainText(/\+3 crew, \+2 bonus typed\s*13 vs AC 13/);
});

test("a reload in the middle of a roll keeps what was typed, and asks for the same roll", async ({
  app,
  page,
}) => {
  await app.open(battle([hawk({ realDice: true }), marrow({ realDice: true })], TO_ACTION));
  await app.click(/^Fire for/);
  await app.enter("Hawk: Starboard broadside", "20 4");
  const damage = app.dice.getByRole("textbox", { name: "Hawk: Starboard cannon damage", exact: true });
  await damage.fill("40+2");
  await page.reload();
  await expect(app.dice.getByRole("textbox").first()).toHaveValue("20 4");
  await app.click("Roll the rest for me");
  await expect(app.dice.getByRole("alert")).toHaveText("Type the total, or all 10 dice.");
  await app.enter("Hawk: Starboard cannon damage", "40");
  await expect(app.dice).toContainText("Critical damage table");

  await page.reload();
  await app.enter("Marrow: Critical damage table", "6");
  await expect(app.plate("marrow")).toContainText(/70.*Torn Sails/);
});
