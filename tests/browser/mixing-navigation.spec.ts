// Finding a view by its question, and going from one's own riffle to the lab.
import { PHONE, button, expect, expectAccessible, open, test } from "../support/fixtures";
import { add, heading, startFrom, visit } from "../support/mixing";

test("on a laptop every view is in one line, under its question", async ({ page }) => {
  await open(page, "#/mixing/meanings");
  const views = page.getByRole("navigation", { name: "Mixing" });
  await expect(views.getByRole("group", { name: "Is my way good enough?" }).getByRole("link")).toHaveText([
    "Shuffle lab",
    "Your shuffle",
    "Shelf machines",
  ]);
  const boxes = await views.getByRole("link").evaluateAll((all) => all.map((link) => link.getBoundingClientRect()));
  expect([boxes.length, new Set(boxes.map((box) => box.top)).size]).toEqual([11, 1]);
  expect(boxes[10].right).toBeLessThan(page.viewportSize()!.width);
});

test("a deck that was riffled once gives its neatness, and one tap tries it in the lab", async ({ page }) => {
  await startFrom(page, "1 2 3 4 5 6");
  await add(page, "6 5 4 3 2 1");
  await expect(page.getByText("just one riffle and no cut")).toBeVisible();
  // The packets 1 2 3 and 4 5 6 change at three of the five gaps.
  await add(page, "1 4 5 2 3 6");
  await expect(page.getByRole("heading", { name: "Your own hands" })).toContainText("60% neat");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Try it in the lab" }).click();
  await expect(page).toHaveURL(/#\/mixing\/lab\?cards=6&routine=riffle60\*7/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the views take one row until they are asked for", async ({ page }) => {
    await open(page, "#/mixing");
    expect((await page.locator(".mixing-views").boundingBox())!.height).toBeLessThan(50);
    await button(page, "How many shuffles? Curves All views").tap();
    await expectAccessible(page);
    await visit(page, "Your shuffle");
    await expect(heading(page)).toHaveText("Test your shuffle");
    const opener = button(page, "Is my way good enough? Your shuffle All views");
    await expect(opener).toBeFocused();
    await expect(opener).toHaveAttribute("aria-expanded", "false");
    await opener.press("Enter");
    await opener.press("Escape");
    await expect(page.getByRole("navigation", { name: "Mixing" })).toBeHidden();
  });
});

test("a deck that was riffled once can be taken out of the pool, and put back", async ({ page }) => {
  await startFrom(page, "AS 2S 3S 4S 5S 6S");
  await add(page, "AS 4S 5S 2S 3S 6S");
  await add(page, "6S 4S 5S 2S 3S AS");
  await button(page, "Remove decks riffled once").click();
  await expect(heading(page)).toContainText("4 rising sequences in 1 deck");
  await page.reload();
  await button(page, "Put decks back").click();
  await expect(heading(page)).toContainText("6 rising sequences in 2 decks");
});
