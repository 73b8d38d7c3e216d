import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { battle, hawk, marrow, START, TO_ACTION } from "../support/battles";
import { api } from "../support/http";
import { errorsOf, expect, Screen, test as withServer, violationsOn } from "./screen";
import { hostSite } from "./site";

/** `site` is the same build on a host that only serves files, under a path. */
const test = withServer.extend<{ site: string }>({
  async site({ page }, use) {
    const errors = errorsOf(page);
    const host = await hostSite();
    await use(host.url);
    await host.close();
    expect(errors).toEqual([]);
  },
});

const RAFT = { name: "Raft", hull: 12, speed: 2 };
const TRIAL = battle([hawk(), marrow()], [...TO_ACTION, { type: "damage", ship: "marrow", amount: 25 }]);

async function pick(page: Page, label: string, contents: object | string): Promise<void> {
  const buffer = Buffer.from(typeof contents === "string" ? contents : JSON.stringify(contents));
  await page.getByLabel(label).setInputFiles({ name: "file.json", mimeType: "application/json", buffer });
}

async function imported(page: Page, home: string, file: object): Promise<void> {
  await page.goto(home);
  await pick(page, "A battle or ship file", file);
  if (!("ships" in file)) {
    await page.getByRole("button", { name: "Keep 1 item" }).click();
    await page.getByRole("link", { name: /^Fight with/ }).click();
  }
  await page.waitForURL(/#\/(battle|new)/);
}

async function backupOf(page: Page, home: string): Promise<string> {
  await page.goto(home);
  const downloading = page.waitForEvent("download");
  await page.getByRole("button", { name: "Back up everything" }).click();
  return readFileSync(await (await downloading).path(), "utf8");
}

const kept = (page: Page, name: string) => page.getByRole("link", { name: new RegExp(`^${name}`) });

test("the GM's key leaves the address bar, and a page without it is told where to find it", async ({
  app,
  page,
  server,
}) => {
  await expect(page).toHaveURL(`${server.url}#/`);
  await app.open(TRIAL);
  const route = new URL(page.url()).hash;

  for (const screen of ["", route]) {
    await page.goto(server.publicUrl + screen);
    await expect(page.getByRole("alert")).toContainText("printed in its terminal");
  }
  await page.goto(`${server.publicUrl}#/?key=${server.key}`);
  await expect(kept(page, "Trial")).toBeVisible();
  await expect(page).toHaveURL(`${server.publicUrl}#/`);
});

test("a design outlasts a restart, and changing or deleting it leaves her battle alone", async ({
  app,
  page,
  server,
}) => {
  await imported(page, "/", RAFT);
  await page.goto("about:blank");
  await server.restart();
  await page.goto("/#/library");
  await app.click("Take Raft into battle");
  await expect(page.locator("option:checked").first()).toHaveText("Raft");
  await app.click("To the board");
  await app.boardDrawn();
  const [address, before] = [page.url(), await app.exported()];

  await api(server, "PUT", "documents/1?revision=0", { ...RAFT, hull: 99 });
  await page.goto("/#/library");
  await expect(kept(page, "Raft")).toContainText("99 hull points");
  await app.click("Delete Raft");
  await expect(kept(page, "Raft")).toHaveCount(0);
  await page.goto(address);
  expect(await app.exported()).toBe(before);
});

test("what is deleted comes back by undo or from the bin, and a damaged document hides no other", async ({
  app,
  page,
  site,
}) => {
  await imported(page, site, TRIAL);
  await imported(page, site, RAFT);
  await imported(page, site, { ...RAFT, name: "Punt" });
  await page.evaluate(
    () =>
      new Promise((written) => {
        const opening = indexedDB.open("weathergage");
        opening.onsuccess = () => {
          const tx = opening.result.transaction("texts", "readwrite");
          tx.objectStore("texts").put('{ "name": "Raft", "hu', 1);
          tx.oncomplete = written;
        };
      }),
  );
  await page.goto(site);
  await app.click("Delete Trial");
  await expect(kept(page, "Trial")).toHaveCount(0);
  await app.click("Undo deleting Trial");
  await expect(kept(page, "Trial")).toContainText("Round 1");
  await app.click("Delete Trial");
  await expect(kept(page, "Trial")).toHaveCount(0);
  await page.reload();
  await kept(page, "Bin").click();
  await app.click("Restore Trial");
  await expect(kept(page, "Open Trial")).toBeVisible();
  expect(await violationsOn(page)).toEqual([]);
  await kept(page, "Library").click();
  await expect(page.getByRole("listitem")).toHaveText([/^PuntA ship/, /^RaftIt can’t be read.*cut off/]);
});

test("a backup goes from the static site to the server and back, and nothing comes twice", async ({
  app,
  page,
  site,
}) => {
  await imported(page, site, TRIAL);
  await imported(page, site, RAFT);
  const fromSite = await backupOf(page, site);

  await page.goto("/");
  await pick(page, "A backup file", fromSite);
  await expect(page.getByRole("dialog")).toContainText("Restored 1 battle and 1 ship design.");
  await page.reload();
  const fromServer = await backupOf(page, "/");
  expect(JSON.parse(fromServer)).toEqual(JSON.parse(fromSite));

  await page.goto(site);
  await pick(page, "A backup file", fromServer);
  await expect(page.getByRole("dialog")).toContainText("1 battle and 1 ship design were here already.");
  await app.click("Close");
  await expect(kept(page, "Trial")).toHaveCount(1);
  await kept(page, "Trial").click();
  await expect(app.plate("marrow")).toContainText("100");
  await page.goto(`${site}#/library`);
  await expect(kept(page, "Raft")).toHaveCount(1);
});

test("a bad backup says what is wrong, and one bad battle costs no other", async ({ app, page }) => {
  const files = [battle([hawk({ design: "brgi" })], [], { name: "Spoilt" }), TRIAL];
  const backup = JSON.stringify({ format: "weathergage/backup@1", files });
  await pick(page, "A backup file", backup.slice(0, -20));
  await expect(page.getByRole("dialog")).toContainText(/Restored nothing.*cut off/);
  await app.click("Close");

  await pick(page, "A backup file", backup);
  await expect(page.getByRole("dialog")).toContainText(/Restored 1 battle\..*"Spoilt".*brig/);
});

test("battles and documents found in the browser are offered to the server once", async ({
  app,
  page,
  server,
}) => {
  // Unmarked, the page runs as a static site would at this address.
  await page.route(server.url, (route) => route.fulfill({ path: "dist/app/index.html" }));
  await page.reload();
  await app.open(TRIAL);
  await imported(page, "/", RAFT);
  await page.unrouteAll();

  await page.goto("/");
  await expect(page.getByText("This browser holds 1 battle and 1 ship design")).toBeVisible();
  await expect(kept(page, "Trial")).toHaveCount(0);
  await app.click("Copy to the server");
  await expect(page.getByRole("dialog")).toContainText("Copied 1 battle and 1 ship design.");
  await app.click("Close");
  await expect(app.button("Copy to the server")).toHaveCount(0);
  await kept(page, "Trial").click();
  await expect(app.plate("marrow")).toContainText("100");
});

test("without a server, a display in a second window follows the GM's, and waits for it", async ({
  page,
  context,
  site,
}) => {
  const gm = new Screen(page);
  await imported(page, site, battle([hawk(), marrow()], [START]));
  const address = page.url();
  const display = await context.newPage();
  const errors = errorsOf(display);
  await display.goto(address.replace("#/battle/", "#/display/"));
  await expect(display.getByText("Hawk").first()).toBeVisible();
  await gm.click("Hold course");
  await expect(display.getByText("Hawk holds her course").first()).toBeVisible();

  await page.goto("about:blank");
  await expect(display.getByRole("alert")).toContainText("Connection lost");
  await display.reload();
  await expect(display.getByText("Waiting for the GM")).toBeVisible();
  await page.goto(address);
  await gm.click("Hold course");
  await expect(display.getByText("Marrow holds her course").first()).toBeVisible();
  await expect(display.getByRole("alert")).toHaveCount(0);
  expect(errors).toEqual([]);
});

test("without a server, the window that opened a battle last has it", async ({ page, context, site }) => {
  await imported(page, site, battle([hawk(), marrow()], [START]));
  await new Screen(page).boardDrawn();
  const second = new Screen(await context.newPage());
  await second.page.goto(page.url());
  await expect(page.getByRole("alert")).toContainText("another window");
  await second.click("Hold course");
  await expect(second.log).toContainText("Hawk holds her course");
});
