// What every browser test starts from: the built site, served, and a page that may log no error.
import { readFileSync } from "node:fs";
import AxeBuilder from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import { serve, type Site } from "./server";

export { expect };

export const LAPTOP = { viewport: { width: 1440, height: 900 } };
export const PHONE = { viewport: { width: 390, height: 844 }, deviceScaleFactor: 2, hasTouch: true, isMobile: true };
export const PHONE_ON_ITS_SIDE = { ...PHONE, viewport: { width: 844, height: 390 } };

export const test = base.extend<{ errors: string[] }, { site: Site }>({
  site: [
    // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const site = await serve();
      await use(site);
      await site.close();
    },
    { scope: "worker" },
  ],
  baseURL: ({ site }, use) => use(site.url),
  /** Console errors and exceptions. A test that provokes one on purpose empties the list. */
  errors: [
    async ({ context }, use) => {
      const errors: string[] = [];
      context.on("weberror", (thrown) => errors.push(thrown.error().message));
      context.on("console", (message) => message.type() === "error" && errors.push(message.text()));
      await use(errors);
      expect(errors).toEqual([]);
    },
    { auto: true },
  ],
});

/** Opens a link, such as `#/table`, and waits for its screen. */
export async function open(page: Page, link: string): Promise<void> {
  await page.goto(`./${link}`);
  await page.locator("#screen h1, body:not(:has(#early-bar)) > #front").first().waitFor({ state: "attached" });
}

export const button = (page: Page, name: string) => page.getByRole("button", { name, exact: true });

/** Two taps at one spot, as a finger makes them: the second lands on whatever is there by then. */
export async function doubleTap(target: Locator, gap = 120): Promise<void> {
  await target.hover();
  const { x, y, width, height } = (await target.boundingBox())!;
  const [page, spot] = [target.page(), [x + width / 2, y + height / 2] as const];
  await page.mouse.click(...spot);
  await page.waitForTimeout(gap);
  await page.mouse.click(...spot);
}

/** Presses a button, and gives the file that it downloads. */
export async function download(page: Page, name: string): Promise<Buffer> {
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, name).first().click()]);
  return readFileSync(await file.path());
}

/** A file of the reference data that the Rust tests use too. */
export const reference = (name: string): string =>
  readFileSync(new URL(`../../crates/shuffle-core/tests/reference/${name}`, import.meta.url), "utf8");

/** Checks that axe finds nothing, in light and in dark, and that nothing scrolls sideways at 320 px. */
export async function expectAccessible(page: Page): Promise<void> {
  for (const colorScheme of ["dark", "light"] as const) {
    await page.emulateMedia({ colorScheme, reducedMotion: "reduce" });
    // The page has no frames, so axe needs no second one. The schemes differ in their colours alone.
    const axe = new AxeBuilder({ page }).setLegacyMode().options({ resultTypes: ["violations"] });
    if (colorScheme === "dark") axe.withRules(["color-contrast", "link-in-text-block"]);
    const { violations } = await axe.analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map((node) => `${colorScheme} ${id}: ${node.html}`))).toEqual(
      [],
    );
  }
  const before = page.viewportSize()!;
  await page.setViewportSize({ width: 320, height: 640 });
  await expect.poll(() => page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
  await page.setViewportSize(before);
  await page.emulateMedia({ colorScheme: null, reducedMotion: null });
}
