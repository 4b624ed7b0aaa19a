import type { Page } from "@playwright/test";
import { longestTask, median, record, throttle, timeBaseline, timeJob } from "../support/bench";
import { button, expect, open, test } from "../support/fixtures";
import { field, heading, plot, slider } from "../support/mixing";
import { openAfresh } from "../support/views";

/** Milliseconds from a slider's input to the new chart having been drawn. */
async function timeToRedraw(page: Page, act: () => Promise<unknown>): Promise<number> {
  const watch = await plot(page).evaluateHandle((chart) => ({
    drawn: new Promise<number>((done) => {
      const start = ({ timeStamp }: Event) => {
        // Each drawing begins by sizing the canvas, and the observer is told once it is over.
        const observer = new MutationObserver(() => (observer.disconnect(), done(performance.now() - timeStamp)));
        observer.observe(chart.querySelector("canvas")!, { attributeFilter: ["width"] });
      };
      addEventListener("input", start, { capture: true, once: true });
    }),
  }));
  await act();
  return watch.evaluate(({ drawn }) => drawn);
}

/** The size of the worker's WebAssembly memory in kB. It never shrinks, so this is its peak. */
async function workerMemory(page: Page, cards: number): Promise<number> {
  await openAfresh(page, `#/mixing?cards=${cards}&shuffles=40`);
  await expect(plot(page)).toBeVisible();
  return page
    .workers()[0]
    .evaluate<number>("wasm_bindgen().then((exports) => exports.memory.buffer.byteLength / 1000)");
}

test("the curves for 1,000 cards", async ({ page }) => {
  await open(page, "#/mixing?shuffles=40");
  await expect(plot(page)).toBeVisible();
  // The worker keeps recent curves, so each run asks for a slightly larger deck.
  const ours = await median(5, (run) =>
    timeJob(page, "mixing-curves", () => field(page, "Cards").fill(`${1000 + run}`)),
  );
  const plain = await median(1, () => timeBaseline(page, "totalVariationCurve", 1000, 40));
  record({ what: "Mixing: all six curves, 1,000 cards, 40 riffles", value: ours, unit: "ms" });
  record({
    what: "Mixing: that against total variation in plain JavaScript",
    value: plain / ours,
    unit: "×",
    atLeast: 50,
  });
});

test("the guessing game", async ({ page }) => {
  await open(page, "#/mixing/guess");
  await expect(page.getByText("2,000,000 of 2,000,000 games")).toBeVisible({ timeout: 60_000 });
  const ours = await median(3, () => timeJob(page, "mixing-table-5", () => button(page, "Run again").click()));
  // The baseline plays a tenth as many games, none of them with a cut.
  let plain = 0;
  for (let riffles = 1; riffles <= 10; riffles++)
    plain += 10 * (await median(1, () => timeBaseline(page, "guessingGame", riffles, 20_000)));
  record({ what: "Mixing: Table 5, 2,000,000 games on one thread", value: ours, unit: "ms" });
  record({ what: "Mixing: those games against plain JavaScript", value: plain / ours, unit: "×", atLeast: 10 });
});

test("a slider", async ({ page }) => {
  await open(page, "#/mixing");
  await expect(plot(page)).toBeVisible();
  const slide = (name: string) => median(15, (run) => timeToRedraw(page, () => slider(page, name).fill(`${40 - run}`)));
  record({
    what: "Mixing: slider to redrawn 52-card curve",
    value: await slide("Riffles shown"),
    unit: "ms",
    atMost: 17,
  });
  await throttle(page, 4);
  for (const name of ["Riffles shown", "Threshold"])
    record({
      what: `Mixing: the slider "${name}" to redrawn curve, CPU ÷ 4`,
      value: await slide(name),
      unit: "ms",
      atMost: 17,
    });
});

test("10,000 cards", async ({ page }) => {
  await open(page, "#/mixing?shuffles=40");
  await expect(plot(page)).toBeVisible();
  let took = 0;
  const held = await longestTask(page, async () => {
    took = await timeJob(page, "mixing-curves", () => field(page, "Cards").fill("10000"));
    await expect(heading(page)).toHaveText("10,000 cards: 18 riffles");
  });
  record({ what: "Mixing: all six curves, 10,000 cards", value: took, unit: "ms" });
  record({ what: "Mixing: longest hold on the page meanwhile", value: held, unit: "ms", atMost: 50 });

  const least = await workerMemory(page, 2);
  for (const cards of [1000, 10_000]) {
    const what = `Mixing: worker's memory at ${cards.toLocaleString("en")} cards`;
    // In proportion: 64 bytes a card above the smallest deck's, and one page of memory for rounding.
    record({ what, value: await workerMemory(page, cards), unit: "kB", atMost: least + 0.064 * cards + 65.536 });
  }
});
