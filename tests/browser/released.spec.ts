// What the first release really saved, in the middle of three kinds of deal, opens whole.
import type { Page } from "@playwright/test";
import { expectDealt, readSheet } from "../support/dealing";
import { button, expect, open, test } from "../support/fixtures";
import { chooseBackup, released, store, stored, type Released } from "../support/storage";
import { expectOrder } from "../support/table";

const WAYS_IN: Record<string, (page: Page, saved: Released) => Promise<void>> = {
  storage: (page, { storage }) => store(page, storage),
  async backup(page, { backup }) {
    await open(page, "#/about/data");
    await chooseBackup(page, backup);
    await button(page, "Restore").click();
    await expect(page.getByText("The backup is restored.")).toBeVisible();
  },
};

for (const deal of ["shuffle", "hands", "top-only"] as const) {
  for (const [way, bringIn] of Object.entries(WAYS_IN)) {
    test(`the release's ${way} opens whole, in a deal of ${deal}`, async ({ page }) => {
      const saved = released(deal);
      const { stack, named_deck, dealt, calls } = saved.expected;
      await bringIn(page, saved);
      await expect(page.getByText("This browser holds")).toContainText(/stack.*trainer.*deal.*named deck.*tested/);

      await open(page, "#/table");
      await page.getByRole("combobox", { name: "Stack" }).selectOption(stack.name);
      await expectOrder(page, stack.cards);
      await open(page, "#/mixing/test");
      const [[, rising]] = JSON.parse(saved.storage["dovetail.shuffle-tests"]).data.decks;
      await expect(page.locator("#screen")).toContainText(String(rising));
      await open(page, "#/deal");
      await expect(page.locator("#screen")).toContainText(named_deck);
      await open(page, "#/deal/now");
      await expectDealt(page, dealt);
      expect((await readSheet(page)).map((pass) => pass.join(" "))).toEqual(calls);

      await expect(page.getByRole("alert")).toHaveCount(0);
      expect(Object.keys(await stored(page)).sort()).toEqual([...Object.keys(saved.storage), "dovetail.table"].sort());
    });
  }
}
