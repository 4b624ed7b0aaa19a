// Finding a view by its tab, and going from one's own riffle to the lab.
import { PHONE, button, expect, expectAccessible, open, test } from "../support/fixtures";
import { add, heading, startFrom, visit } from "../support/mixing";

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

  test("four tabs lead to every view, and each takes one row", async ({ page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await open(page, "#/mixing");
    const tabs = page.getByRole("navigation", { name: "Mixing" }).getByRole("link");
    await expect(tabs).toHaveText(["Why seven", "Test my shuffle", "Games", "Sources"]);
    for (const [tab, views] of Object.entries({
      "Why seven": ["The story", "Curves", "Rising sequences", "Meanings"],
      Games: ["Guessing game", "Jordan’s trick"],
      Sources: ["The papers", "Top to random"],
      "Test my shuffle": ["The lab", "A real deck", "Shelf machines", "Clump of lands"],
    })) {
      if (tab !== "Why seven") await visit(page, tab);
      await expect(page.getByRole("navigation", { name: tab }).getByRole("link")).toHaveText(views);
      expect((await page.locator(".mixing-views").boundingBox())!.height).toBeLessThan(105);
    }
    await visit(page, "A real deck");
    await expect(heading(page)).toHaveText("Test a real deck");
    await expect(page.locator(".mixing-views [aria-current]")).toHaveText(["Test my shuffle", "A real deck"]);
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
