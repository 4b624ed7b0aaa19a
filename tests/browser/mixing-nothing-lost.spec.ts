// Nothing that is entered under Mixing is lost, and no result is shown for inputs other than its own.
import type { Page } from "@playwright/test";
import { button, doubleTap, download, expect, expectAccessible, open, test } from "../support/fixtures";
import { STANDARD, add, cells, csv, field, heading, readout, startFrom, visit, withRising } from "../support/mixing";
import { chooseBackup, fillStorage, released, store, stored } from "../support/storage";
import { unfold } from "../support/table";

const MNEMONICA =
  "4C 2H 7D 3C 4H 6D AS 5H 9S 2S QH 3D QC 8H 6S 5S 9H KC 2D JH 3S 8S 6H TC 5D KD " +
  "2C 3H 8D 5C KS JD 8C TS KH JC 7S TH AD 4S 7H 4D AC 9C JS QD 7C QS TD 6C AH 9D";

const chooseStart = (page: Page, label: string) =>
  page.getByRole("combobox", { name: "Starting order" }).selectOption({ label });

test("removed decks all come back, after a reload or a look at another view too", async ({ page }) => {
  await startFrom(page, STANDARD.join(" "));
  for (const rising of [20, 21]) await add(page, withRising(rising));
  await doubleTap(button(page, "Remove last deck"));
  await expect(heading(page)).toHaveText(/^20 rising sequences in 1 deck/);
  await button(page, "Remove last deck").click();
  await page.reload();
  await button(page, "Put decks back").click();
  await expect(heading(page)).toHaveText(/^41 rising sequences in 2 decks/);
  await button(page, "Remove all decks").click();
  await field(page, "Shuffled order").fill("AS 2S");
  await visit(page, "Shelf machines", "A real deck");
  await button(page, "Put decks back").click();
  await expect.poll(async () => (await cells(page, /^How many/)).map((row) => row[2])).toEqual(["20", "21"]);
  await expect(field(page, "Shuffled order")).toHaveValue("AS 2S");
  await expect(button(page, "Put decks back")).toBeDisabled();
});

test("a wrong starting order is corrected on request, which keeps the release's counts", async ({ page }) => {
  await store(page, released("shuffle").storage);
  await open(page, "#/mixing/test");
  await add(page, MNEMONICA);
  await expect(heading(page)).toHaveText("51 rising sequences in 2 decks: not caught out");
  await page.reload();
  await chooseStart(page, "Mnemonica");
  await button(page, "Recount from this order").click();
  await expect(heading(page)).toHaveText("27 rising sequences in 2 decks: too few");
  expect((await cells(page, /^How many/)).map((row) => `${row[2]} ${row[4]}`)).toEqual(["26 Not kept", "1 Mnemonica"]);
  await expect(page.getByText("1 deck was saved as a count alone")).toBeVisible();
  await expectAccessible(page);
  await page.reload();
  await button(page, "Undo the recount").click();
  await expect(heading(page)).toHaveText(/^51 rising/);
});

test("each deck keeps its own starting order", async ({ page }) => {
  await startFrom(page, STANDARD.join(" "));
  for (const rising of [20, 21]) await add(page, withRising(rising));
  await chooseStart(page, "Mnemonica");
  await expect(page.getByText("2 earlier decks keep their own starting order")).toBeVisible();
  await add(page, MNEMONICA);
  await expect(heading(page)).toHaveText("42 rising sequences in 3 decks: too few");
  await expect(button(page, "Recount from this order")).toBeHidden();
});

test("settings that have no chart have no download", async ({ page }) => {
  await open(page, "#/mixing/clump");
  await expect(button(page, "Download CSV")).toBeEnabled({ timeout: 30_000 });
  await field(page, "Cards").fill("20");
  for (const name of ["Download CSV", "Download PNG"]) await expect(button(page, name)).toBeDisabled();
  await field(page, "Lands").fill("8");
  expect(await csv(page)).not.toEqual([]);
});

test("cards are read by the one reader, however they are written", async ({ page }) => {
  await open(page, "#/mixing/test");
  await chooseStart(page, "Mnemonica");
  await add(page, `Bottom to top: ${MNEMONICA.split(" ").toReversed().join(" ")}`);
  await expect(heading(page)).toHaveText("1 rising sequence in 1 deck: too few");
  for (const text of ["4C;2H;7D;3C", "4C2H7D3C", "4♣ 2♥ 7♦ 3♣"]) {
    await field(page, "Shuffled order").fill(text);
    await expect(page.getByText("4 of 52 entered")).toBeVisible();
    await button(page, "Take back").click();
    await expect(field(page, "Shuffled order")).toHaveValue("4C 2H 7D");
  }
  await chooseStart(page, "My own order");
  await field(page, "My own order").fill("AS 2S ZZ 4S");
  await expect(page.getByText(/“ZZ”/)).toBeVisible();
  await button(page, "Add this deck").click();
  await expect(page.getByRole("alert")).toContainText("“ZZ”");
});

test("two tabs enter one deck, and share one starting order", async ({ page, context }) => {
  const other = await context.newPage();
  await open(other, "#/mixing/test");
  await startFrom(page, "AS 2S 3S 4S 5S");
  for (const name of ["four", "ace", "three"]) await button(page, `${name} of spades`).click();
  await button(other, "two of spades").click();
  for (const tab of [page, other]) {
    await expect(field(tab, "Shuffled order")).toHaveValue("4S AS 3S 2S");
    await expect(field(tab, "My own order")).toHaveValue("AS 2S 3S 4S 5S");
  }
});

test("with storage full a deck is not added, and its text stays", async ({ page }) => {
  await startFrom(page, STANDARD.toReversed().join(" "));
  await field(page, "Shuffled order").fill("A-KC A-KH K-AS K-AD");
  await fillStorage(page);
  await button(page, "Add this deck").click();
  await expect(page.locator(".deck-entry").getByRole("alert")).toContainText("Not saved");
  await expect(field(page, "Shuffled order")).toHaveValue("A-KC A-KH K-AS K-AD");
  await expect(heading(page)).toHaveText("Test a real deck");
});

test("the release's backup joins the decks that are there", async ({ page }) => {
  await startFrom(page, STANDARD.join(" "));
  await add(page, withRising(20));
  await open(page, "#/about/data");
  await chooseBackup(page, released("shuffle").backup);
  await button(page, "Restore").click();
  await expect.poll(async () => (await stored(page))["dovetail.shuffle-tests"]).toContain("[52,26]");
  await open(page, "#/mixing/test");
  await expect(heading(page)).toHaveText(/^46 rising sequences in 2 decks/);
});

test("a double tap is one turn of the game, and a new game can be taken back", async ({ page }) => {
  await open(page, "#/mixing/guess?games=1000");
  await doubleTap(button(page, "king of diamonds"));
  await expect(heading(page)).toContainText("51 cards to go");
  await button(page, "New game").click();
  await expect(heading(page)).toContainText("52 cards to go");
  await button(page, "Back to the last game").click();
  await expect(heading(page)).toContainText("51 cards to go");
});

test("a view is found as it was left, whatever deck another was given", async ({ page }) => {
  await open(page, "#/mixing?cards=52,99,312");
  await visit(page, "Rising sequences");
  await field(page, "Cards").fill("13");
  await visit(page, "Curves");
  await expect(page.locator(".lede")).toContainText("99 cards need 8 riffles. 312 cards need 11 riffles");
  await visit(page, "Rising sequences");
  await expect(field(page, "Cards")).toHaveValue("13");
  await visit(page, "Curves");
  await open(page, "#/mixing/rising?cards=105");
  await expect(page.getByRole("alert")).toContainText("from 2 to 104");
  await expect(field(page, "Cards")).toHaveValue("13");
});

test("every view says that its worker failed, and runs again", async ({ page, context, errors }) => {
  const views = "?cards=9 /meanings /rising /top-to-random /lab?cards=4 /test?rising=22 /shelves /clump?cards=30";
  let isDown = true;
  await context.route("**/shuffle-worker_bg.wasm", (route) => (isDown ? route.abort() : route.continue()));
  for (const view of `${views} /guess?games=1000 /jordan?tricks=1000 /papers?games=1000`.split(" ")) {
    const failures = page.getByRole("alert").filter({ hasText: "A calculation could not run" });
    const jobs = view.startsWith("/papers") ? 2 : 1;
    isDown = true;
    await open(page, `#/mixing${view}`);
    await expect(failures, view).toHaveCount(jobs);
    isDown = false;
    await page.evaluate(() => performance.clearMeasures());
    for (const again of (await button(page, "Run again").all()).toReversed()) await again.press("Enter");
    await page.waitForFunction((count) => performance.getEntriesByType("measure").length === count, jobs);
    await expect(failures, view).toHaveCount(0);
  }
  errors.length = 0;
});

test("a quick view whose worker stalls says so, and can try again", async ({ page, context }) => {
  await context.route("**/shuffle-worker_bg.wasm", () => {}, { times: 1 });
  await open(page, "#/mixing");
  await expect(page.getByText("Still working")).toBeVisible();
  await button(page, "Stop").press("Enter");
  await button(page, "Run again").press("Enter");
  await expect(heading(page)).toHaveText("52 cards: 7 riffles");
  await expect(page.locator(".work-status")).toHaveCount(0);
});

test("Table 5 never shows the games of another seed", async ({ page }) => {
  await open(page, "#/mixing/guess?games=1000");
  expect(await csv(page)).toHaveLength(20);
  await field(page, "Games a cell").fill("1000000");
  await field(page, "Seed").fill("2");
  await button(page, "Stop").click();
  await expect(button(page, "Run again")).toBeVisible();
  const lines = (await download(page, "Download CSV")).toString().trim().split("\n").slice(1);
  expect(lines.filter((line) => !line.startsWith("2,"))).toEqual([]);
  await unfold(page, "cell by cell");
  expect((await cells(page, /^With a cut/))[9][2]).toBe("…");
});

test("top to random's legend rests on the move that its heading names", async ({ page }) => {
  await open(page, "#/mixing/top-to-random?cards=99");
  await expect(heading(page)).toContainText("351 moves");
  await expect(readout(page).first()).toHaveText("351");
});
