// Each screen's code comes when it is opened, and whatever fails to come is reported, with a way on.
import type { Route } from "@playwright/test";
import { button, expect, open, test } from "../support/fixtures";

const DEAL = /\/deal[.-][^/]*wasm$/;

const stall = (): void => {};
const cutShort = async (route: Route): Promise<void> => {
  const response = await route.fetch();
  await route.fulfill({ response, body: (await response.body()).subarray(0, 300) });
};

for (const [what, file, fault, message] of [
  ["a start-up script that is cut short", "**/boot.js", cutShort, /could not run|long time/],
  ["a missing script", "**/shuffle-ui.js", (route: Route) => route.abort(), /could not run/],
  ["a stalled main module", "**/shuffle-ui_bg.wasm", stall, /long time/],
  ["a main module that is cut short", "**/shuffle-ui_bg.wasm", cutShort, /could not run/],
  ["a stalled screen", DEAL, stall, /has not come/],
  ["a screen that is cut short", DEAL, cutShort, /has not come/],
] as const) {
  test(`${what} gives a message and Reload`, async ({ page, errors }) => {
    await page.clock.install();
    let isMended = false;
    await page.route(file, (route) => (isMended ? route.continue() : fault(route)));
    await page.goto("./#/deal", { waitUntil: "commit" });
    await page.locator("#failure").waitFor({ state: "attached" });
    if (file === DEAL) await page.locator("#screen").waitFor();
    else await page.waitForFunction(() => document.readyState !== "loading");
    await expect
      .poll(() => page.clock.fastForward(5000).then(() => page.getByRole("alert").allInnerTexts()))
      .toEqual([expect.stringMatching(message)]);
    isMended = true;
    await button(page, "Reload").click();
    await expect(button(page, "Start")).toBeVisible();
    await expect(page.getByRole("alert")).toHaveCount(0);
    errors.length = 0;
  });
}

test("the screen that the address names is asked for without waiting for the main module", async ({ page }) => {
  await page.route("**/shuffle-ui_bg.wasm", stall);
  const asked = Promise.all([/\/mixing-\d+\.wasm$/, /mixing_lab.*\.wasm$/].map((it) => page.waitForRequest(it)));
  await page.goto("./#/Mixing/lab?cards=60", { waitUntil: "commit" });
  expect(await asked).toHaveLength(2);
});

test("a screen that failed to come is fetched again when it is next opened", async ({ page, errors }) => {
  await open(page, "#/about");
  await page.route("**/mixing-*.wasm", (route) => route.abort());
  await page.getByRole("link", { name: "Mixing", exact: true }).first().click();
  await expect(page.getByRole("alert")).toContainText("has not come");
  await page.unrouteAll();
  await page.goBack();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.goForward();
  await expect(button(page, "Present")).toBeVisible();
  errors.length = 0;
});

test("after a stalled worker, Stop and Run again make a new attempt", async ({ page, context }) => {
  let requests = 0;
  await context.route("**/shuffle-worker_bg.wasm", (route) => (requests++ === 0 ? stall() : route.continue()));
  const stalled = context.waitForEvent("request", (request) => request.url().endsWith("shuffle-worker_bg.wasm"));
  await open(page, "#/mixing/lab");
  await stalled;
  await button(page, "Stop").click();
  await button(page, "Run again").click();
  await expect(page.locator("[data-at-least]")).toBeVisible();
});
