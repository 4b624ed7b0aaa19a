// The story of why seven, and presenting it or a chart.
import { button, expect, expectAccessible, open, test } from "../support/fixtures";
import { heading } from "../support/mixing";

test("the story is told in steps, each a link that leads to its full view", async ({ page }) => {
  const lede = page.locator(".lede");
  await open(page, "#/mixing/why");
  await expect(page.locator(".mixing-deck > div")).toHaveCount(52);
  await button(page, "Next").click();
  await expect(lede).toContainText("from the left: ace of clubs to");
  await button(page, "Next sequence").click();
  await expect(lede).toContainText("to king of diamonds");
  await expectAccessible(page);
  await page.keyboard.press("ArrowRight");
  await button(page, "Riffle").click();
  await expect(page).toHaveURL(/why\?step=3&shuffles=4$/);
  await page.reload();
  const [, count] = /gone 1, 2, 4, 8, (\d+)\.$/.exec((await lede.textContent())!)!;
  await page.getByRole("link", { name: "Full view" }).click();
  await expect(heading(page)).toHaveText(`4 riffles: ${count} rising sequences`);
  await page.goBack();
  await page.getByRole("link", { name: "The bet" }).click();
  await expect(lede).toContainText(/Bet on 25 or fewer .* edge of 33\.4%/);
  await expectAccessible(page);
  await open(page, "#/mixing/why?step=7&vary=kinds");
  await page.getByRole("link", { name: "Full view" }).click();
  await expect(heading(page)).toHaveText("Blackjack values in 52 cards: 9 riffles");
});

test("a step or a chart is presented in large type, and goes by a clicker's keys", async ({ page }) => {
  const stage = page.getByRole("dialog");
  await page.addInitScript(() => {
    const context = CanvasRenderingContext2D.prototype;
    const { fillText } = context;
    context.fillText = function (this: CanvasRenderingContext2D, ...text) {
      this.canvas.dataset.type = String(parseFloat(this.font) * this.getTransform().d || this.canvas.dataset.type);
      fillText.apply(this, text);
    };
  });
  await open(page, "#/mixing/why");
  await button(page, "Present").click();
  await expect(stage.getByRole("heading")).toHaveText(/^Why seven/);
  await stage.getByRole("button", { name: "Riffle a new deck" }).click();
  for (const [key, step] of Object.entries({ Space: 2, PageDown: 3, ArrowRight: 4, PageUp: 3, End: 7, ArrowLeft: 6 })) {
    await page.keyboard.press(key);
    await expect(stage).toContainText(`${step} of 7`);
  }
  expect(await stage.locator(".lede").evaluate((it) => parseFloat(getComputedStyle(it).fontSize))).toBeGreaterThan(28);
  await page.keyboard.press("Escape");
  await expect(button(page, "Present")).toBeFocused();
  await expect(heading(page)).toHaveText("The edge drops at 7 riffles");

  await open(page, "#/mixing");
  await expect(heading(page)).toHaveText("52 cards: 7 riffles");
  await button(page, "Present").click();
  await expect.poll(async () => Number(await stage.locator("canvas").getAttribute("data-type"))).toBeGreaterThan(28);
  await page.keyboard.press("PageDown");
  await expect(stage.getByRole("definition")).toHaveText(["8", "0.167159"]);
  await button(page, "Leave").click();
  await expect(stage).toHaveCount(0);
  expect(await page.evaluate(() => document.fullscreenElement)).toBeNull();
});
