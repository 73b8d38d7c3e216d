import type { Hex } from "../../src/engine";
import { PIXEL } from "../support/pictures";
import { invitationFrom, Phone } from "./phone";
import { expect, test, violationsOn, type Screen } from "./screen";

const PICTURE = {
  name: "chart.png",
  mimeType: "image/png",
  buffer: Buffer.from(PIXEL.split(",")[1] ?? "", "base64"),
};

async function drag(app: Screen, ...hexes: Hex[]): Promise<void> {
  const { mouse } = app.page;
  const board = await app.page.getByTestId("board").boundingBox();
  for (const [index, hex] of hexes.entries()) {
    const [x, y] = await app.pointOf(hex);
    await mouse.move(x + (board?.x ?? 0), y + (board?.y ?? 0));
    if (index === 0) await mouse.down();
  }
  await mouse.up();
}

test("a GM builds an encounter, comes back to it and fights it", async ({ app, page, browser }) => {
  const tab = (name: string) => page.getByRole("tab", { name }).click();
  const field = (name: string) => page.getByLabel(name, { exact: true });
  await page.getByRole("link", { name: "Encounter editor" }).first().click();
  await app.click("Begin on open sea");
  await app.boardDrawn();
  await app.click("Fight it");
  await expect(page.getByRole("alert")).toContainText("A battle needs two sides");

  await drag(app, [0, 0], [-3, 2]);
  await expect(field("Column")).toHaveValue("-3");
  await field("Party").selectOption({ index: 0 });

  await app.click("Land");
  await drag(app, [0, -4], [0, -2]);
  await app.click("Ship");
  await drag(app, [0, -3]);
  await expect(page.getByRole("alert")).toContainText("can't lie on land");
  await drag(app, [4, -2], [4, 0]);
  await expect(field("Facing")).toHaveValue("S");
  await field("Style").selectOption("Run");
  await field("Hull").fill("90");
  await drag(app, [-3, 2]);
  await expect(app.plate("black-marrow")).toContainText("90");
  await drag(app, [4, -2]);
  await field("A picture for her token").setInputFiles({ ...PICTURE, buffer: Buffer.from("Not one.") });
  await expect(page.getByRole("alert")).toContainText("Choose a PNG, JPEG or WebP picture");
  await field("A picture for her token").setInputFiles(PICTURE);
  await expect(page.getByRole("img", { name: "Her token", exact: true })).toBeVisible();

  await page.getByRole("application").press("Delete");
  await expect(app.plate("black-marrow")).toHaveCount(0);
  await app.click("Undo");
  await field("Arrives in round").fill("1");
  await tab("Sea");
  await field("A picture for the map").setInputFiles(PICTURE);
  await expect(field("Hexes across")).toHaveValue("30");
  await tab("Plans");
  await app.click("Add an objective");
  await app.choose("Take a ship");
  await app.click("Add a shift of wind");
  await expect(page.getByRole("status")).toHaveText("Saved");
  expect(await violationsOn(page)).toEqual([]);

  await page.reload();
  await expect(app.plate("black-marrow")).toContainText("Arrives in round 1");
  await app.plate("black-marrow").click();
  await expect(field("Style")).toHaveValue("run");
  await app.click("Fight it");
  const objectives = page.getByRole("list", { name: "Objectives" });
  await expect(objectives).toContainText("Round 1 · Black Marrow arrives");

  const phone = await Phone.at(browser, await invitationFrom(app));
  await phone.join("Sam", "Isaude");
  await expect(phone.page.getByText("Black Marrow")).toHaveCount(0);
  await page.keyboard.press("Escape");
  await app.click("Start round 1");
  await expect(app.plate("black-marrow")).toBeVisible();
  await expect(phone.page.getByRole("list", { name: "Objectives" })).toHaveText("Take Black Marrow");
  await phone.page.context().close();
});
