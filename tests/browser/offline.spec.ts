import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { BrowserContext, Page } from "@playwright/test";
import { battle, hawk, marrow, START } from "../support/battles";
import { errorsOf, expect, Screen, test } from "./screen";
import { hostSite } from "./site";

test.use({ serviceWorkers: "allow" });

const READY = "now works here offline";

/** Gathers the origin of everything that the pages and their workers ask the network for. */
function originsOf(context: BrowserContext): Set<string> {
  const origins = new Set<string>();
  context.on("request", (request) => {
    if (!request.url().startsWith("data:")) origins.add(new URL(request.url()).origin);
  });
  return origins;
}

/** A later build, which has none of this one's files. */
function nextVersionIn(folder: string): string {
  cpSync("dist/app", folder, { recursive: true });
  renameSync(join(folder, "assets"), join(folder, "next"));
  for (const file of ["index.html", "sw.js"].map((name) => join(folder, name)))
    writeFileSync(file, readFileSync(file, "utf8").replace(/assets(?=\/)|(?<=revision:")/g, "next"));
  return folder;
}

/** A browser does this by itself, some time after each visit. */
const lookForUpdate = (page: Page) =>
  page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));

const workersOf = (page: Page) =>
  page.evaluate(async () => (await navigator.serviceWorker.getRegistrations()).length);

test("the static site installs, works offline, and takes a new version only once it is closed", async ({
  page,
  context,
}, { outputDir }) => {
  const [app, errors, origins] = [new Screen(page), errorsOf(page), originsOf(context)];
  const host = await hostSite();
  await page.goto(host.url);
  await expect(page.getByText(READY)).toBeVisible();
  const browser = await context.newCDPSession(page);
  const { installabilityErrors } = await browser.send("Page.getInstallabilityErrors");
  expect(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito")).toEqual([]);

  await host.close();
  await browser.send("Network.clearBrowserCache");
  await context.setOffline(true);
  await page.reload();

  await test.step("every screen opens, and the lab's workers play", async () => {
    for (const screen of ["Library", "Shipyard", "Encounter editor", "Campaigns", "Import", "Lab"]) {
      const link = page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: screen });
      await link.click();
      await expect(link).toHaveAttribute("aria-current", "page");
    }
    await page.getByLabel("Battles", { exact: true }).fill("2");
    await app.click("Run the battles");
    await expect(page.getByText(/^2 battles · seed 1/)).toBeVisible();
    const fonts = await page.evaluate(() =>
      Promise.all([...document.fonts].map(async (font) => (await font.load()).family)),
    );
    expect(new Set(fonts).size).toBe(2);
  });

  await test.step("a turn is played", async () => {
    await page.goto(`${host.url}?from=a-link`);
    const buffer = Buffer.from(JSON.stringify(battle([hawk(), marrow()], [START])));
    await page
      .getByLabel("A battle or ship file")
      .setInputFiles({ name: "trial.json", mimeType: "application/json", buffer });
    await app.boardDrawn();
    await app.click("Hold course");
    await expect(app.log).toContainText("Hawk holds her course");
  });

  const next = await hostSite({ root: nextVersionIn(outputDir), port: host.port });
  await test.step("a new version leaves the open battle alone", async () => {
    await context.setOffline(false);
    const opened = await page.evaluate(() => performance.timeOrigin);
    await lookForUpdate(page);
    await expect
      .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
      .toBe("installed");
    await app.menu("Rules");
    await expect(page.getByRole("dialog", { name: "Rules" })).toBeVisible();
    expect(await page.evaluate(() => performance.timeOrigin)).toBe(opened);
  });

  await test.step("the next visit has the new version, and the battle", async () => {
    const address = page.url();
    await expect(async () => {
      await page.goto("about:blank");
      await page.goto(address);
      expect(await page.locator("script").getAttribute("src")).toContain("next/");
    }).toPass();
    await expect(app.log).toContainText("Hawk holds her course");
  });

  await next.close();
  expect([...origins]).toEqual([new URL(host.url).origin]);
  expect(errors).toEqual([]);
});

test("the server's page installs nothing, and displaces a static site that was at its address", async ({
  page,
  context,
  server,
}) => {
  const origins = originsOf(context);
  await server.kill();
  const host = await hostSite({ path: "/", port: server.port });
  await page.goto(host.url);
  await expect(page.getByText(READY)).toBeVisible();
  await host.close();
  await server.restart();

  await lookForUpdate(page);
  await expect.poll(() => workersOf(page)).toBe(0);
  await page.goto("about:blank");
  await page.goto(server.gmAddress);
  await expect(page.getByText("are kept by the server")).toBeVisible();
  const app = new Screen(page);
  await app.click(/Start here/);
  await app.boardDrawn();
  expect(await workersOf(page)).toBe(0);
  await expect(page.locator("link[rel=manifest]")).toHaveCount(0);
  expect([...origins]).toEqual([new URL(server.url).origin]);
});
