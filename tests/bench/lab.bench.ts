// The shuffle lab: how soon its verdicts come, and its simulation against the same in plain JavaScript.
import { median, record, timeBaselineIn, timeJob } from "../support/bench";
import { open, test } from "../support/fixtures";
import { openAfresh } from "../support/views";

const DECKS = 100_000;
const times = (count: number, move: unknown[]) => Array.from({ length: count }, () => move);
const RIFFLE = ["riffle", 50];

const ROUTINES = {
  "riffle*2,box4,riffle,cut-middle": [RIFFLE, RIFFLE, ["box", 4], RIFFLE, ["cutMiddle"]],
  "riffle*7": times(7, RIFFLE),
  "overhand5*10": times(10, ["overhand", 5]),
};

test("the verdicts on a poker room's shuffle", async ({ page }) => {
  const timeTo = (selector: string) =>
    median(3, async () => {
      await openAfresh(page, "#/about");
      const start = performance.now();
      await open(page, "#/mixing/lab");
      await page.waitForFunction((wanted) => document.querySelector(wanted), selector);
      return performance.now() - start;
    });
  const [first, final] = [await timeTo(".lab-bar .found:not([style*='width: 0%'])"), await timeTo("[data-at-least]")];
  record({ what: "Lab: first verdict on 52 cards, with starting the worker", value: first, unit: "ms", atMost: 1000 });
  record({ what: "Lab: final verdict, likewise", value: final, unit: "ms", atMost: 5000 });
});

for (const [routine, moves] of Object.entries(ROUTINES)) {
  test(`simulating ${routine}`, async ({ page }) => {
    await open(page, "#/about");
    const ours = await median(5, (seed) =>
      timeJob(page, "lab", () => open(page, `#/mixing/lab?routine=${routine}&seed=${seed}`)),
    );
    const plain = await median(3, () => timeBaselineIn(page, "lab-baseline.mjs", "labSimulation", 52, moves, DECKS));
    record({ what: `Lab: 100,000 decks of ${routine}`, value: ours, unit: "ms" });
    record({ what: "Lab: that against plain JavaScript", value: plain / ours, unit: "×", atLeast: 3 });
  });
}
