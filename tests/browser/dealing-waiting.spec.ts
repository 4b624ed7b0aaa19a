// Deals wait side by side, and none is lost to a start, a restore, another tab or full storage.
import type { Locator, Page } from "@playwright/test";
import {
  Cards,
  drawnOrder,
  expectDealt,
  finishByPages,
  more,
  PLAIN_PHONE,
  play,
  start,
  waitingDeals,
} from "../support/dealing";
import { button, download, expect, expectAccessible, open, test } from "../support/fixtures";
import { chooseBackup, fillStorage, released, store, stored } from "../support/storage";

test.use(PLAIN_PHONE);

const [PLACES, PLANS] = ["dovetail.deal-places", "dovetail.deal-plans"];

const press = (page: Page | Locator, deal: string, name: string) =>
  waitingDeals(page).filter({ hasText: deal }).getByRole("button", { name }).press("Enter");

async function restore(page: Page, backup: Buffer | string): Promise<void> {
  await open(page, "#/about/data");
  await chooseBackup(page, backup);
  await button(page, "Restore").press("Enter");
  await expect(page.getByText("The backup is restored.")).toBeVisible();
}

test("a start replaces nothing, Next saves no plan, and giving up can be undone after a reload", async ({ page }) => {
  await start(page, "cards=52");
  const [drawn, plans] = [await drawnOrder(page), (await stored(page))[PLANS]];
  await play(page, new Cards(52), 3);
  expect((await stored(page))[PLANS]).toBe(plans);
  await start(page, "cards=30");
  await button(page, "Leave").click();
  await expect(waitingDeals(page)).toContainText(["Card 1 of 30", "Card 4 of 52"]);
  await button(page, "All 2 deals").click();
  await press(page.getByRole("dialog"), "52 cards", "Give up");
  await page.keyboard.press("Tab");
  await expect(button(page, "Bring it back")).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(waitingDeals(page)).toHaveCount(1);
  await expect(page.locator("#screen")).toBeFocused();
  await expectAccessible(page);
  await button(page, "Resume").click();
  await play(page, new Cards(30), 1);
  await button(page, "Leave").click();
  await page.reload();
  await button(page, "Bring it back").click();
  await expect(waitingDeals(page)).toContainText(["Card 4 of 52", "Card 2 of 30"]);
  await press(page, "52 cards", "Resume");
  await expectDealt(page, 3);
  expect(await drawnOrder(page)).toEqual(drawn);
});

test("each tab stays with its own deal and way, and a new one opens the deal last used or a link’s", async ({
  page,
  context,
}) => {
  await start(page, "cards=52");
  await play(page, new Cards(52), 2);
  const other = await context.newPage();
  await start(other, "cards=30");
  await play(other, new Cards(30), 1);
  await more(other, "Pages");
  await expect(page.getByRole("group", { name: "Question" })).toHaveCount(0);
  await page.reload();
  await button(page, "More").click();
  await expect(button(page, "Step")).toHaveAttribute("aria-pressed", "true");
  await button(page, "Carry on").click();
  await expect(page.getByText("Card 3 of 52")).toBeVisible();
  const third = await context.newPage();
  await open(third, "#/deal/now");
  await expect(third.getByText("Card 2 of 30")).toBeVisible();
  const [first, second] = JSON.parse((await stored(page))[PLACES]).data;
  for (const { id, status } of [first, second, first]) {
    await open(third, `#/deal/now?id=${id}`);
    await expect(third.locator(".deal-status")).toContainText(status.split(" · ")[1]);
  }
  await page.goto("about:blank");
  await start(page, "cards=40");
});

test("two backups are restored beside a live deal, which a tab of the last release cannot harm", async ({
  page,
  context,
}) => {
  await start(page, "cards=52");
  const [cards, other] = [new Cards(52), await context.newPage()];
  await play(page, cards, 4);
  await restore(other, released("hands").backup);
  await restore(other, released("shuffle", "38acadf").backup);
  await open(other, "#/deal");
  await expect(button(other, "All 3 deals")).toBeVisible();
  await other.evaluate(() => (localStorage["dovetail.deal"] = '{"version":2,"data":null}'));
  await other.reload();
  await expect(button(other, "All 3 deals")).toBeVisible();
  await expect(waitingDeals(other).first()).toContainText("Card 5 of 52");
  await finishByPages(page, cards);
});

test("undoing a restore keeps a deal of it that has been dealt further", async ({ page }) => {
  await start(page, "cards=52");
  await open(page, "#/about/data");
  const backup = await download(page, "Download a backup");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await restore(page, backup);
  await open(page, "#/deal/now");
  await play(page, new Cards(52), 2);
  await open(page, "#/about/data");
  await button(page, "Undo the restore").click();
  await open(page, "#/deal/now");
  await expectDealt(page, 2);
});

test("undoing the restore of a release's backup takes out its deal, unless that was here before", async ({ page }) => {
  const { storage, backup } = released("shuffle", "38acadf");
  for (const here of [0, 1]) {
    if (here) await store(page, storage);
    await restore(page, backup);
    await open(page, "#/deal");
    await expect(waitingDeals(page)).toHaveCount(1);
    await open(page, "#/about/data");
    await button(page, "Undo the restore").press("Enter");
    await open(page, "#/deal");
    await expect(button(page, "Start")).toBeVisible();
    await expect(waitingDeals(page)).toHaveCount(here);
  }
});

test("twenty deals leave Start in view, and then the player chooses which to drop", async ({ page }) => {
  await start(page, "cards=52");
  await button(page, "Leave").click();
  await page.evaluate((key) => {
    const [place] = JSON.parse(localStorage[key]).data;
    const data = Array.from({ length: 20 }, (_, id) => ({ ...place, id, name: `<b>${id}</b>` }));
    localStorage[key] = JSON.stringify({ version: 1, data });
  }, PLACES);
  await page.reload();
  await expect(button(page, "Start")).toBeInViewport();
  await button(page, "Start").click();
  const choices = waitingDeals(page.getByRole("dialog"));
  await expect(choices).toHaveCount(20);
  await expectAccessible(page);
  await choices.filter({ hasText: "<b>17</b>" }).getByRole("button", { name: "Give up" }).click();
  await expectDealt(page, 0);
  await restore(page, released("hands").backup);
  await open(page, "#/deal");
  await button(page, "All 21 deals").click();
  await expect(choices).toHaveCount(21);
  await expect(choices.filter({ hasText: "<b>17</b>" })).toHaveCount(0);
});

test("with storage full the place outlasts a reload, and where it cannot it is found by the piles", async ({
  page,
}) => {
  await start(page, "cards=52");
  const cards = new Cards(52);
  await play(page, cards, 7);
  await fillStorage(page);
  await play(page, cards, 5);
  await page.reload();
  await expectDealt(page, 12);
  await page.evaluate(() => sessionStorage.clear());
  await fillStorage(page, "sessionStorage");
  await play(page, cards, 3);
  await page.reload();
  await expect(page.getByRole("heading", { name: "Find your place" })).toBeVisible();
  await expect(page.locator("[data-dealt], .deal-tile")).toHaveCount(0);
  await expectAccessible(page);
  await button(page, "Pass 1").click();
  await page.getByLabel("Cards dealt in this pass").fill("15");
  const heights = ["A1", "A2", "A3", "B1", "B2", "B3"].map((pile) => pile + cards.pile(pile).length);
  await expect(page.locator(".deal-heights .deal-tile")).toHaveText(heights);
  await button(page, "Carry on from here").click();
  await finishByPages(page, cards);
});
