// Sorting a shuffled deck face up, by a player who has real cards and sees only the screen.
import type { Page } from "@playwright/test";
import { answerByCounting, Cards, expectDealt, look, more, PLAIN_PHONE, play } from "../support/dealing";
import { button, expect, expectAccessible, open, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

const MNEMONICA =
  "4C2H7D3C4H6DAS5H9S2SQH3DQC8H6S5S9HKC2DJH3S8S6HTC5DKD2C3H8D5CKSJD8CTSKHJC7STHAD4S7H4DAC9CJSQD7CQSTD6CAH9D".match(
    /../g,
  )!;
const mixed = (cards: string[]) => cards.map((_, at) => cards[(at * 23 + 5) % cards.length]);
const key = (page: Page, card: string) => page.locator(`.deal-keys [data-card="${card}"]`);

async function startSort(page: Page, order: string): Promise<void> {
  await open(page, `#/deal?from=shuffled&to=${order}`);
  await button(page, "Start").click();
  await expect(page.locator(".deal-tapped")).toContainText("Which card?");
}

/** Deals the card that was tapped to the lit pile. */
async function dealTapped(page: Page, cards: Cards): Promise<void> {
  await expectDealt(page, [...cards.piles.values()].flat().length + 1);
  cards.follow(await look(page));
}

test("a deck with a card missing and a joker in it is sorted, through a wrong tap and a reload", async ({ page }) => {
  const deck = mixed(MNEMONICA).filter((card) => card !== "7D");
  const cards = new Cards(deck.length);
  await startSort(page, "mnemonica");
  const places = () =>
    page.locator(".deal-keys [data-card]").evaluateAll((keys) => keys.map((it) => it.getBoundingClientRect().toJSON()));
  const boxes = await places();
  expect(boxes.filter(({ width, height, bottom }) => Math.min(width, height) >= 44 && bottom <= 844)).toHaveLength(53);
  const spots = await page.locator(".deal-keys [data-card]").evaluateAll((keys) => keys.map((it) => it.dataset.card));
  for (const [at, card] of deck.entries()) {
    if (at === 3) {
      await key(page, "JK").tap();
      await expect(page.locator(".deal-tapped")).toContainText("Put aside");
      await key(page, "7D").tap();
      await button(page, "Back").tap();
      await expectDealt(page, 3);
    }
    // Each tap goes to where its card was at the start.
    const { x, y } = boxes[spots.indexOf(card)];
    await page.touchscreen.tap(x + 22, y + 22);
    if (at === 9) {
      await page.reload();
      await answerByCounting(page, cards);
      await expect(page.locator(".deal-faces .seen")).toHaveCount(10);
      await expectAccessible(page);
      expect(await places()).toEqual(boxes);
    }
    await dealTapped(page, cards);
  }
  await button(page, "That was the last card").tap();
  await expect(page.locator(".deal-hint")).toContainText("Never came: seven of diamonds.");
  await play(page, cards, 1);
  await button(page, "I have gathered").tap();
  const label = await page.locator(".deal-step .card-label").first().innerText();
  expect(label.trim().replace("10", "T")).toBe(deck[cards.hand[0]][0]);
  await play(page, cards);
  expect(cards.hand.map((card) => deck[card]).toReversed()).toEqual(MNEMONICA.filter((card) => card !== "7D"));
});

test("the charts sort any deck, and print on one page", async ({ page }) => {
  await open(page, "#/deal");
  await page.getByLabel("What for?").selectOption({ index: 5 });
  await expect(page).toHaveURL(/from=shuffled&to=mnemonica$/);
  await expect(page.getByText("Any order will do.")).toBeVisible();
  const [mat, ways] = await Promise.all([".deal-offer", ".deal-go"].map((it) => page.locator(it).boundingBox()));
  expect(mat!.y + mat!.height).toBeLessThanOrEqual(ways!.y);
  await button(page, "Start").click();
  await button(page, "All instructions").click();
  await expect(page.locator("[data-pass] [data-face]")).toHaveCount(104);
  const [deck, cards] = [mixed(MNEMONICA), new Cards(52)];
  for (const pass of await page.locator("[data-pass]").all()) {
    const chart = await pass
      .locator("[data-face]")
      .evaluateAll((all) => all.map(({ dataset }) => [dataset.face, dataset.pile]));
    const piles = Object.fromEntries(chart);
    cards.follow(cards.hand.map((card) => piles[deck[card]]));
    cards.gather();
  }
  expect(cards.hand.map((card) => deck[card]).toReversed()).toEqual(MNEMONICA);
  await expectAccessible(page);
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
});

test("a small screen takes a rank and a suit, keys do too, and a slip is struck out later", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await startSort(page, "ASKH9C6C");
  await button(page, "6").tap();
  await button(page, "clubs").tap();
  await page.keyboard.type("kh6c");
  await expect(page.locator(".deal-tapped")).toContainText("Seen before");
  await more(page, "Check my piles");
  await button(page, "six of clubs is not there").tap();
  await button(page, "Carry on").tap();
  await page.keyboard.type("6c");
  await expectDealt(page, 2);
  await expect(page.locator(".deal-tapped").getByRole("img")).toHaveAccessibleName("six of clubs");
});

test("numbered cards are typed on a keypad", async ({ page }) => {
  const [deck, cards] = [mixed(Array.from({ length: 12 }, (_, at) => String(at + 1))), new Cards(12)];
  await startSort(page, "12");
  for (const card of deck) {
    for (const digit of card) await button(page, digit).tap();
    if (card === "1") await button(page, "Enter").tap();
    await dealTapped(page, cards);
  }
  await button(page, "Next").tap();
  await expect(page.getByRole("heading", { name: "Gather" })).toBeVisible();
  await play(page, cards);
  expect(cards.hand.map((card) => Number(deck[card]))).toEqual([12, 11, 10, 9, 8, 7, 6, 5, 4, 3, 2, 1]);
});
