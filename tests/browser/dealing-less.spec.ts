// Less dealing: top only, an unknown count, shared work and packs from sections.
import type { Page } from "@playwright/test";
import {
  answerByCounting,
  Cards,
  choose,
  drawnOrder,
  expectDealt,
  finish,
  finishByPages,
  look,
  PLAIN_PHONE,
  play,
  readSheet,
  saveDeck,
  start,
  unfold,
  whichDeck,
} from "../support/dealing";
import { button, expect, expectAccessible, open, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

/** Deals until the hand is empty, and then says so without pressing Next. */
async function dealOut(page: Page, cards: Cards): Promise<void> {
  await play(page, cards, cards.hand.length - 1);
  cards.follow(await look(page));
  await button(page, "That was the last card").click();
}

test("each wish shows its time", async ({ page }) => {
  await open(page, "#/deal?cards=450&top=150");
  await expect(page.getByRole("combobox", { name: "What for?" }).getByRole("option")).toContainText([
    "Shuffle all · 16 min",
    "Only the top · 10 min",
    "Hands · 8 min",
    "Packs · 8 min",
    "Together · 6 min",
  ]);
  await button(page, "Start").click();
  expect((await readSheet(page)).map((calls) => calls.length)).toEqual([450, 150]);
});

test("the top is shuffled in two passes, and some more of the rest later", async ({ page }) => {
  await start(page, "cards=40&top=12&passes=2");
  const cards = new Cards(40);
  await finish(page, cards);
  await button(page, "Finish").click();
  await page.reload();
  await button(page, "Shuffle more of it").click();
  await expectAccessible(page);
  await button(page, "Shuffle some more").click();
  await expect(page.getByText("Card 1 of 28")).toBeVisible();
  await finishByPages(page, new Cards(28));
  await expect(page.getByRole("heading", { name: "12 more cards are shuffled." })).toBeVisible();
});

test("a deal of hands leads on to shuffling the rest, and one tap declines", async ({ page }) => {
  await start(page, "cards=14&hands=2&each=3");
  await play(page, new Cards(14));
  await expect(page.locator(".deal-scene")).toContainText("The other 8 cards, on A3, are not shuffled.");
  await expectAccessible(page);
  await button(page, "Finish").click();
  await button(page, "See it, or shuffle the rest").click();
  await button(page, "Shuffle the rest").click();
  await expect(page.locator(".deal-hint")).toContainText("take only the 8 cards of the rest");
  await finish(page, new Cards(8));
  await expect(page.getByRole("heading", { name: "The rest are shuffled." })).toBeVisible();
});

test("a mat that is too small is left out in one tap, and stays remembered", async ({ page }) => {
  await open(page, "#/deal?cards=360&hands=24&each=15");
  await unfold(page);
  await page.getByLabel("Use my own mat").check();
  await button(page, "Start without the mat").click();
  await expectDealt(page, 0);
  await open(page, "#/deal?cards=52");
  await page.reload();
  await expect(page.getByLabel("Use my own mat")).toBeChecked();
});

test("sections keep their names, and their order whichever way they are written", async ({ page }) => {
  await start(page, "hands=2&each=3&sections=" + encodeURIComponent("אדום:30,כחול:20,=1+1:10x1"));
  await readSheet(page);
  const lefts = await page.getByText("stacked from the top").evaluate((line) => {
    line.style.whiteSpace = "nowrap";
    const [text, range] = [line.firstChild as Text, new Range()];
    return ["אדום", "(30)", "כחול", "(20)", "=1+1"].map((part) => {
      range.setStart(text, text.data.indexOf(part));
      range.setEnd(text, text.data.indexOf(part) + part.length);
      return range.getBoundingClientRect().left;
    });
  });
  expect(lefts).toEqual([...lefts].sort((a, b) => a - b));
});

test("an uncounted deck is dealt until it runs out, and a wrong answer can be undone", async ({ page }) => {
  await open(page, "#/deal?cards=52");
  await whichDeck(page).selectOption("I don’t know how many");
  await expect(page).toHaveURL(/cards=unknown$/);
  await expectAccessible(page);
  await button(page, "Start").click();
  await expectDealt(page, 0);
  const cards = new Cards(23);
  await dealOut(page, cards);
  await expectAccessible(page);
  await button(page, "I had no card for it").click();
  await expect(page.locator("#screen").getByText("The deck has 22 cards.")).toBeVisible();
  await button(page, "Undo").click();
  await button(page, "That was the last card").click();
  await answerByCounting(page, cards);
  await finishByPages(page, cards);
});

test("a deck that outlasts the layout gets more calls", async ({ page }) => {
  await start(page, "cards=unknown&most=4&mat=2x2");
  const cards = new Cards(6);
  await play(page, cards, 4);
  await expect(page.getByRole("heading", { name: "Any cards left?" })).toBeVisible();
  await expectAccessible(page);
  await button(page, "I have more cards").click();
  await dealOut(page, cards);
  await button(page, "I dealt it").click();
  await finish(page, cards);
});

test("two phones that never talk shuffle one deck together", async ({ page, browser }) => {
  await open(page, "#/deal/together?players=2&cards=30");
  await expect(page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await expectAccessible(page);
  const guest = await (await browser.newContext(PLAIN_PHONE)).newPage();
  await guest.goto((await page.getByRole("region", { name: "Invitation" }).getByRole("link").getAttribute("href"))!);
  await button(guest, "Start").click();
  await expect(guest.getByRole("alert")).toContainText("Choose which player you are");
  await guest.getByLabel("I am").selectOption("Player 2");
  const phones = [page, guest];
  const parts = [new Cards(18), new Cards(12)];
  for (const [at, phone] of phones.entries()) {
    await button(phone, "Start").click();
    await expect(phone.getByText("Take any part of the deck")).toBeVisible();
    await dealOut(phone, parts[at]);
    await phone.reload();
    await expect(phone.locator(".deal-scene")).toContainText(`Put all the piles for Player ${at + 1} together`);
  }
  await expectAccessible(page);
  for (const [at, phone] of phones.entries()) {
    await button(phone, "Next").click();
    const pile = new Cards(parts.flatMap((part) => part.pile(`A${at + 1}`)).length);
    await dealOut(phone, pile);
    await button(phone, "I dealt it").click();
    await finishByPages(phone, pile);
    await expect(phone.locator(".deal-scene")).toContainText(at === 0 ? "yours on top" : "yours under Player 1’s");
  }
  await guest.context().close();
});

test("more players than cards is refused, with a way on", async ({ page }) => {
  await open(page, "#/deal/together?players=6&cards=5");
  await expect(page.getByRole("alert")).toContainText("more players than cards");
  await page.getByRole("textbox", { name: "Players" }).fill("3");
  await button(page, "Start").click();
  await expectDealt(page, 0);
});

test("packs draw evenly on each section, in one pass", async ({ page }) => {
  await start(page, "sections=White:50,Blue:50,Rare:30x1&hands=8&each=10");
  const [calls, ...later] = await readSheet(page);
  expect([calls.length, later]).toEqual([130, []]);
  await page.keyboard.press("Escape");
  await choose(page, "Pages", "4 rows");
  const cards = new Cards(130);
  await play(page, cards);
  const packs = [...cards.piles.values()].filter((pile) => pile.length === 10);
  const makeUp = (pack: number[]) => [0, 1, 2].map((at) => pack.filter((card) => Math.floor(card / 50) === at).length);
  expect(packs.map((pack) => makeUp(pack).join()).sort()).toEqual([
    ...Array(4).fill("4,5,1"),
    ...Array(4).fill("5,4,1"),
  ]);
  expect(await drawnOrder(page)).toHaveLength(130);
});

test("sections are checked as they are typed, outlast a reload, and are saved with the deck", async ({ page }) => {
  await open(page, "#/deal?sections=White:30,Blue:30&hands=8&each=10");
  await expect(page.getByRole("alert")).toContainText("need 80 cards");
  await unfold(page);
  const sections = page.getByRole("textbox", { name: "Sections" });
  await sections.fill("White 60\nBlue");
  await page.reload();
  await expect(sections).toHaveValue("White 60\nBlue");
  await sections.fill("White 60\nBlue 40");
  await expect(page.getByText("Each pack gets 6 White, 4 Blue.")).toBeVisible();
  await expectAccessible(page);
  await saveDeck(page, "Cube");
  await expect(page).toHaveURL(/deck=Cube$/);
  await open(page, "#/deal?cards=52");
  await whichDeck(page).selectOption("My deck: Cube");
  await expect(page).toHaveURL(/sections=White:60,Blue:40&hands=8&each=10&/);
});
