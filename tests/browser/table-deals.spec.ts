import { doubleTap, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { cardAt, stack } from "../support/table";

const deals = JSON.parse(reference("deals.json"));
const wins: { stack: string; hands: number; cut: number }[] = deals.dealer_wins_with_a_straight_or_better;

test("the dealer's wins are the reference's, best first", async ({ page }) => {
  const listed = page.locator("[data-deal]");
  for (const id of ["mnemonica", "aronson"]) {
    await open(page, `#/table/deals?deck=${id}`);
    const expected = wins.filter((win) => win.stack === id).map(({ hands, cut }) => `${hands}:${cut}`);
    await expect
      .poll(() => listed.evaluateAll((all) => all.map(({ dataset }) => dataset.deal).toSorted()))
      .toEqual(expected.toSorted());
  }
  await expect(listed.first()).toContainText("Royal straight flush");
  const spellers = page.locator("[data-spells]");
  expect(await spellers.evaluateAll((all) => all.map(({ dataset }) => dataset.spells).join(" "))).toBe(
    deals.spell_from_the_top_of_aronson,
  );
});

test("a deal opens as hands, is a link, and is dealt on the Table", async ({ page }) => {
  await open(page, "#/table/deals?deck=mnemonica");
  await doubleTap(page.locator('[data-deal="4:39"]'));
  await page.reload();
  const hands = page.getByRole("group", { name: "4 hands, cut 39" }).getByRole("listitem");
  await expect(hands).toHaveCount(4);
  await expect(hands.last()).toContainText("DealerFull house, aces over sevens");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Deal it on the Table" }).click();
  await expect(cardAt(page, 4)).toHaveAttribute("data-card", "AC");
  await expect(page.getByLabel("Players")).toHaveValue("4");
});

test("a cut brings any card to any number", async ({ page }) => {
  await open(page, "#/table/deals?deck=aronson");
  await page.getByRole("combobox", { name: "Card", exact: true }).selectOption("queen of hearts");
  await page.getByRole("textbox", { name: "Number" }).fill("44");
  const cut = (stack("aronson").split(" ").indexOf("QH") + 1 - 44 + 52) % 52;
  await expect(page.locator("[data-cut]")).toHaveAttribute("data-cut", String(cut));
  await page.getByRole("link", { name: "See it on the Table" }).click();
  await expect(cardAt(page, 44)).toHaveAttribute("data-card", "QH");
});

test("a deck that cannot deal poker says why", async ({ page }) => {
  for (const [deck, reason] of [
    ["52", "Numbered cards make no poker hands"],
    ["ASKHQD", "take 10 cards, and this deck has 3"],
    [`JK${stack("aronson").replaceAll(" ", "")}`, "A joker has no rank"],
  ]) {
    await open(page, `#/table/deals?deck=${deck}`);
    await expect(page.getByText(reason)).toBeVisible();
  }
});
