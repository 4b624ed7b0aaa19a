// Soft Shuffle: a dealing step, the stream, and how planning grows with the deck.
import type { Locator, Page } from "@playwright/test";
import { longestTask, median, record, throttle, timeToPaint } from "../support/bench";
import { choose, expectDealt, skipTo, start } from "../support/dealing";
import { button, open, PHONE, test } from "../support/fixtures";

test.use(PHONE);

for (const cards of [208, 10_000]) {
  test(`dealing ${cards} cards`, async ({ page }) => {
    const deck = `${cards.toLocaleString("en")} cards, CPU ÷ 4`;
    await start(page, `cards=${cards}&mat=5x3`);
    await throttle(page, 4);
    const step = await median(15, () => timeToPaint(page, "click", () => page.touchscreen.tap(200, 400)));
    record({ what: `Dealing step to paint, ${deck}`, value: step, unit: "ms", atMost: 100 });

    await choose(page, "Stream", ...Array<string>(24).fill("Faster"));
    await button(page, "Play").click();
    const task = await median(3, () => longestTask(page, () => page.waitForTimeout(3000)));
    record({ what: `Longest task of the stream, ${deck}`, value: task, unit: "ms", atMost: 50 });

    await throttle(page, 1);
    const sheet = await timeToPaint(page, "click", () => button(page, "All instructions").click());
    record({ what: `All instructions to paint, ${cards.toLocaleString("en")} cards`, value: sheet, unit: "ms" });
  });
}

const timeClick = (target: Locator): Promise<number> =>
  target.evaluate((control: HTMLElement) => {
    const before = performance.now();
    control.click();
    return performance.now() - before;
  });

/** Milliseconds that Start's handler takes: the draw, the plan and saving it. */
function timePlan(page: Page, link: string): Promise<number> {
  return median(7, async () => {
    await page.goto("about:blank");
    await open(page, `#/deal${link}`);
    const time = await timeClick(button(page, "Start"));
    // A refusal would be quick too.
    await expectDealt(page, 0);
    await page.evaluate(() => localStorage.clear());
    return time;
  });
}

test("planning", async ({ page }) => {
  const [small, large] = [await timePlan(page, "?cards=1000&passes=3"), await timePlan(page, "?cards=10000&passes=3")];
  record({ what: "Draw, plan and save 10,000 cards", value: large, unit: "ms" });
  record({ what: "Planning 10,000 cards against 1,000", value: large / small, unit: "times", atMost: 12 });
});

const KINDS = {
  "the top 5,000": "?cards=10000&top=5000",
  "an unknown count": "?cards=unknown&most=10000",
  hands: "?cards=10000&hands=90&each=100",
  "packs from sections": "?sections=White:4000,Blue:4000,Rare:2000x20&hands=90&each=100",
  "a share of them": "/together?players=2&cards=10000",
};

for (const [kind, link] of Object.entries(KINDS)) {
  test(`planning ${kind}`, async ({ page }) => {
    const value = await timePlan(page, link);
    record({ what: `Draw, plan and save 10,000 cards: ${kind}`, value, unit: "ms", atMost: 100 });
  });
}

test("planning again when an uncounted deck ends", async ({ page }) => {
  const value = await median(3, async () => {
    await page.goto("about:blank");
    await start(page, "cards=unknown&most=10000");
    await skipTo(page, 9998);
    await button(page, "That was the last card").click();
    const time = await timeClick(button(page, "I dealt it"));
    await page.evaluate(() => localStorage.clear());
    return time;
  });
  record({ what: "Plan again and save, when an uncounted deck ends at 9,999 cards", value, unit: "ms", atMost: 100 });
});
