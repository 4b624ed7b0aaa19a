// The Table under a finger.
import { PHONE, PHONE_ON_ITS_SIDE, button, expect, open, test } from "../support/fixtures";
import { cardAt, iPhoneSwipe, middle, openTool, swipe, touch } from "../support/table";

test.describe("on a phone on its side", () => {
  test.use(PHONE_ON_ITS_SIDE);

  test("Enter a deck and the trainer's keys fit the view", async ({ page }) => {
    await open(page, "#/table/trainer?ask=next");
    await expect(button(page, "clubs")).toBeInViewport({ ratio: 1 });
    await open(page, "#/table");
    await button(page, "Enter a deck").tap();
    await expect(button(page, "Use this deck")).toBeInViewport({ ratio: 1 });
  });
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a move from the tools brings the cards into view", async ({ page }) => {
    await open(page, "#/table");
    await openTool(page, "More moves");
    for (const name of ["Milk", "Cut 3"]) {
      await button(page, name).tap();
      await expect(page.getByRole("listbox")).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("the row wraps, a finger drags and taps, and a swipe up scrolls", async ({ page }) => {
    await open(page, "#/table?deck=52&tool=moves");
    await expect(page.getByRole("heading", { name: "More moves" })).toBeFocused();
    await page.evaluate(() => scrollTo(0, 0));
    expect((await middle(page, 14)).y).toBeGreaterThan((await middle(page, 13)).y);
    await swipe(page, await middle(page, 2), await middle(page, 36));
    await expect(page).toHaveURL(/steps=move2-35&/);
    await swipe(page, await middle(page, 42), await middle(page, 3), 500);
    await expect(page).toHaveURL(/steps=move2-35,move42-3&/);
    expect(await page.evaluate(() => scrollY)).toBe(0);

    await cardAt(page, 20).tap();
    await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Position 20/);
    await button(page, "Close").tap();
    await swipe(page, await middle(page, 42), await middle(page, 3));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(100);
    await expect(page).toHaveURL(/steps=move2-35,move42-3&/);
  });

  test("on an iPhone a held card is dragged straight up, and a quick swipe still scrolls", async ({ page }) => {
    await open(page, "#/table?deck=52");
    const [low, high] = [await middle(page, 42), await middle(page, 3)];
    expect(await iPhoneSwipe(page, low, high, 0)).toBe("scrolled");
    expect(await iPhoneSwipe(page, low, high, 500)).toBe("dragged");
    await expect(page).toHaveURL(/steps=move42-3$/);
  });

  test("a drag near the edge scrolls the cards, to a card that was out of view", async ({ page }) => {
    await open(page, "#/table?deck=416");
    await expect(button(page, "Out faro")).toBeInViewport({ ratio: 1 });
    await expect(cardAt(page, 400)).not.toBeInViewport();
    const from = await middle(page, 2);
    const finger = await touch(page, from);
    await finger.move({ x: from.x + 40, y: from.y }, 20);
    await finger.move({ x: from.x + 40, y: 840 }, 40);
    await expect.poll(async () => (await middle(page, 400)).y, { timeout: 15_000 }).toBeLessThan(550);
    await finger.move({ x: from.x, y: 400 }, 60);
    await finger.move(await middle(page, 400), 80);
    await finger.lift(500);
    await expect(page).toHaveURL(/steps=move2-399$/);
  });
});
