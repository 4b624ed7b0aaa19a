// What the releases really saved, in the middle of six kinds of deal, opens whole.
import type { Page } from "@playwright/test";
import { expectDealt, readSheet, waitingDeals } from "../support/dealing";
import { button, expect, open, reference, test } from "../support/fixtures";
import { chooseBackup, RELEASED, released, store, stored, type Released } from "../support/storage";
import { expectOrder } from "../support/table";

const USUAL_SETTINGS = '{"cards":52,"mat":null,"mode":"step","rows":2,"tempo":60,"pace":null}';

const WAYS_IN: Record<string, (page: Page, saved: Released) => Promise<void>> = {
  storage: (page, { storage }) => store(page, storage),
  async backup(page, { backup }) {
    await open(page, "#/about/data");
    await chooseBackup(page, backup);
    await button(page, "Restore").click();
    await expect(page.getByText("The backup is restored.")).toBeVisible();
  },
};

function risingSequences({ start, shuffled }: { start: string; shuffled: string }): number {
  const stacks: { id: string; cards: string }[] = JSON.parse(reference("stacks.json"));
  const [from, to] = [start, shuffled].map((id) => stacks.find((stack) => stack.id === id)!.cards.split(" "));
  return 1 + from.filter((card, at) => at > 0 && to.indexOf(card) < to.indexOf(from[at - 1])).length;
}

for (const [release, deal] of Object.entries(RELEASED).flatMap(([name, deals]) => deals.map((one) => [name, one]))) {
  for (const [way, bringIn] of Object.entries(WAYS_IN)) {
    test(`${release}'s ${way} opens whole, in a deal of ${deal}`, async ({ page }) => {
      const saved = released(deal, release);
      const { stack, named_deck, dealt, calls } = saved.expected;
      await bringIn(page, saved);
      const holdings = new RegExp(`stack.*trainer.*deal${named_deck ? ".*1 deck" : ""}.*tested`);
      await expect(page.getByText("This browser holds")).toContainText(holdings);

      await open(page, "#/table");
      await page.getByRole("combobox", { name: "Stack" }).selectOption(stack.name);
      await expectOrder(page, stack.cards);
      await open(page, "#/mixing/test");
      const [tested] = JSON.parse(saved.storage["dovetail.shuffle-tests"]).data.decks;
      await expect(page.locator("#screen")).toContainText(String(tested[1] ?? risingSequences(tested)));
      await page.getByTitle("Your deal is waiting").click();
      await expectDealt(page, dealt);
      await expect(page.getByRole("group", { name: "Question" })).toBeVisible();
      expect((await readSheet(page)).map((pass) => pass.join(" "))).toEqual(calls);
      await open(page, "#/deal");
      if (named_deck) await expect(page.locator("#screen")).toContainText(named_deck);
      await expect(waitingDeals(page)).toHaveCount(1);

      await expect(page.getByRole("alert")).toHaveCount(0);
      // A backup's part that holds only the defaults is not written.
      const isKept = (key: string) => way === "storage" || !saved.storage[key].includes(USUAL_SETTINGS);
      const keys = Object.keys(saved.storage)
        .filter(isKept)
        .flatMap((key) => (key === "dovetail.deal" ? [`${key}-places`, `${key}-plans`] : key));
      expect(Object.keys(await stored(page)).sort()).toEqual([...keys, "dovetail.table"].sort());
    });
  }
}
