// Finds every view of the app by following its own navigation, so that no list here can fall behind.
import type { Page } from "@playwright/test";
import { open } from "./fixtures";

export async function everyView(page: Page): Promise<string[]> {
  const links = (selector: string) =>
    page.locator(selector).evaluateAll((all) => all.map((link) => link.getAttribute("href") ?? ""));
  await open(page, "#/about");
  const screens = await links(".masthead a:not(.brand)");
  const views = new Set<string>();
  for (const screen of screens) {
    await openAfresh(page, screen);
    const tabs = await links(".tabs a");
    for (const link of [screen, ...tabs]) views.add(link);
    // Each of Mixing's tabs has views of its own.
    for (const tab of tabs.filter((link) => link.startsWith("#/mixing"))) {
      await open(page, tab);
      await page
        .locator(`.mixing-views .segments [aria-current][href^="${tab.split("?")[0]}"]`)
        .waitFor({ state: "attached" });
      for (const link of await links(".mixing-views .segments a")) views.add(link);
    }
  }
  return [...views];
}

/** Loads the page again at `link`, where `open` would only change the address. */
export async function openAfresh(page: Page, link: string): Promise<void> {
  await page.goto("about:blank");
  await open(page, link);
}
