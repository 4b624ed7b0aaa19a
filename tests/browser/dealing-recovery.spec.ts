// Nothing is lost: reloads, other screens and tabs, saved data, and the repairs.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import {
  answerByCounting,
  Cards,
  choose,
  dealtNone,
  drawnOrder,
  expectDealt,
  finish,
  finishByPages,
  look,
  more,
  PLAIN_PHONE,
  play,
  readSheet,
  start,
} from "../support/dealing";
import { button, expect, expectAccessible, open, test } from "../support/fixtures";
import { RELEASED, released, store } from "../support/storage";

test.use(PLAIN_PHONE);

async function fix(page: Page, mistake: string): Promise<void> {
  await more(page, "Fix a mistake");
  await dealtNone(page);
  await page.getByText(mistake, { exact: true }).click();
}

/** Deals a pass's first card to a wrong pile, and five more to the right ones. Gives the wrong pile. */
async function slip(page: Page, cards: Cards): Promise<string> {
  const [call] = (await look(page)) as string[];
  const wrong = call === "A1" ? "A2" : "A1";
  cards.deal(wrong);
  await button(page, "Next").click();
  // The lit pile, which the player reads, follows the large call by a frame.
  await expect(page.locator(".deal-status p")).toContainText("Card 2 of");
  await play(page, cards, 5);
  return wrong;
}

/** Moves a card from one pile to another, as the `advice` says. */
function move(cards: Cards, advice: string): void {
  const [from, to] = [...advice.matchAll(/([A-J]\d)(?:, under (\d+))?/g)];
  cards.pile(to[1]).splice(Number(to[2] ?? 0), 0, ...cards.pile(from[1]).splice(Number(from[2] ?? 0), 1));
}

test("another screen, a link or a closed tab leaves the deal one tap away", async ({ page, context }) => {
  await start(page, "cards=52");
  const cards = new Cards(52);
  await play(page, cards, 7);
  await button(page, "Leave").click();
  await page.getByRole("heading", { name: "Soft Shuffle" }).click();
  await expect(page.locator("[data-dealt], .immersive")).toHaveCount(0);
  await page.getByRole("link", { name: "Mixing" }).click();
  await page.reload();
  await page.getByRole("link", { name: "Soft Shuffle" }).click();
  await expectDealt(page, 7);
  await page.close();
  const again = await context.newPage();
  await open(again, "#/deal?cards=99&mat=3x3");
  await button(again, "Resume").click();
  await expectDealt(again, 7);
  await finishByPages(again, cards);
});

test("two tabs share one deal", async ({ page, context }) => {
  await start(page, "cards=52");
  const other = await context.newPage();
  await open(other, "#/deal/now");
  const cards = new Cards(52);
  for (const [turn, tab] of [page, other, page, other].entries()) {
    await expectDealt(tab, 3 * turn);
    await play(tab, cards, 3);
  }
  await expectDealt(page, 12);
  await finishByPages(page, cards);
  await expect(button(other, "Finish")).toBeVisible();
  await more(other, "Fix a mistake");
  await button(page, "Back").click();
  await expect(other.getByRole("dialog")).toHaveCount(0);
  await button(page, "Leave").click();
  await button(page, "Give up").click();
  await expect(button(other, "Start")).toBeVisible();
});

test("saved data of version 1 loads, and a damaged deal is set aside", async ({ page }) => {
  await open(page, "#/deal");
  for (const key of ["deal", "deal-settings", "decks"]) {
    const text = readFileSync(new URL(`../fixtures/saved/${key}-v1.json`, import.meta.url), "utf8");
    await page.evaluate(([name, value]) => localStorage.setItem(`dovetail.${name}`, value), [key, text]);
  }
  await page.reload();
  await expect(page.getByRole("option", { name: "My deck: Commander" })).toBeAttached();
  await page.getByText("Mat and more").click();
  await expect(page.getByText("your own pace of 66")).toBeVisible();
  await button(page, "Resume").click();
  expect(await look(page)).toEqual(["A1", "A3", "A2", "A2", "A1"]);
  await page.evaluate((key) => (localStorage[key] = localStorage[key].replace("[[2,", "[[1,")), "dovetail.deal-plans");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(button(page, "Start")).toBeVisible();
});

test("Check my piles gives the real heights, and finds a lost place", async ({ page }) => {
  await start(page, "cards=52");
  const cards = new Cards(52);
  await play(page, cards, 20);
  for (let stray = 0; stray < 3; stray++) await page.keyboard.press("Space");
  await more(page, "Check my piles");
  await page.getByLabel("Cards dealt in this pass").fill("20");
  const heights = ["A1", "A2", "A3", "B1", "B2", "B3"].map((pile) => pile + cards.pile(pile).length);
  await expect(page.locator(".deal-heights .deal-tile")).toHaveText(heights);
  await expect(page.getByRole("dialog")).toContainText("32 cards in your hand");
  await expectAccessible(page);
  await button(page, "Carry on from here").click();
  await expectDealt(page, 20);
  await finishByPages(page, cards);
});

test("running out is repaired", async ({ page }) => {
  await start(page, "cards=20");
  const cards = new Cards(17);
  await fix(page, "I ran out");
  await button(page, "The deck has only 0 cards").click();
  await expect(page.getByRole("alert")).toContainText("too few");
  await button(page, "Close").click();
  await play(page, cards, 17);
  await button(page, "Ran out?").click();
  await button(page, "I had no card for it").click();
  await page.reload();
  await expectDealt(page, 17);
  await finishByPages(page, cards);
});

test("within a page a repair asks for the last card dealt, and a mistaken repair can be undone", async ({ page }) => {
  await start(page, "cards=20");
  const [cards, drawn] = [new Cards(17), await drawnOrder(page)];
  await choose(page, "Pages");
  await play(page, cards, 1);
  cards.follow(((await look(page)) as string[]).slice(0, 7));
  await more(page, "Fix a mistake");
  await expect(page.getByRole("dialog")).toContainText("Which was the last card");
  await expect(page.getByText(/^(Wrong pile|I ran out)$/)).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "None of them").click();
  await page.getByText("I ran out").click();
  await button(page, "The deck has only 10 cards").click();
  await page.reload();
  await more(page, "Fix a mistake");
  await page.getByRole("button", { name: /^Undo the last repair.*Card 11 of 20$/ }).click();
  expect(await drawnOrder(page)).toEqual(drawn);
  await more(page, "Fix a mistake");
  await answerByCounting(page, cards);
  await page.getByText("I ran out").click();
  await button(page, "The deck has only 17 cards").click();
  await finish(page, cards);
});

test("cards left over are repaired", async ({ page }) => {
  await start(page, "cards=20");
  const cards = new Cards(26);
  await play(page, cards, 20);
  await fix(page, "I have cards left");
  await page.getByLabel("Extra cards").fill("6");
  await button(page, "Add them").click();
  await expect(page.getByText("Card 21 of 26")).toBeVisible();
  await finishByPages(page, cards);
});

test("a card on a wrong pile can be moved", async ({ page }) => {
  await start(page, "cards=20");
  const cards = new Cards(20);
  const wrong = await slip(page, cards);
  await fix(page, "Wrong pile");
  await page.getByLabel("Card number").fill("1");
  await page.keyboard.press("Tab");
  await page.getByLabel("It went to").selectOption(wrong);
  move(cards, await page.getByRole("dialog").getByRole("status").innerText());
  for (const other of ["I ran out", "I have cards left", "The counts are off"]) await page.getByText(other).click();
  await expectAccessible(page);
  await button(page, "I have moved it").click();
  await finishByPages(page, cards);
});

test("a card on a wrong pile can be left there, even in the last pass", async ({ page }) => {
  await start(page, "cards=24&mat=4x3");
  const [cards, drawn] = [new Cards(24), await drawnOrder(page)];
  for (const stepsToThePass of [0, 19]) {
    await play(page, cards, stepsToThePass);
    const wrong = await slip(page, cards);
    await fix(page, "Wrong pile");
    await page.getByLabel("Card number").fill("1");
    await page.keyboard.press("Tab");
    await page.getByLabel("It went to").selectOption(wrong);
    const [, passes] = /takes (\d+) passes/.exec(await page.getByText("Or leave it there").innerText())!;
    await button(page, "Leave it and plan again").click();
    await expect(button(page, "Next")).toBeFocused();
    await expect(page.locator(".deal-status h1")).toContainText(`of ${passes}`);
  }
  await finishByPages(page, cards);
  expect(cards.hand).toEqual(drawn);
});

test("undoing a card that was left on a wrong pile has it moved first, even after a reload", async ({ page }) => {
  await start(page, "cards=20");
  const cards = new Cards(20);
  const wrong = await slip(page, cards);
  await fix(page, "Wrong pile");
  await page.getByLabel("Card number").fill("1");
  await page.keyboard.press("Tab");
  await page.getByLabel("It went to").selectOption(wrong);
  await button(page, "Leave it and plan again").click();
  await button(page, "Undo").click();
  await answerByCounting(page, cards);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Move the card" })).toBeVisible();
  await expectAccessible(page);
  move(cards, await page.locator(".deal-message p").innerText());
  await button(page, "I have moved it").click();
  await finishByPages(page, cards);
});

test("a card that is not dealt yet, or already gathered, is not moved", async ({ page }) => {
  await start(page, "cards=52");
  const cards = new Cards(52);
  await play(page, cards, 15);
  await fix(page, "Wrong pile");
  await page.getByLabel("Card number").fill("41");
  await page.getByLabel("It went to").selectOption("A1");
  await expect(page.getByRole("dialog").getByRole("status")).toHaveText("Card 41 is not dealt yet.");
  await button(page, "Close").click();
  await expectDealt(page, 15);
  await finishByPages(page, cards);
  await fix(page, "Wrong pile");
  await expect(page.getByRole("dialog").getByRole("status")).toContainText("already gathered");
});

test("a repair cannot be undone after the gather", async ({ page }) => {
  await start(page, "cards=8&passes=2");
  await play(page, new Cards(7), 7);
  await fix(page, "I ran out");
  await button(page, "The deck has only 7 cards").click();
  await expect(button(page, "Undo")).toBeVisible();
  await button(page, "Next").click();
  await more(page, "Fix a mistake");
  await expect(page.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("a released deal goes on from the same card", async ({ page }) => {
  for (const name of RELEASED["2c60fea"]) {
    const { storage, expected } = released(name);
    await open(page, "#/about/data");
    await page.evaluate(() => localStorage.clear());
    await store(page, storage);
    await open(page, "#/deal/now");
    await expect(button(page, "I dealt it")).toBeVisible();
    await page.keyboard.press("Space");
    await expectDealt(page, expected.dealt + 1);
    expect((await readSheet(page)).map((calls) => calls.join(" "))).toEqual(expected.calls);
  }
});

test("when the counts are off, the deal begins again with a fresh draw", async ({ page }) => {
  await start(page, "cards=30&mat=3x2");
  const drawn = await drawnOrder(page);
  await play(page, new Cards(30), 33);
  await fix(page, "I ran out");
  await expect(page.getByRole("dialog")).toContainText("only in pass 1");
  await page.getByText("The counts are off", { exact: true }).click();
  await button(page, "Give up and begin again").click();
  await expect(page.locator(".deal-status")).toContainText("Pass 1 of 2Card 1 of 30");
  expect(await drawnOrder(page)).not.toEqual(drawn);
});
