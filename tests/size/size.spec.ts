// Each screen's budget. A feature that would pass one becomes a part that loads when it is opened.
import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { expect, test, type Page } from "@playwright/test";
import { BUILDS, record } from "../support/bench";
import { expectDealt } from "../support/dealing";
import { button, open } from "../support/fixtures";
import { plot } from "../support/mixing";
import { settled } from "../support/patterns";
import { atRest } from "../support/table";
import { serve } from "../support/server";

const packed = new Map<string, number>();

function kilobytes(root: string, files: Iterable<string>): number {
  let bytes = 0;
  for (const file of files) {
    const path = join(root, file);
    if (!packed.has(path)) packed.set(path, brotliCompressSync(readFileSync(path)).length);
    bytes += packed.get(path)!;
  }
  return bytes / 1000;
}

function expectWithin(what: string, [value, beside]: number[], atMost: number): void {
  record({ what: `${what}, after brotli`, value, beside, unit: "kB", atMost });
  console.log(`${what}: ${value.toFixed(1)} kB after brotli, of ${atMost} kB`);
  expect(value).toBeLessThanOrEqual(atMost);
}

const SCREENS: [name: string, link: string, budget: number, use: (page: Page) => Promise<unknown>][] = [
  [
    "Soft Shuffle to its first call",
    "#/deal",
    400,
    (page) =>
      button(page, "Start")
        .click()
        .then(() => expectDealt(page, 0)),
  ],
  [
    "The Table to its first faro",
    "#/table",
    450,
    (page) =>
      button(page, "Out faro")
        .click()
        .then(() => atRest(page)),
  ],
  ["Mixing to its chart", "#/mixing", 550, (page) => expect(plot(page)).toBeVisible()],
  ["Patterns to its picture", "#/patterns", 550, settled],
];

for (const [name, link, budget, use] of SCREENS) {
  test(`${name} is within its budget`, async ({ browser }) => {
    const sizes: number[] = [];
    for (const root of BUILDS) {
      const site = await serve(root);
      const page = await browser.newPage({ baseURL: site.url });
      await open(page, link);
      await use(page);
      await page.waitForLoadState("networkidle");
      const base = new URL(site.url).pathname;
      sizes.push(kilobytes(root, new Set(site.asked.map((path) => path.slice(base.length) || "index.html"))));
      await Promise.all([page.close(), site.close()]);
    }
    expectWithin(name, sizes, budget);
  });
}

test("the whole site is within its budget", () => {
  const everyFile = (root: string): string[] =>
    readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => statSync(join(root, file)).isFile());
  const sizes = BUILDS.map((root) => kilobytes(root, everyFile(root)));
  expectWithin("The whole site", sizes, 1300);
});
