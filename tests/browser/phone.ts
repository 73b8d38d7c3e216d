import { expect, type Browser, type Locator } from "@playwright/test";
import type { Hex } from "../../src/engine";
import { Screen } from "./screen";

/** A player's phone: small, touched, and with a storage of its own. */
export class Phone extends Screen {
  static async at(browser: Browser, link: string, { map = false } = {}): Promise<Phone> {
    const context = await browser.newContext({
      viewport: { width: 360, height: 640 },
      hasTouch: true,
      isMobile: true,
      reducedMotion: "reduce",
    });
    const page = await context.newPage();
    // Five renderers are more than a small machine can drive, and the controls have to work before the map comes.
    if (!map) await page.route(/PhoneMap.*\.js/, () => undefined);
    await page.goto(link);
    return new Phone(page);
  }

  get sheet(): Locator {
    return this.page.locator(".phone-sheet");
  }

  get standing(): Locator {
    return this.page.getByRole("status");
  }

  get lineDown(): Locator {
    return this.page.getByText("Connection lost");
  }

  async join(name: string, character: string, ...stations: string[]): Promise<void> {
    await this.page.getByLabel("Your name").fill(name);
    await this.click(new RegExp(`^${character}`), this.page.getByRole("group", { name: "Character" }));
    for (const station of stations)
      await this.click(station, this.page.getByRole("group", { name: "Stations" }));
    await this.click("Come aboard");
    await expect(this.page.getByRole("region", { name: "Your station" })).toBeVisible();
  }

  async tapHex(hex: Hex): Promise<void> {
    const [x, y] = await this.pointOf(hex);
    const board = await this.page.getByTestId("board").boundingBox();
    await this.page.touchscreen.tap(x + (board?.x ?? 0), y + (board?.y ?? 0));
  }

  async typeIn(...dice: string[]): Promise<void> {
    for (const [index, die] of dice.entries()) {
      await this.click(new RegExp(`^Die ${index + 1}`));
      for (const digit of die) await this.click(digit);
    }
  }

  async keyIn(...dice: string[]): Promise<void> {
    await this.typeIn(...dice);
    await this.click("Enter");
  }
}

export async function invitationFrom(gm: Screen): Promise<string> {
  await gm.click("Invite players");
  await expect(gm.page.getByRole("img", { name: "QR code of the invitation" })).toBeVisible();
  return gm.page.getByLabel("Invitation link").inputValue();
}
