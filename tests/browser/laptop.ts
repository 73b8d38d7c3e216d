import { test as base, type Page } from "@playwright/test";
import { startServer } from "../support/server";
import { closeAllBut, errorsOf, expect, fixSeeds, Screen } from "./screen";

interface Laptop {
  page: Page;
  errors: string[];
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
      await use({ page, errors });
      await context.close();
      await server.stop();
    },
    { scope: "worker" },
  ],
  page: ({ laptop }, use) => use(laptop.page),
  async app({ laptop: { page, errors }, browser }, use) {
    await page.evaluate(fixSeeds);
    const app = new Screen(page);
    await app.goHome();
    if (await app.button("Dismiss").isVisible()) await app.button("Dismiss").click();
    await use(app);
    await closeAllBut(page.context(), browser);
    expect(errors.splice(0)).toEqual([]);
  },
});

export { expect };
