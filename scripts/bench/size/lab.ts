// The lab as a GM meets it, on the page's own workers.
import type { Page } from "@playwright/test";
import { SCENARIOS } from "../../../src/content";
import type { TestServer } from "../../../tests/support/server";
import { millisecondsOf, type Timing } from "./figures";
import { goTo, onServer } from "./page";

const BATTLES = 1000;
const ASKED_ABOUT = ["duel", "gage"];
const PATIENCE_MS = 600_000;

/** Gives each wait, from the click that began it. Every scenario starts on new workers. */
async function* waitsFor(page: Page, name: string): AsyncGenerator<[string, number]> {
  const click = (label: string) => page.getByRole("button", { name: label }).click();
  const progress = page.getByRole("progressbar");
  await goTo(page, "#/lab");
  await page.reload();
  await page.getByLabel("Battle", { exact: true }).selectOption({ label: name });
  await page.getByLabel("Battles", { exact: true }).fill(String(BATTLES));
  let waited = 0;
  const until = async (done: () => Promise<unknown>) => (waited += await millisecondsOf(done));

  await click("Run the battles");
  yield ["the first results", await until(() => page.getByRole("heading", { name: /fight for/ }).waitFor())];
  yield [`${BATTLES} battles`, await until(() => progress.waitFor({ state: "detached" }))];

  await page.getByRole("tab", { name: "Balance it for me" }).click();
  await click("Find an enemy");
  waited = 0;
  const offers = page.getByRole("list", { name: "Enemies on offer" }).getByRole("listitem");
  yield ["then a first guess", await until(() => offers.first().waitFor())];
  yield ["a confirmed offer", await until(() => offers.filter({ hasNotText: "guess" }).first().waitFor())];
  yield ["all three", await until(() => progress.waitFor({ state: "detached" }))];
}

export const labTable = (server: TestServer, timing: Timing) =>
  onServer(server, async (page) => {
    page.setDefaultTimeout(PATIENCE_MS);
    const rows: Record<string, object> = {};
    for (const { id, record } of SCENARIOS.filter((scenario) => ASKED_ABOUT.includes(scenario.id)))
      for await (const [wait, ms] of waitsFor(page, record.name)) rows[`${id}: ${wait}`] = timing(ms);
    return rows;
  });
