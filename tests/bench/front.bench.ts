import { test } from "@playwright/test";
import { inTurns, record } from "../support/bench";
import { PHONE } from "../support/fixtures";
import { DIST, serve } from "../support/server";

const SLOW_PHONE = { offline: false, latency: 150, downloadThroughput: 200_000, uploadThroughput: 94_000 };

test("the front page on a slow connection", async ({ browser }) => {
  const site = await serve(DIST, { compress: true });
  const [value] = await inTurns([site], 3, async ({ url }) => {
    const page = await browser.newPage(PHONE);
    const session = await page.context().newCDPSession(page);
    await session.send("Network.enable");
    await session.send("Network.emulateNetworkConditions", SLOW_PHONE);
    await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
    await page.goto(url, { waitUntil: "commit" });
    const painted = await page.waitForFunction(
      () =>
        document.querySelector("#front.ready") && performance.getEntriesByName("first-contentful-paint")[0]?.startTime,
    );
    const time = Number(await painted.jsonValue());
    await page.waitForLoadState("networkidle");
    await page.close();
    return time;
  });
  record({ what: "The front page's tiles at 1.6 Mbit/s, slowed", value, unit: "ms", atMost: 1000 });
  await site.close();
});
