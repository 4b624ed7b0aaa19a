import type { Page } from "@playwright/test";
import { longestTask, test, timeBaseline } from "../support/bench";
import { settled, show } from "../support/patterns";

const LARGEST = "fractal?recipe=2,1,15,14&steps=11";

/** Between them these use every symmetry. */
const RECIPES = ["0,0,7,7", "2,1,15,14", "6,14,0,0", "4,13,15,0", "9,4,0,11", "3,8,10,5"];

test("a fractal", async ({ pages }) => {
  await pages.each((page) => show(page, "fractal?steps=9"));
  const figure = { what: "A fractal of 2,048 × 2,048, against plain JavaScript", unit: "×", atLeast: 10 };
  await pages.measure(figure, 5, async (page, run) => {
    // The page's own request is kept, and sent again once it is idle, so that drawing the controls is not timed.
    const spy = await page.evaluateHandle(() => {
      const requests: [Worker, Uint8Array][] = [];
      const post = Worker.prototype.postMessage;
      Worker.prototype.postMessage = function (this: Worker, request: Uint8Array) {
        if (new TextDecoder().decode(request).includes("patterns-compute")) requests.push([this, request]);
        post.call(this, request);
      };
      return { requests, post };
    });
    await show(page, `fractal?recipe=${RECIPES[run]}&steps=10`);
    await show(page, `fractal?recipe=${RECIPES[run]}&steps=9`);
    await page.waitForTimeout(500);
    const ours = await spy.evaluate(async ({ requests: [[worker, request]], post }) => {
      Worker.prototype.postMessage = post;
      const start = performance.now();
      await new Promise((done) => {
        worker.addEventListener("message", done, { once: true });
        worker.postMessage(request);
      });
      return performance.now() - start;
    });
    return (await timeBaseline(page, "fractal", RECIPES[run].split(",").map(Number), 10)) / ours;
  });
});

async function roam(page: Page): Promise<void> {
  await page.mouse.move(600, 500);
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, -100);
  await page.mouse.down();
  await page.mouse.move(400, 300, { steps: 30 });
  await page.mouse.up();
  for (let turn = 0; turn < 6; turn++) await page.mouse.wheel(0, 100);
}

test("panning and zooming the largest fractal", async ({ pages }) => {
  await pages.each((page) => show(page, LARGEST));
  const figure = { what: "Longest task of a pan or a zoom, slowed", unit: "ms", atMost: 50 };
  await pages.measureSlowed(figure, 5, (page) => longestTask(page, () => roam(page)).finally(() => settled(page)));
});
