// Soft Shuffle's set-up, its other deals and its pages.
import type { Page } from "@playwright/test";
import { Cards, choose, drawnOrder, expectDealt, finish, PLAIN_PHONE, play, start } from "../support/dealing";
import { button, doubleTap, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { fillStorage, store } from "../support/storage";

test.use(PLAIN_PHONE);

const layout = (page: Page) => page.getByRole("region", { name: "Layout" });
const field = (page: Page, name: string) => page.getByRole("textbox", { name });

test("a count is enough, and gives a layout with its height, time and alternatives", async ({ page }) => {
  await open(page, "#/deal");
  await expect(button(page, "Start")).toBeInViewport();
  await expect(layout(page)).toContainText("Piles about 9 cards high. About 2 minutes at 60 cards a minute.");
  for (const [cards, piles] of Object.entries({ 40: 6, 52: 6, 60: 7, 99: 8, 208: 11, 360: 15, 540: 18 })) {
    await button(page, cards).click();
    await expect(layout(page).getByRole("heading")).toHaveText(`2 passes on ${piles} piles`);
    await expect(layout(page).locator(".deal-tile:not(.bare)")).toHaveCount(piles);
  }
  await layout(page).getByRole("button", { name: "3 passes 7 piles" }).click();
  await expect(page).toHaveURL(/cards=540&passes=3$/);
  await page.reload();
  await expect(layout(page).getByRole("heading")).toHaveText("3 passes on 7 piles");
  await expect(page.locator(".deal-lesson")).toContainText(/1. Deal.*One card to.*2. Gather/);
  await expectAccessible(page);
});

test("a bad count names its cause and starts nothing", async ({ page }) => {
  await open(page, "#/deal");
  const causes = { "0": "too few", "-3": "negative", "2.5": "whole", abc: "not a number", "10001": "too many" };
  for (const [text, cause] of Object.entries(causes)) {
    await field(page, "Number of cards").fill(text);
    await button(page, "Start").press("Enter");
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(field(page, "Number of cards")).toBeFocused();
  }
  await button(page, "52").click();
  await expect(field(page, "Number of cards")).toHaveValue("52");
  await field(page, "Number of cards").fill(" 1,000 ");
  await button(page, "Start").click();
  await expect(page.getByText("Card 1 of 1,000")).toBeVisible();
});

test("a bad link names its bad part over a working screen", async ({ page }) => {
  const parts = { "?cards=abc": "“abc”", "?mat=1x1": "one space", "?to=4C7F": "“7F”", "/wy": "“wy”" };
  for (const [link, part] of Object.entries(parts)) {
    await open(page, `#/deal${link}`);
    await expect(page.getByRole("alert")).toContainText(part);
    await expect(layout(page)).toContainText("2 passes on 6 piles");
  }
  await open(page, "#/deal/now");
  await expect(button(page, "Start")).toBeVisible();
});

test("your own mat is remembered, and more of it can be used", async ({ page }) => {
  await open(page, "#/deal?cards=540");
  await page.getByLabel("Use my own mat").check();
  await expect(layout(page).getByRole("heading")).toHaveText("3 passes on 7 piles");
  await field(page, "Columns").fill("1");
  await field(page, "Rows").fill("1");
  await expect(page.getByRole("alert")).toContainText("one space");
  await field(page, "Columns").fill("7");
  await field(page, "Rows").fill("3");
  await open(page, "#/deal?cards=540");
  await page.reload();
  await expect(field(page, "Columns")).toHaveValue("7");
  await expect(layout(page).getByRole("heading")).toHaveText("2 passes on 18 piles");
  await page.getByLabel("Piles to use").fill("21");
  await expect(page).toHaveURL(/cards=540&mat=7x3&piles=21$/);
  await button(page, "Start").click();
  await button(page, "All instructions").click();
  await expect(page.locator('[data-call="C7"]').first()).toBeAttached();
});

test("decks can be named, chosen and removed", async ({ page }) => {
  await open(page, "#/deal?cards=137");
  await page.getByText("Your named decks").click();
  await button(page, "Save as 137 cards").click();
  await expect(page.getByRole("alert")).toContainText("name");
  await field(page, "Deck name").fill("<b>Ark</b>");
  await field(page, "Deck name").press("Enter");
  await expectAccessible(page);
  await button(page, "52").click();
  await page.reload();
  await button(page, "<b>Ark</b> · 137").click();
  await expect(field(page, "Number of cards")).toHaveValue("137");
  await page.getByText("Your named decks").click();
  await button(page, "Remove <b>Ark</b>").click();
  await expect(field(page, "Deck name")).toBeFocused();
  await expect(page.getByText(/Ark.*137/)).toHaveCount(0);
  await button(page, "Undo").click();
  await expect(button(page, "<b>Ark</b> · 137")).toBeVisible();
});

test("hands take one pass and no gather", async ({ page }) => {
  await open(page, "#/deal?cards=20");
  await page.getByRole("button", { name: "Hands or packs" }).click();
  await field(page, "Size of each").fill("6");
  await expect(page.getByRole("alert")).toContainText("need 24 cards");
  await field(page, "Hands or packs").fill("3");
  await expect(layout(page)).toContainText("1 pass on 4 piles");
  await expect(page.getByRole("heading", { name: "2. Gather" })).toBeHidden();
  await expectAccessible(page);
  await button(page, "Start").click();
  await expectDealt(page, 0);
  const cards = new Cards(20);
  await play(page, cards);
  expect([cards.gathers, ...["A1", "A2", "B1", "B2"].map((pile) => cards.pile(pile).length)]).toEqual([0, 6, 6, 6, 2]);
  await expect(page.locator(".deal-scene")).toContainText("Hand 3");
});

test("cards for the rest go in blocks, so a few hands from a large deck take few taps", async ({ page }) => {
  await start(page, "cards=208&hands=2&each=3");
  const cards = new Cards(208);
  await play(page, cards, 13);
  await expect(page.getByRole("heading", { name: "The hands are dealt." })).toBeVisible();
  expect([...cards.piles.values()].map((pile) => pile.length).sort()).toEqual([202, 3, 3]);
});

test("only the top cards are shuffled, and the rest go underneath", async ({ page }) => {
  await start(page, "cards=30&top=8");
  const cards = new Cards(30);
  await finish(page, cards);
  expect(cards.gathers).toBe(1);
  expect(cards.hand.slice(8)).toEqual(cards.hand.slice(8).sort((a, b) => b - a));
  await expect(page.getByRole("heading", { name: "The top 8 cards are shuffled." })).toBeVisible();
});

test("new deck order is put into Mnemonica", async ({ page }) => {
  await open(page, "#/deal?from=AS2S&to=AS3S");
  await expect(page.getByRole("alert")).toContainText("three of spades");
  await page.getByRole("combobox", { name: "Order now" }).selectOption("New deck order (USPCC)");
  await page.getByRole("combobox", { name: "Order wanted" }).selectOption("Mnemonica");
  await expect(page).toHaveURL(/from=bicycle&to=mnemonica$/);
  await expectAccessible(page);
  await button(page, "Start").click();
  await button(page, "Yes, it is").click();
  await choose(page, "Pages");
  const cards = new Cards(52);
  await play(page, cards);
  const stacks: { id: string; cards: string }[] = JSON.parse(reference("stacks.json"));
  const [from, to] = ["bicycle", "mnemonica"].map((id) => stacks.find((stack) => stack.id === id)!.cards.split(" "));
  expect(cards.hand.map((card) => from[card])).toEqual(to);
});

test("an order from the Table names its start, and asks for it to be confirmed", async ({ page }) => {
  await start(page, "from=fournier&to=mnemonica");
  await expect(page.getByRole("group", { name: "Question" })).toContainText(/Fournier.*ace of spades.*ace of clubs/s);
  await expectAccessible(page);
  await button(page, "No, change it").click();
  await expect(button(page, "Resume")).toHaveCount(0);
  await button(page, "Type the order now").click();
  await field(page, "Deck order").fill("A-KH A-KC K-AD K-AS");
  await button(page, "Use this deck").click();
  await expect(page).toHaveURL(/from=bicycle&to=mnemonica$/);
});

test("a named deck is not called saved when storage is full, and a double tap removes one", async ({ page }) => {
  await store(page, { "dovetail.decks": '{"version":1,"data":[["One",10],["Two",20],["Three",30]]}' });
  await open(page, "#/deal");
  await page.getByText("Your named decks").click();
  await doubleTap(button(page, "Remove One"));
  await expect(page.locator(".deal-decks li")).toHaveCount(2);
  await fillStorage(page);
  await field(page, "Deck name").fill("Four");
  await button(page, "Save as 52 cards").click();
  await expect(page.getByRole("alert")).toContainText("Not saved");
  await expect(field(page, "Deck name")).toHaveValue("Four");
});

test("every draw is fresh, and no link holds it", async ({ page }) => {
  await start(page, "cards=52");
  const first = await drawnOrder(page);
  await expect(page).toHaveURL(/#\/deal\/now$/);
  await choose(page, "Pages");
  await play(page, new Cards(52));
  await button(page, "Deal again").click();
  await expectDealt(page, 0);
  expect(await drawnOrder(page)).not.toEqual(first);
});

test("pile labels print", async ({ page }) => {
  await open(page, "#/deal/labels?cards=52");
  await expect(page.locator(".deal-labels b")).toHaveText(["A1", "A2", "A3", "B1", "B2", "B3"]);
  await expectAccessible(page);
  await page.evaluate(() => (window.print = () => void (document.title = "printed")));
  await button(page, "Print labels").click();
  await expect(page).toHaveTitle("printed");
  await page.emulateMedia({ media: "print" });
  expect((await page.locator("body").innerText()).trim().split(/\s+/)).toEqual(["A1", "A2", "A3", "B1", "B2", "B3"]);
});

test("a page says why it works, with this deck's riffles", async ({ page }) => {
  await open(page, "#/deal?cards=52");
  await page.getByRole("link", { name: "Why it works" }).click();
  await expect(page.getByRole("article")).toContainText(/52 cards takes 2 passes on 6 piles.*needs 7 riffles/);
  await expect(page.getByRole("heading", { name: "What it does not promise" })).toBeVisible();
  await expect(page.getByRole("link", { name: "See how riffles" })).toHaveAttribute("href", "#/mixing?cards=52");
  await expectAccessible(page);
});
