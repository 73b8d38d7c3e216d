// How the app holds up with many ships and with a long history, each beside a small case, in Chromium.
import { chromium, type Browser, type Page } from "@playwright/test";
import { suggest } from "../../src/bots";
import { STOCK } from "../../src/content";
import { actingShip, apply, type Command } from "../../src/engine";
import { battleFrom, type BattleInput } from "../../src/formats";
import { addBattle } from "../../tests/support/remote";
import { startServer, type TestServer } from "../../tests/support/server";
import { findChromium } from "../chromium.js";

export const SIZE_TITLE = "in Chromium at 1440×900, in milliseconds";

const DRAGS = 120;
const HIDDEN_MS = 2000;
const TRIES = 5;

const rounded = (value: number) => Math.round(value * 10) / 10;

const fleets = (ships: number): BattleInput => ({
  name: "Fleets",
  ships: Array.from({ length: ships }, (_, index) => {
    const [side, file] = [index % 2, Math.floor(index / 2)];
    const q = 2 * (file % 10);
    return { design: "frigate", side: `Side ${side}`, at: [q, 8 * side + 2 * Math.floor(file / 10) - q / 2] };
  }),
});

/** Two bots that can't sink each other, with every command that they give. */
function longBattle(length: number): BattleInput {
  const batteries = [{ mount: "any", guns: 2, damage: "1d4" }] as const;
  const design = { name: "Hulk", hull: 100_000, speed: 6, batteries };
  const input: BattleInput = {
    name: "Long",
    rules: { preset: "age-of-sail", criticals: false },
    ships: [0, 1].map((side) => ({ design, side: `Side ${side}`, at: [6 * side, 0] })),
  };
  const commands: Command[] = [];
  for (let battle = battleFrom(input, STOCK).state; commands.length < length;) {
    const ship = actingShip(battle);
    const command = (ship && suggest(battle, ship.id)?.command) ?? { type: "startRound" };
    const result = apply(battle, command);
    if (result.status !== "played") throw new Error(`A bot's ${command.type} was not played.`);
    battle = result.battle;
    commands.push(command);
  }
  return { ...input, commands } as BattleInput;
}

async function pageOn(browser: Browser, server: TestServer): Promise<Page> {
  const page = await browser.newPage({ viewport: { width: 1440, height: 900 } });
  await page.addInitScript(() => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = (paint) =>
      request((time) => {
        performance.mark("frame");
        paint(time);
      });
  });
  await page.goto(server.gmAddress);
  return page;
}

const framesOn = (page: Page) => page.evaluate(() => performance.getEntriesByName("frame").length);

async function show(page: Page, id: string): Promise<void> {
  await page.evaluate((battle) => (location.hash = `#/battle/${battle}`), id);
  await page.waitForSelector('[data-ready="true"]', { timeout: 120_000 });
}

async function panning(page: Page, id: string) {
  await show(page, id);
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Performance.enable", { timeDomain: "threadTicks" });
  const scriptMs = async () =>
    1000 *
    ((await devtools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "ScriptDuration")
      ?.value ?? NaN);
  await page.mouse.move(300, 200);
  await page.mouse.down();
  const [script, frames] = [await scriptMs(), await framesOn(page)];
  for (let step = 0; step < DRAGS; step++)
    await page.mouse.move(300 + 150 * Math.sin(step / 10), 200 + 60 * Math.sin(step / 7));
  const perFrame = ((await scriptMs()) - script) / ((await framesOn(page)) - frames);
  await page.mouse.up();

  // A headless tab can't be covered, so the page is only told that it is. A real one gets no frames even if it asks.
  await page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await page.waitForTimeout(HIDDEN_MS);
  const before = await framesOn(page);
  await page.waitForTimeout(HIDDEN_MS);
  return { perFrame, hidden: (await framesOn(page)) - before };
}

const median = (times: number[]) => times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN;

/** In the page, from an act until the Undo button reads otherwise. */
const timed = (page: Page, act: { open: string } | "undo") =>
  page.evaluate(async (what) => {
    const undo = () => document.querySelector<HTMLElement>(".undo");
    const log = () => `${undo()?.title}${document.querySelector(".log")?.textContent}`;
    const [start, before] = [performance.now(), log()];
    if (what === "undo") undo()?.click();
    else location.hash = `#/battle/${what.open}`;
    await new Promise<void>((done) => {
      const watcher = new MutationObserver(() => log() !== before && done(watcher.disconnect()));
      watcher.observe(document.body, {
        subtree: true,
        childList: true,
        attributes: true,
        characterData: true,
      });
    });
    return performance.now() - start;
  }, act);

async function history(page: Page, server: TestServer, id: string) {
  const [opens, undos]: [number[], number[]] = [[], []];
  for (let tries = 0; tries < TRIES; tries++) {
    // A fresh server has to read it from the disk.
    await server.restart();
    await page.goto(server.url);
    await page.getByRole("heading", { name: "Resume a battle" }).waitFor();
    opens.push(await timed(page, { open: id }));
    await page.waitForSelector('[data-ready="true"]', { timeout: 120_000 });
    undos.push(await timed(page, "undo"));
  }
  return { open: median(opens), undo: median(undos) };
}

export async function sizeTable() {
  const server = await startServer();
  const browser = await chromium.launch({ executablePath: findChromium() });
  async function measured<Result>(input: BattleInput, measure: (page: Page, id: string) => Promise<Result>) {
    const page = await pageOn(browser, server);
    const result = await measure(page, await addBattle(server, input));
    await page.close();
    return result;
  }
  const row = (small: number, large: number) => ({
    small: rounded(small),
    large: rounded(large),
    ratio: small > 0 ? rounded(large / small) : "",
  });
  try {
    const [few, many] = [await measured(fleets(2), panning), await measured(fleets(40), panning)];
    const lasting = (commands: number) =>
      measured(longBattle(commands), (page, id) => history(page, server, id));
    const [short, long] = [await lasting(50), await lasting(5000)];
    return {
      "script a frame while panning, 2 and 40 ships": row(few.perFrame, many.perFrame),
      "frames asked for while hidden": row(few.hidden, many.hidden),
      "opening, 50 and 5,000 commands": row(short.open, long.open),
      "undo, 50 and 5,000 commands": row(short.undo, long.undo),
    };
  } finally {
    await browser.close();
    await server.stop();
  }
}
