// The Patterns screen's viewer: zooming, panning, playing, and a worker that does not come.
import type { Locator, Page } from "@playwright/test";
import { PHONE, button, expect, open, test } from "../support/fixtures";
import { caption, decode, levels, samplePng, settled, show, stage, staged, unfold } from "../support/patterns";

/** One shuffle of the inverted blank square is a chessboard of single cells. */
const CHESSBOARD = "squares?shape=blank&variant=invert&size=64&steps=1";

/** The width in device pixels of the cells on the screen, having checked that they are equal and unblended. */
async function cellWidth(page: Page): Promise<number> {
  await settled(page);
  const box = (await stage(page).boundingBox())!;
  const clip = { x: box.x + box.width / 2 - 140, y: box.y + box.height / 2 - 20, width: 280, height: 40 };
  const rows = levels(await decode(page, await page.screenshot({ clip })));
  expect(new Set(rows.join(""))).toEqual(new Set("01"));
  const widths = new Set(
    rows[0]
      .match(/0+|1+/g)!
      .slice(1, -1)
      .map((run) => run.length),
  );
  expect(widths.size).toBe(1);
  return [...widths][0];
}

test("the wheel, keys and a drag zoom and pan, and cells stay crisp", async ({ page }) => {
  await show(page, CHESSBOARD);
  const [whole, first] = [await staged(page), await cellWidth(page)];
  await stage(page).hover();
  await page.mouse.wheel(0, -100);
  await expect.poll(() => cellWidth(page)).toBeGreaterThan(first);
  await page.keyboard.press("0");
  await page.keyboard.press("+");
  expect(await cellWidth(page)).toBe(2 * first);
  const middle = await staged(page);
  await page.keyboard.press("ArrowRight");
  expect(await staged(page)).not.toBe(middle);
  await page.keyboard.press("ArrowLeft");
  expect(await staged(page)).toBe(middle);
  await page.mouse.down();
  await stage(page).hover({ position: { x: 201, y: 203 } });
  await page.mouse.up();
  expect(await staged(page)).not.toBe(middle);
  expect(await cellWidth(page)).toBe(2 * first);
  await button(page, "Show it all").click();
  expect(await staged(page)).toBe(whole);
});

test("the picture outlasts a moment with no room", async ({ page }) => {
  await show(page, CHESSBOARD);
  const before = await staged(page);
  await page.locator(".pattern-stage").evaluate((frame) => (frame.style.width = "1px"));
  await settled(page);
  expect(await staged(page)).toBe(before);
});

test.describe("on a dense phone", () => {
  test.use(PHONE);

  test("a pinch zooms, and cells stay crisp", async ({ page, context }) => {
    await show(page, CHESSBOARD);
    const first = await cellWidth(page);
    const [touch, box] = [await context.newCDPSession(page), (await stage(page).boundingBox())!];
    const fingers = (apart: number) =>
      [-1, 1].map((side, id) => ({ id, x: box.x + box.width / 2 + side * apart, y: box.y + box.height / 2 }));
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: fingers(40) });
    for (const apart of [60, 90, 120]) {
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: fingers(apart) });
    }
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await expect.poll(() => cellWidth(page)).toBe(3 * first);
  });
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the result and Play stay in view while a control is used", async ({ page }) => {
    const use = async (control: Locator, result: Locator) => {
      await control.tap();
      await settled(page);
      for (const shown of [stage(page), result, control]) await expect(shown).toBeInViewport({ ratio: 0.99 });
      const [above, below] = [(await result.boundingBox())!, (await control.boundingBox())!];
      expect(above.y + above.height).toBeLessThanOrEqual(below.y);
    };
    await show(page, "fractal?steps=3");
    await expect(button(page, "Download PNG")).toBeInViewport({ ratio: 1 });
    await unfold(page, "Edit the recipe");
    await use(button(page, "15, turned right and inverted"), button(page, "Play"));
    await use(button(page, "Periods"), caption(page));
    await unfold(page, "More settings");
    await use(page.getByLabel("Show every return"), caption(page));
    await show(page, "squares?size=8");
    const buffer = await samplePng(page, 8, 8);
    await page.getByLabel("Open a picture").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer });
    await use(page.getByLabel("Tile it"), button(page, "Play"));
  });
});

test("nothing plays by itself, and playback is under three steps a second until it is sped up", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.clock.install({ time: 0 });
  await show(page, "squares?size=10&steps=0");
  await page.clock.pauseAt(600_000);
  const wait = async (milliseconds: number, shuffles: number) => {
    await page.clock.runFor(milliseconds);
    await expect(caption(page)).toContainText(`after ${shuffles} shuffle`);
    await page.locator('.pattern-stage[aria-busy="false"]').waitFor();
  };
  await wait(5000, 0);
  await button(page, "Play").click();
  for (const step of [1, 2]) {
    await wait(340, step - 1);
    await wait(200, step);
  }
  await button(page, "Pause").click();
  await wait(5000, 2);
  await page.getByLabel("Speed").selectOption({ index: 2 });
  await button(page, "Play").click();
  await wait(30, 3);
  await page.clock.resume();
  await expect(caption(page)).toContainText("after 10 shuffles. Every cell is back after 10.");
  await expect(button(page, "Play")).toBeFocused();
});

test("a fractal grows to 4,096 cells a side", async ({ page }) => {
  await show(page, "fractal?steps=9");
  await button(page, "Play").click();
  await expect(caption(page)).toContainText("4,096 × 4,096 cells after 11 steps", { timeout: 90_000 });
  await expect(button(page, "Play")).toBeVisible();
});

test("the link keeps the zoom, and the download is said to be the whole picture", async ({ page }) => {
  await show(page, "fractal?steps=8");
  for (const key of ["+", "+", "ArrowRight"]) await page.keyboard.press(key);
  const zoomed = await staged(page);
  await expect(page.getByText("The download is the whole picture")).toBeVisible();
  await page.reload();
  expect(await staged(page)).toBe(zoomed);
});

const WORKER = "**/shuffle-worker_bg.wasm";

test("a worker that stalls or fails is reported, and each job can be tried again", async ({
  page,
  context,
  errors,
}) => {
  await page.clock.install();
  await context.route(WORKER, () => {});
  const stalled = context.waitForEvent("request", (request) => request.url().endsWith("shuffle-worker_bg.wasm"));
  await open(page, "#/patterns/fractal?recipe=0,0,7,7&steps=3");
  await stalled;
  await page.clock.fastForward(10_000);
  await expect(page.getByRole("alert")).toContainText("The picture is taking a long time.");

  await context.route(WORKER, (route) => route.abort());
  await button(page, "Try again").click();
  await expect(page.getByRole("alert")).toContainText("The picture could not be drawn.");

  // The picture's thread loads, and those of the thumbnails and of Surprise me do not.
  await context.route(WORKER, (route) => route.continue(), { times: 1 });
  await button(page, "Try again").click();
  await expect(caption(page)).toContainText("16 × 16 cells");
  await button(page, "Surprise me").click();
  await expect(page.getByRole("alert")).toContainText(["The small pictures could not", "A calculation could not run"]);

  await context.unrouteAll();
  await button(page, "Try again").click();
  await button(page, "Surprise me").click();
  await expect(page).not.toHaveURL(/recipe=0,0,7,7&/);
  await expect(button(page, "Star").locator("canvas")).toHaveAttribute("width", "64");
  await expect(page.getByRole("alert")).toHaveCount(0);
  errors.length = 0;
});
