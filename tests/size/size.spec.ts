// An alarm for accidents. If honest code passes a figure, raise the figure.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { brotliCompressSync } from "node:zlib";
import { record } from "../support/bench";
import { expect, open, test } from "../support/fixtures";
import { DIST } from "../support/server";

function expectWithin(what: string, files: Iterable<string>, atMost: number): void {
  const bytes = [...files].reduce((sum, file) => sum + brotliCompressSync(readFileSync(join(DIST, file))).length, 0);
  record({ what: `${what}, after brotli`, value: bytes / 1000, unit: "kB", atMost });
  console.log(`${what}: ${(bytes / 1000).toFixed(1)} kB after brotli, of ${atMost} kB`);
  expect(bytes).toBeLessThanOrEqual(atMost * 1000);
}

test("the whole site is under its alarm", () => {
  expectWithin("The whole site", readdirSync(DIST), 1200);
});

test("the first screen is under its alarm", async ({ page, context, site }) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url().slice(site.url.length) || "index.html"));
  await open(page, "");
  await page.waitForLoadState("networkidle");
  expectWithin("The first screen", fetched, 1000);
});
