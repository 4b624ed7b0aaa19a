// Soft Shuffle's set-up, its other deals and its pages.
import type { Page } from "@playwright/test";
import {
  Cards,
  choose,
  drawnOrder,
  expectDealt,
  finish,
  PLAIN_PHONE,
  play,
  saveDeck,
  start,
  unfold,
  waitingDeals,
  whichDeck,
} from "../support/dealing";
import { button, doubleTap, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { fillStorage, store, stored } from "../support/storage";

test.use(PLAIN_PHONE);

const layout = (page: Page) => page.getByRole("region", { name: "Layout" });
const field = (page: Page, name: string) => page.getByRole("textbox", { name });

/** The questions, the whole mat and Start are in view, clear of the bars and of each other, with few controls. */
async function expectAllInView(page: Page): Promise<void> {
  const [mat, ways] = [await layout(page).boundingBox(), await page.locator(".deal-go").boundingBox()];
  const bar = await page.locator(".masthead nav").boundingBox();
  expect([mat!.y + mat!.height <= ways!.y, ways!.y + ways!.height <= bar!.y]).toEqual([true, true]);
  const tops = await page
    .locator("main :is(a, button, input, select, summary):visible")
    .evaluateAll((all) => all.map((control) => control.getBoundingClientRect().top));
  expect(Math.min(...tops)).toBeGreaterThan(0);
  expect(tops.filter((top) => top < bar!.y).length).toBeLessThanOrEqual(14);
}

test("each named size brings its usual deal, all in view, and other layouts unfold", async ({ page }) => {
  await open(page, "#/deal");
  await expect(layout(page)).toContainText("About 2 minutes. Piles of about 9.");
  await expectAccessible(page);
  const piles = {
    "Cube 24 × 15": 24,
    "Large cube 540": 25,
    "Playing cards 52": 6,
    "Limited 40": 6,
    "Constructed 60": 7,
    "Tarot 78": 7,
    "Four decks 208": 11,
    "Commander 99": 8,
  };
  for (const [name, count] of Object.entries(piles)) {
    await whichDeck(page).selectOption(name);
    const passes = /cube/i.test(name) ? "1 pass" : "2 passes";
    await expect(layout(page).getByRole("heading")).toHaveText(`${passes} on ${count} piles`);
    await expect(layout(page).locator(".deal-tile:not(.bare)")).toHaveCount(count);
    await expectAllInView(page);
  }
  await page.getByLabel("What for?").selectOption("Only the top · 2 min");
  await field(page, "How many").fill("20");
  await unfold(page);
  await expect(layout(page).getByRole("heading")).toHaveText("2 passes on 5 piles");
  await page.getByRole("button", { name: "1 pass 16 piles" }).click();
  await expect(page).toHaveURL(/cards=99&top=20&passes=1$/);
  await page.reload();
  await expect(layout(page).getByRole("heading")).toHaveText("1 pass on 16 piles");
});

test("the mat plays the lesson, and plays the gather again when it comes", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await open(page, "#/deal?cards=8&passes=2");
  await expect(layout(page).getByRole("listitem")).toHaveText([/^Deal each card/, /A1 on A2, and both on A3/]);
  await page.clock.runFor(1100);
  await expect(layout(page).locator(".deal-dealing .called")).toBeVisible();
  await page.clock.runFor(4400);
  await expect(layout(page).locator(".deal-gathering .deal-stack")).toHaveText("A1");
  await button(page, "Start").click();
  await expectDealt(page, 0);
  await play(page, new Cards(8), 8);
  await expect(page.locator(".deal-scene .deal-stack")).toBeVisible();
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
  await whichDeck(page).selectOption("Playing cards 52");
  await expect(field(page, "Number of cards")).toHaveValue("52");
  await field(page, "Number of cards").fill(" 1,000 ");
  await button(page, "Start").click();
  await expect(page.getByText("Card 1 of 1,000")).toBeVisible();
});

test("a bad link names its bad part over a working screen", async ({ page }) => {
  const parts = {
    "?cards=abc": "“abc”",
    "?mat=1x1": "one space",
    "?to=4C7F": "“7F”",
    "/wy": "“wy”",
    "?deck=Ark": "no deck called “Ark”",
    "/now?id=7": "not in this browser",
  };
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
  await unfold(page);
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
  await expectAccessible(page);
  await button(page, "Start").click();
  await button(page, "All instructions").click();
  await expect(page.locator('[data-call="C7"]').first()).toBeAttached();
});

test("a saved deck keeps its whole recipe, names its deal, and can be removed", async ({ page }) => {
  const name = "<b>Ark</b> & co";
  await open(page, "#/deal?cards=20&packs=3&each=6&mat=4x1&way=pages");
  await saveDeck(page, " ");
  await expect(page.getByRole("alert")).toContainText("name");
  await field(page, "Deck name").fill(name);
  await field(page, "Deck name").press("Enter");
  await expect(page.getByRole("link", { name })).toContainText("20 cards · 3 packs of 6 · 4 × 1 mat · by pages");
  await expectAccessible(page);
  await open(page, "#/deal?cards=99");
  await button(page, "Voice").click();
  await saveDeck(page, "Elves");

  await page.goto("about:blank");
  await start(page, `deck=${encodeURIComponent(name)}`);
  await expect(page.locator(".deal-page")).toBeVisible();
  await button(page, "Leave").click();
  await expect(waitingDeals(page)).toContainText(`${name}, 3 packs of 6`);
  await button(page, "Resume").click();
  await button(page, "None of them").click();
  const cards = new Cards(20);
  await play(page, cards);
  expect(["A1", "A2", "A3", "A4"].map((pile) => cards.pile(pile).length)).toEqual([6, 6, 6, 2]);
  await expect(page.locator(".deal-scene")).toContainText(/The packs are dealt.*Pack 3/);
  expect(JSON.parse((await stored(page))["dovetail.decks"]).data.at(-1)).toMatchObject({ name, cards: 20 });

  await open(page, "#/deal/decks");
  await button(page, "Remove Elves").click();
  await expect(page.getByRole("heading", { name: "My decks" })).toBeFocused();
  await expect(page.getByRole("link", { name: "Elves" })).toHaveCount(0);
  await page.reload();
  await button(page, "Undo").click();
  await page.getByRole("link", { name: "Elves" }).click();
  await expect(button(page, "Voice")).toHaveAttribute("aria-pressed", "true");
  await expect(layout(page).getByRole("heading")).toHaveText("2 passes on 8 piles");
});

test("fifty decks and waiting deals leave the mat and Start in view", async ({ page }) => {
  const decks = Array.from({ length: 50 }, (_, at) => [`Deck ${at}`, 52]);
  await store(page, { "dovetail.decks": JSON.stringify({ version: 1, data: decks }) });
  for (const deck of [7, 8, 9]) await start(page, `deck=Deck ${deck}`);
  await button(page, "Leave").click();
  await expect(waitingDeals(page)).toContainText(["Deck 9", "Deck 8"]);
  for (const name of ["Commander 99", "Large cube 540"]) {
    await whichDeck(page).selectOption(name);
    await expectAllInView(page);
  }
  await page.setViewportSize({ width: 320, height: 568 });
  await button(page, "Start").click({ trial: true });
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("hands take one pass and no gather", async ({ page }) => {
  await open(page, "#/deal?cards=20");
  await page.getByLabel("What for?").selectOption("Hands · 25 s");
  await field(page, "Size of each").fill("6");
  await expect(page.getByRole("alert")).toContainText("need 24 cards");
  await field(page, "Hands").fill("3");
  await expect(layout(page)).toContainText("1 pass on 4 piles");
  await expect(layout(page)).toContainText("there is no gather");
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
  await open(page, "#/deal/decks");
  await doubleTap(button(page, "Remove Three"));
  await expect(page.locator(".deal-decks li")).toHaveCount(2);
  await fillStorage(page);
  await field(page, "Deck name").fill("Four");
  await button(page, "Save this deck").click();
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
  await unfold(page);
  await page.getByRole("link", { name: "Why it works" }).click();
  await expect(page.getByRole("article")).toContainText(/52 cards takes 2 passes on 6 piles.*needs 7 riffles/);
  await expect(page.getByRole("heading", { name: "What it does not promise" })).toBeVisible();
  await expect(page.getByRole("link", { name: "See how riffles" })).toHaveAttribute("href", "#/mixing?cards=52");
  await expectAccessible(page);
});
