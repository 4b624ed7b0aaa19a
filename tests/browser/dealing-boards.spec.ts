// Bridge boards, from a file to four hands.
import type { Page } from "@playwright/test";
import { answerByCounting, Cards, expectDealt, PLAIN_PHONE, play, readSheet } from "../support/dealing";
import { button, expect, expectAccessible, open, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

const FIRST = "A65.J4.A764.A983 QJT73..K9832.Q72 K9842.KQT3.T5.64 .A987652.QJ.KJT5";
const SECOND = "AKQJ.AKQ.AKQ.AKQ T987.JT9.JT9.JT9 65.8765.876.8765 432.432.5432.432";
const pbn = (deals: string[]) => deals.map((deal, at) => `[Board "${at + 1}"]\n[Deal "N:${deal}"]\n`).join("\n");
const file = (text: string) => ({ name: "club.pbn", mimeType: "text/plain", buffer: Buffer.from(text) });
const give = (page: Page, text: string) => page.locator("input[type=file]").setInputFiles(file(text));

/** A deal's hands, each as a list of cards such as `A0`, where 0 is spades. */
const handsOf = (deal: string) =>
  deal.split(" ").map((hand) => hand.split(".").flatMap((ranks, suit) => [...ranks].map((rank) => rank + suit)));
const SORTED = [0, 1, 2, 3].flatMap((suit) => [..."AKQJT98765432"].map((rank) => rank + suit));
const dealtHands = (cards: Cards, pack: string[]) =>
  [..."NESW"].map((seat) => SORTED.filter((card) => cards.pile(seat).some((at) => pack[at] === card)));

test("a file's boards are listed and kept, and one is dealt unseen through a reload", async ({ page }) => {
  await open(page, "#/deal/boards");
  await give(page, pbn([FIRST, FIRST.replace("K9842", "A9842"), SECOND]));
  const boards = page.locator("[data-board]");
  await expect(boards).toHaveText(["Board 1 Dealer N Vul. None", "Board 3 Dealer S Vul. E–W"]);
  await expect(page.getByRole("alert")).toHaveText(
    "Board 2 cannot be dealt. Line 5: the ace of spades is there twice.",
  );
  await expectAccessible(page);
  await button(page, "Start").tap();
  await button(page, "Yes, it is").tap();
  const cards = new Cards(52);
  await play(page, cards, 20);
  await page.reload();
  await answerByCounting(page, cards);
  await play(page, cards);
  expect(dealtHands(cards, SORTED)).toEqual(handsOf(FIRST));
  await expect(page.locator(".deal-record")).toHaveCount(0);
  await button(page, "Show the hands").tap();
  await expect(page.getByRole("group", { name: "East" })).toHaveText("East QJ1073 — K9832 Q72");
  await button(page, "Next board").tap();
  await expect(page.getByRole("heading", { name: "Board 3" })).toBeVisible();
  await expectDealt(page, 0);
  await button(page, "Leave").tap();
  await page.reload();
  await expect(boards.first()).toContainText("done");
  await expect(boards.last()).toHaveAttribute("aria-pressed", "true");

  await button(page, "Just played").tap();
  await button(page, "Start").tap();
  await expect(page.getByRole("group", { name: "Question" })).toContainText("Does your pack hold board 1?");
  await button(page, "No, change it").tap();
  await expect(boards).toHaveCount(2);
  await button(page, "Start").tap();
  const again = new Cards(52);
  again.follow((await readSheet(page))[0]);
  expect(dealtHands(again, handsOf(FIRST).flat())).toEqual(handsOf(SECOND));
});

test("the Table hands a bridge file over, and a set that is replaced can be brought back", async ({ page }) => {
  await open(page, "#/table");
  await button(page, "Enter a deck").click();
  await give(page, pbn([FIRST, SECOND]));
  await page.getByRole("link", { name: "Deal these bridge boards" }).click();
  const boards = page.locator("[data-board]");
  await expect(boards).toHaveCount(2);

  await give(page, " ".repeat(5_000_001));
  await expect(page.getByRole("alert")).toContainText("over the limit");
  await page.getByText("Paste or type boards").click();
  await page.getByLabel("Boards as text").fill("♠A65 ♥J4 ♦A764 ♣A983\n♠QJ1073 ♦K9832 ♣Q72\n♠K9842 ♥KQT3 ♦T5 ♣64");
  await button(page, "List the boards").click();
  await expect(boards).toHaveCount(1);
  await button(page, "Show the hands").click();
  await expect(page.getByRole("group", { name: "West" })).toHaveText("West — A987652 QJ KJ105");
  await page.reload();
  await button(page, "Bring them back").click();
  await expect(boards).toHaveCount(2);

  await give(page, pbn(Array(250).fill(FIRST)));
  await button(page, "Later boards").click();
  await expect(boards.first()).toContainText("Board 101");
});
