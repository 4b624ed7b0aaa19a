import type { Page } from "@playwright/test";
import { test, timeBaseline, timeJob } from "../support/bench";
import { button, expect, open } from "../support/fixtures";
import { field, plot, slider } from "../support/mixing";

/** Milliseconds from a slider's input to the end of the task that draws the new chart. */
async function timeToRedraw(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await page.evaluateHandle(() => ({
    drawn: new Promise<number>((done) => {
      const start = ({ timeStamp }: Event) => {
        const context = CanvasRenderingContext2D.prototype;
        const { stroke } = context;
        context.stroke = function (this: CanvasRenderingContext2D, ...path: []) {
          context.stroke = stroke;
          queueMicrotask(() => done(performance.now() - timeStamp));
          stroke.apply(this, path as never);
        };
      };
      addEventListener("input", start, { capture: true, once: true });
    }),
  }));
  await act();
  return watch.evaluate(({ drawn }) => drawn);
}

const showCurves = (query: string) => async (page: Page) => {
  await open(page, `#/mixing${query}`);
  await expect(plot(page)).toBeVisible();
};

test("a slider", async ({ pages }) => {
  await pages.each(showCurves(""));
  await pages.measureSlowed({ what: "A slider's redrawn chart, slowed", unit: "ms", atMost: 17 }, 21, (page, run) =>
    timeToRedraw(page, () => slider(page, run % 2 ? "Riffles shown" : "Threshold").fill(`${40 - run}`)),
  );
});

test("the curves", async ({ pages }) => {
  await pages.each(showCurves("?shuffles=40"));
  const figure = { what: "Six curves of 1,000 cards, against one in plain JavaScript", unit: "×", atLeast: 50 };
  await pages.measure(figure, 3, async (page, run) => {
    // The worker keeps recent curves, so each run asks for a slightly larger deck.
    const ours = await timeJob(page, "mixing-curves", () => field(page, "Cards").fill(`${1000 + run}`));
    return (await timeBaseline(page, "totalVariationCurve", 1000, 40)) / ours;
  });
});

test("the guessing game", async ({ pages }) => {
  await pages.each(async (page) => {
    await open(page, "#/mixing/guess");
    await expect(page.getByText("2,000,000 of 2,000,000 games")).toBeVisible({ timeout: 60_000 });
  });
  await pages.measure({ what: "Table 5, against plain JavaScript", unit: "×", atLeast: 10 }, 1, async (page) => {
    const ours = await timeJob(page, "mixing-table-5", () => button(page, "Run again").click());
    // The baseline plays a tenth as many games, none of them with a cut.
    let plain = 0;
    for (let riffles = 1; riffles <= 10; riffles++) plain += await timeBaseline(page, "guessingGame", riffles, 20_000);
    return (10 * plain) / ours;
  });
});

test("the lab", async ({ pages }) => {
  await pages.each((page) => open(page, "#/about"));
  await pages.measure({ what: "The lab's verdict on 52 cards", unit: "ms", atMost: 5000 }, 3, (page, seed) =>
    timeJob(page, "lab", () => open(page, `#/mixing/lab?seed=${seed}`)),
  );
});
