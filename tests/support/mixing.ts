// Reading the Mixing screen as a user would.
import type { Locator, Page } from "@playwright/test";
import { button, download, expect, open } from "./fixtures";

export const heading = (page: Page): Locator => page.getByRole("heading", { level: 1 });
export const field = (page: Page, name: string): Locator => page.getByRole("textbox", { name, exact: true });
export const slider = (page: Page, name: string): Locator => page.getByRole("slider", { name, exact: true });
export const plot = (page: Page): Locator => page.getByRole("slider", { name: /^Chart/ }).first();
export const readout = (page: Page): Locator => page.locator(".chart-readout").first().getByRole("definition");

/** The first chart's CSV file, as one object for each line. */
export async function csv(page: Page): Promise<Record<string, number>[]> {
  const [names, ...lines] = (await download(page, "Download CSV")).toString().trim().split("\n");
  return lines.map((line) => Object.fromEntries(line.split(",").map((cell, at) => [names.split(",")[at], +cell])));
}

/** The cells of a table, without its heading. */
export async function cells(page: Page, name: string | RegExp): Promise<string[][]> {
  const rows = page.getByRole("region", { name }).getByRole("row");
  await expect(rows.first()).toBeVisible();
  return rows.evaluateAll((all) => all.slice(1).map((row) => [...row.children].map((cell) => cell.textContent ?? "")));
}

/** The 52 codes, ace to king in clubs, hearts, spades and diamonds. */
export const STANDARD: string[] = [..."CHSD"].flatMap((suit) => [..."A23456789TJQK"].map((rank) => rank + suit));

/** Counts the rising sequences of an order that names each card by its starting place. */
export function risingSequences(order: number[]): number {
  return 1 + order.filter((card, at) => order.slice(0, at).includes(card + 1)).length;
}

/** The standard deck with its first `count` cards reversed, which has that many rising sequences. */
export const withRising = (count: number): string =>
  [...STANDARD.slice(0, count).toReversed(), ...STANDARD.slice(count)].join(" ");

/** Opens the test of a real deck, with a starting order of one's own. */
export async function startFrom(page: Page, order: string): Promise<void> {
  await open(page, "#/mixing/test");
  await page.getByLabel("Starting order").selectOption({ label: "My own order" });
  await field(page, "My own order").fill(order);
}

/** Adds a shuffled deck to those that are tested. */
export async function add(page: Page, order: string): Promise<void> {
  await field(page, "Shuffled order").fill(order);
  await button(page, "Add this deck").click();
}

/** Goes to a view by the links in the navigation: its tab's, if that is not open, and then its own. */
export async function visit(page: Page, ...names: string[]): Promise<void> {
  for (const name of names) await page.locator(".mixing-views").getByRole("link", { name }).click();
}
