import { test as base, type Page } from "@playwright/test";
import { api } from "../support/http";
import { startServer, type TestServer } from "../support/server";
import { closeAllBut, errorsOf, expect, fixSeeds, Screen } from "./screen";

interface Laptop {
  page: Page;
  server: TestServer;
  errors: string[];
}

/** Leaves no battle for the next test to find, whichever that is. The library is read afresh on the way home. */
async function clearAway(page: Page, server: TestServer): Promise<void> {
  await page.evaluate(() => location.assign("#/import"));
  await expect(page.getByRole("heading", { name: "Import", level: 1 })).toBeVisible();
  const battles = (await (await api(server, "GET", "battles")).json()) as { id: string }[];
  for (const { id } of battles) expect((await api(server, "DELETE", `battles/${id}`)).ok).toBe(true);
}

/**
 * For a test that stays within one battle of its own. A worker's tests take turns at one page and one server, since
 * starting those costs more than most battles do.
 */
export const test = base.extend<{ app: Screen }, { laptop: Laptop }>({
  laptop: [
    async ({ browser }, use, { project }) => {
      const { viewport, deviceScaleFactor, serviceWorkers, contextOptions } = project.use;
      const server = await startServer();
      const context = await browser.newContext({
        viewport,
        deviceScaleFactor,
        serviceWorkers,
        ...contextOptions,
      });
      await context.addInitScript(fixSeeds);
      const page = await context.newPage();
      const errors = errorsOf(page);
      await page.goto(server.gmAddress);
      await use({ page, server, errors });
      await context.close();
      await server.stop();
    },
    { scope: "worker" },
  ],
  page: ({ laptop }, use) => use(laptop.page),
  async app({ laptop: { page, server, errors }, browser }, use) {
    await page.evaluate(fixSeeds);
    await page.evaluate(() => localStorage.removeItem("weathergage/draft/quick-battle"));
    const app = new Screen(page);
    await app.goHome();
    if (await app.button("Dismiss").isVisible()) await app.button("Dismiss").click();
    await use(app);
    await closeAllBut(page.context(), browser);
    await clearAway(page, server);
    expect(errors.splice(0)).toEqual([]);
  },
});

export { expect };
