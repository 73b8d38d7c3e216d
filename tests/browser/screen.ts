import { AxeBuilder } from "@axe-core/playwright";
import {
  test as base,
  expect,
  type Browser,
  type BrowserContext,
  type Locator,
  type Page,
} from "@playwright/test";
import type { Hex } from "../../src/engine";
import { startServer, type ServerOptions, type TestServer } from "../support/server";

/** Where the board draws a hex. Its own function would have every worker compile and load the whole engine. */
const centreOf = ([q, r]: Hex) => ({ x: 60 * q, y: 40 * Math.sqrt(3) * (r + q / 2) });

/** The app as a GM meets it: by what is written on the screen, and by where a hex is drawn. */
export class Screen {
  /** Clicks and typed entries so far. */
  effort = 0;

  constructor(readonly page: Page) {}

  get panel(): Locator {
    return this.page.locator(".ship-panel");
  }

  /** Behind a dialog too, such as the report that opens by itself when a battle is decided. */
  get log(): Locator {
    return this.page.getByRole("region", { name: "Ship’s log", includeHidden: true });
  }

  get hint(): Locator {
    return this.panel.getByRole("status");
  }

  get heading(): Locator {
    return this.page.getByRole("heading", { level: 1 });
  }

  get dice(): Locator {
    return this.page.getByRole("dialog", { name: "Roll the dice" });
  }

  get deckPlan(): Locator {
    return this.panel.getByRole("group", { name: "Deck plan" });
  }

  group(number: number): Locator {
    return this.button(new RegExp(`^Group ${number}:`), this.panel);
  }

  /** Gives a group its task, and waits for the plan to take it in. */
  async assign(number: number, task: string): Promise<void> {
    await this.group(number).click();
    await this.page.getByRole("menuitem", { name: task }).click();
    await expect(this.group(number)).toContainText(
      task === "Stand by the guns" ? /Stands by|Works the guns/ : task,
    );
    await expect(this.page.getByRole("menu")).toHaveCount(0);
  }

  async holdFire(): Promise<void> {
    const shots = this.button("Hold this fire");
    for (let left = await shots.count(); left > 0; left--) await shots.first().click();
  }

  plate(ship: string): Locator {
    return this.page.locator(`[data-ship="${ship}"]`);
  }

  button(name: string | RegExp, within: Page | Locator = this.page): Locator {
    return within.getByRole("button", { name, exact: true });
  }

  async click(name: string | RegExp, within?: Locator): Promise<void> {
    this.effort += 1;
    await this.button(name, within).click();
  }

  async choose(item: string | RegExp): Promise<void> {
    this.effort += 1;
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async enter(label: string | RegExp, dice: string): Promise<void> {
    this.effort += 1;
    await expect(this.dice.getByRole("textbox", { name: label }).first()).toBeFocused();
    await this.page.keyboard.type(dice);
    await this.page.keyboard.press("Enter");
  }

  async goHome(): Promise<void> {
    await this.page.evaluate(() => location.assign("#/"));
    await expect(this.page.getByRole("heading", { name: "Start a scenario" })).toBeVisible();
  }

  async upload(contents: object | string): Promise<void> {
    const home = this.page.getByRole("heading", { name: "Start a scenario" });
    if (!(await home.isVisible())) await this.goHome();
    const text = typeof contents === "string" ? contents : JSON.stringify(contents);
    const file = { name: "battle.json", mimeType: "application/json", buffer: Buffer.from(text) };
    await this.page.getByLabel("A battle or ship file").setInputFiles(file);
  }

  /** Imports a battle, and takes it up if it opens paused on an automatic ship. */
  async open(battle: object | string): Promise<void> {
    await this.upload(battle);
    await this.boardDrawn();
  }

  async boardDrawn(): Promise<void> {
    await expect(this.page.getByTestId("board")).toHaveAttribute("data-ready", "true");
  }

  async pointOf(hex: Hex): Promise<[x: number, y: number]> {
    // A change of layout is measured in one frame and framed in the next.
    await this.page.evaluate(async () => {
      for (let frame = 0; frame < 3; frame++) await new Promise((drawn) => requestAnimationFrame(drawn));
    });
    const camera = (await this.page.getByTestId("board").getAttribute("data-camera")) ?? "";
    const [x = 0, y = 0, scale = 1] = camera.split(",").map(Number);
    return [x + centreOf(hex).x * scale, y + centreOf(hex).y * scale];
  }

  async clickHex(hex: Hex): Promise<void> {
    this.effort += 1;
    await this.page.mouse.click(...(await this.pointOf(hex)));
  }

  async menu(item: string): Promise<void> {
    await this.click("Menu");
    await this.choose(item);
  }

  async gmTools(tab: string, ship?: string): Promise<Locator> {
    const tools = this.page.getByRole("dialog", { name: "GM tools" });
    if (!(await tools.isVisible())) await this.click("GM tools");
    await tools.getByRole("tab", { name: tab }).click();
    if (ship) await tools.getByRole("combobox", { name: "Ship", exact: true }).selectOption({ label: ship });
    return tools;
  }

  async exported(): Promise<string> {
    const downloading = this.page.waitForEvent("download");
    await this.menu("Export this battle");
    return Buffer.concat(await (await (await downloading).createReadStream()).toArray()).toString();
  }
}

/** Each rule of axe that the page breaks, with where. */
export async function violationsOn(page: Page): Promise<string[]> {
  // The usual mode opens a page for every check, to reach frames of other origins. The app has no frames.
  const axe = new AxeBuilder({ page }).setLegacyMode();
  const { violations } = await axe.options({ resultTypes: ["violations"] }).analyze();
  return violations.flatMap(({ id, nodes }) => nodes.map(({ target }) => `${id}: ${target.join()}`));
}

/** What a browser logs by itself while the server is down. */
const LINE_DOWN = /^WebSocket connection to/;

/** Gathers whatever a page throws or logs as an error. */
export function errorsOf(page: Page): string[] {
  const errors: string[] = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => {
    if (message.type() === "error" && !LINE_DOWN.test(message.text())) errors.push(message.text());
  });
  return errors;
}

/** A battle begun in the app draws one word for its seed. Counting them off gives every run of a test the same dice. */
export function fixSeeds() {
  const draw = crypto.getRandomValues.bind(crypto);
  let seeds = 0;
  crypto.getRandomValues = (words) =>
    words instanceof Uint32Array && words.length === 1 ? words.fill(++seeds) : draw(words);
}

/** A phone that is left open would go on calling its server through every later test. */
export const closeAllBut = (kept: BrowserContext, browser: Browser) =>
  Promise.all(browser.contexts().flatMap((other) => (other === kept ? [] : other.close())));

/** Every test has a server of its own, and `app` is its GM. It fails on any error in that page. */
export const test = base.extend<{ serverOptions: ServerOptions; server: TestServer; app: Screen }>({
  serverOptions: [{}, { option: true }],
  async server({ serverOptions }, use) {
    const server = await startServer(serverOptions);
    await use(server);
    await server.stop();
  },
  async context({ context, browser }, use) {
    await context.addInitScript(fixSeeds);
    await use(context);
    await closeAllBut(context, browser);
  },
  baseURL: ({ server }, use) => use(server.url),
  async app({ page, server }, use) {
    const errors = errorsOf(page);
    await page.goto(server.gmAddress);
    await expect(page.getByRole("heading", { name: "Start a scenario" })).toBeVisible();
    await use(new Screen(page));
    expect(errors).toEqual([]);
  },
});

export { expect };
