import { test, timeToPaint } from "../support/bench";
import { dealtNone, expectDealt, start } from "../support/dealing";
import { button, open, PHONE } from "../support/fixtures";
import { Finger } from "../support/touch";

test.use({ device: PHONE });

for (const cards of [208, 10_000]) {
  test(`dealing ${cards} cards`, async ({ pages }) => {
    await pages.each((page) => start(page, `cards=${cards}&mat=5x3`));
    const what = `Next, ${cards.toLocaleString("en")} cards, slowed`;
    await pages.measureSlowed({ what, unit: "ms", share: 0.5 }, 41, async (page, run) => {
      const finger = await Finger.at(page);
      const dealt = `[data-dealt="${run + 1}"]`;
      const time = await timeToPaint(page, "pointerup", () => finger.tap([{ x: 200, y: 400 }]), dealt);
      await page.waitForTimeout(450);
      return time;
    });
  });
}

test("starting the largest deal", async ({ pages }) => {
  await pages.measure({ what: "Start, 10,000 cards", unit: "ms" }, 5, async (page) => {
    await page.goto("about:blank");
    await open(page, "#/deal?cards=10000&mat=5x3");
    const time = await timeToPaint(page, "click", () => button(page, "Start").click());
    await expectDealt(page, 0);
    await page.evaluate(() => localStorage.clear());
    return time;
  });
});

test("the whole plan of the largest deal", async ({ pages }) => {
  await pages.each((page) => start(page, "cards=10000&mat=5x3"));
  const sheets = [
    [{ what: "All instructions, 10,000 cards, painted", unit: "ms", share: 0.2 }, ".deal-block b"],
    [{ what: "All instructions, 10,000 cards, whole", unit: "ms" }, "[data-call]"],
  ] as const;
  for (const [figure, calls] of sheets) {
    await pages.measure(figure, 3, async (page) => {
      const time = await timeToPaint(page, "click", () => button(page, "All instructions").click(), calls);
      await page.locator("[data-pass]").first().waitFor();
      await page.keyboard.press("Escape");
      await dealtNone(page);
      await page.waitForTimeout(1000);
      return time;
    });
  }
});
