// Rising sequences, top to random, the twelve meanings, the guessing game and the papers.
import type { Page } from "@playwright/test";
import { button, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { cells, csv, field, heading, risingSequences } from "../support/mixing";
import { unfold } from "../support/table";

/** Each card's starting place and its printed sequence, in the order in which they lie on the screen. */
const laidOut = (page: Page) =>
  page.locator(".mixing-deck > div").evaluateAll((cards) =>
    cards
      .map((card, start) => ({ start, box: card.getBoundingClientRect(), label: card.querySelector("b")!.textContent }))
      // A lifted card is still in its row.
      .sort((a, b) => Math.round((a.box.top - b.box.top) / a.box.height) || a.box.left - b.box.left)
      .map(({ start, label }) => ({ start, label: Number(label) })),
  );

test("a deck is riffled step by step, with its rising sequences and its chance", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await open(page, "#/mixing/rising?shuffles=0");
  await expect(heading(page)).toHaveText("0 riffles: 1 rising sequence");
  await button(page, "Riffle").click();
  await expect(heading(page)).toHaveText("1 riffle: 2 rising sequences");
  await unfold(page, "The chance of this order");
  await expect(page.getByText("C(52, 52) / 2⁵² = 2.22×10⁻¹⁶")).toBeVisible();
  expect(await page.getByText("Bayer and Diaconis’s Theorem 1").textContent()).toMatch(/C\(2ᵐ[^ ]+2ᵐⁿ/);
  const once = await laidOut(page);
  for (let more = 0; more < 4; more++) await button(page, "Riffle").click();
  await expect(heading(page)).toHaveText(/^5 riffles/);
  const cards = await laidOut(page);
  const count = risingSequences(cards.map(({ start }) => start));
  await expect(heading(page)).toHaveText(`5 riffles: ${count} rising sequences`);
  await expect(page.locator("#announcer")).toContainText(`${count} rising sequences`);
  const regrouped = cards.toSorted((a, b) => a.label - b.label).map(({ start }) => start);
  expect(regrouped).toEqual([...regrouped.keys()]);
  await button(page, "Next sequence").click();
  await expect(page.getByText(`Sequence 2 of ${count}:`)).toBeVisible();
  const lifted = page.locator('.mixing-deck > [style*="--lifted:1"] b');
  await expect(lifted).toHaveText(cards.filter(({ label }) => label === 2).map(() => "2"));

  const law = await csv(page);
  const variation = law.reduce((sum, row) => sum + Math.abs(row.chance - row.chance_if_random) / 2, 0);
  expect(variation.toFixed(3)).toBe("0.924");
  for (let back = 0; back < 4; back++) await button(page, "Step back").click();
  await expect.poll(() => laidOut(page)).toEqual(once);
  await expectAccessible(page);
  await button(page, "New deck").click();
  await field(page, "Cards").fill("104");
  await expect(page.locator(".mixing-deck > div")).toHaveCount(104);
  await expect(heading(page)).toHaveText("0 riffles: 1 rising sequence");
});

test("top to random is exact, and stands beside the riffle", async ({ page }) => {
  await open(page, "#/mixing/top-to-random");
  await expect(heading(page)).toHaveText("52 cards: 151 moves, or 7 riffles");
  const needed = await cells(page, "Shuffles needed");
  expect(needed.map((row) => row.slice(1).join())).toEqual(["151,7", "179,11", "225,–", "205.46,8.55"]);
  const rows = await csv(page);
  for (const known of JSON.parse(reference("mixing-exact.json")).top_to_random_52.slice(0, -1))
    expect(rows[known.moves].total_variation / known.total_variation).toBeCloseTo(1, 9);
  await field(page, "Cards").fill("5");
  await expect(heading(page)).toHaveText(/^5 cards/);
  for (const fold of await page.getByText("Table of values").all()) await fold.click();
  await expect(page.getByRole("region", { name: /^Values/ })).toHaveCount(2);
  await expectAccessible(page);
  await field(page, "Cards").fill("1000");
  await expect(heading(page)).toHaveText(/^1,000 cards: 5,\d{3} moves, or 13 riffles/);
  await field(page, "Cards").fill("1001");
  await expect(page.getByRole("alert")).toContainText("from 2 to 1,000");
});

test("the twelve meanings run from 4 to 13, and follow the deck from tab to tab", async ({ page }) => {
  await open(page, "#/mixing/meanings");
  const column = async (at: number) => {
    const tables = ["best bet", "least likely", "still known", "other tests"].map((name) => cells(page, name));
    return (await Promise.all(tables)).map((rows) => rows.map((row) => row[at]));
  };
  const answers = async () => (await column(1)).map((table) => table.join(" ")).join(", ");
  expect(await answers()).toBe("4 7 8 13, 7 9 11, 5 6 7, 10 12");
  const values = await column(3);
  expect([values[0][1], ...values[2]]).toEqual(["0.334", "3.52%", "0.92%", "0.524 bits"]);
  await expect(page.getByRole("row", { name: "Blackjack" })).toContainText("Telling every card apart takes 11.");
  await expectAccessible(page);
  await field(page, "Cards").fill("25");
  await expect.poll(answers).toMatch(/^\d+ 5 6 11, – – \d+, \d+ \d+ \d+, – \d+$/);
  await expect(page.locator(".lede")).toContainText("the 9 meanings that make sense for 25 cards");
  await expect(page.getByText("Needs an even number of cards")).toBeVisible();
  await page.getByRole("link", { name: "Curves" }).click();
  await expect(heading(page)).toHaveText("25 cards: 5 riffles");
  await page.goBack();
  await expect(heading(page)).toHaveText(/^25 cards: from/);
});

test("a player who follows the strategy draws with it", async ({ page }) => {
  await open(page, "#/mixing/guess?games=1000");
  const cards = page.locator(".mixing-picker button");
  await expect(cards).toHaveCount(52);
  /** Plays on until so many cards are left, each time picking the first card of the longest unseen run. */
  const playTo = (left: number) =>
    cards.evaluateAll(async (all: HTMLElement[], end) => {
      const unseen = () => all.map((card) => (card.ariaDisabled === "true" ? " " : "x")).join("");
      for (let toGo = unseen().replaceAll(" ", "").length; toGo > end; toGo--) {
        const title = document.querySelector("h1")!.textContent!;
        if (!title.includes(`. ${toGo} card`)) throw new Error(`${toGo} to go, but the title is ${title}`);
        const runs = unseen().split(" ");
        all[unseen().indexOf(runs.reduce((best, run) => (run.length > best.length ? run : best)))].click();
        await new Promise((next) => setTimeout(next));
      }
    }, left);
  await cards.first().press("Enter");
  await playTo(42);
  await expect(page.locator("#announcer")).toContainText(/It was the .* 42 cards to go/);
  await expectAccessible(page);
  await page.reload();
  await expect(heading(page)).toContainText("42 cards to go");
  await playTo(0);
  await expect(heading(page)).toHaveText(/^You (\d\d), McGrath \1\. It is a draw\.$/);
  await button(page, "New game").click();
  await page.getByLabel("Then a cut").check();
  await expect(heading(page)).toHaveText("You 0, McGrath 0. 52 cards to go.");
  await expect(page.locator(".lede")).toContainText("2 riffles and a cut");
  await cards.first().press("ArrowDown");
  await expect(button(page, "ace of hearts")).toBeFocused();
});

test("a begun game fits a phone on its side, and Back restores it after a change", async ({ page }) => {
  await page.setViewportSize({ width: 844, height: 390 });
  await open(page, "#/mixing/guess?games=1000");
  await button(page, "ace of clubs").click();
  await expect(heading(page)).toContainText("51 cards to go");
  await heading(page).evaluate((it) => it.scrollIntoView());
  await expect(button(page, "king of diamonds")).toBeInViewport({ ratio: 0.9 });
  await page.getByLabel("Then a cut").check();
  await expect(heading(page)).toContainText("52 cards to go");
  await page.goBack();
  await expect(heading(page)).toContainText("51 cards to go");
  await expect(page.getByLabel("Then a cut")).not.toBeChecked();
});

test("Table 5 fills in at the paper's size, stops, and is repeated by its seed", async ({ page }) => {
  await open(page, "#/mixing/guess");
  await expect(field(page, "Games a cell")).toHaveValue("100000");
  await field(page, "Games a cell").fill("1000000");
  await expect(page.getByText(/^[1-9][\d,]* of 20,000,000 games/)).toBeVisible({ timeout: 60_000 });
  await button(page, "Stop").click();
  await expect(button(page, "Run again")).toBeFocused();
  await unfold(page, "cell by cell");
  const stopped = await cells(page, /^No cut/);
  expect(stopped[0][2]).toMatch(/^31\.\d{3} ± 0\.0\d\d$/);
  expect(stopped[9][2]).toBe("…");

  await field(page, "Games a cell").fill("1000");
  const first = await csv(page);
  expect(first).toHaveLength(20);
  await field(page, "Seed").fill("2");
  expect((await csv(page)).map((row) => row.mean)).not.toEqual(first.map((row) => row.mean));
  await field(page, "Seed").fill("1");
  await expect(page.locator(".mixing-table-5 .chart-readout")).toContainText(first[0].mean.toFixed(3));
  await button(page, "Run again").click();
  expect(await csv(page)).toEqual(first);
});

test("each published figure stands beside ours, with its verdict", async ({ page }) => {
  await open(page, "#/mixing/papers?games=10000");
  await expect(heading(page)).toHaveText("89 of 89 exact figures agree");
  expect((await cells(page, "Table 1: 10 of 10 agree"))[6]).toEqual(["7", "0.334", "0.334061", "✓ agrees"]);
  await expect(page.locator(".lede")).toContainText("Trailing the dovetail shuffle to its lair");
  for (const name of "Gilbert Shannon Reeds Bayer Aldous Diaconis Trefethens McGrath Doyle Williams Jordan".split(" "))
    await expect(page.locator(".mixing-credits")).toContainText(name);
  const grid = await cells(page, "Table 3: 70 of 70 agree");
  expect(grid.flat().filter((cell) => cell.startsWith("✓"))).toHaveLength(70);
  expect([grid[4][0], grid[4][7], grid[5][7]]).toEqual(["52 cards", "0.334", "✓ 0.334061"]);
  expect((await cells(page, "Table 4: 7 of 7 agree"))[2].slice(0, 3)).toEqual(["52", "8.55", "8.550660"]);
  expect((await cells(page, "The Trefethens: 2 of 2 agree")).map((row) => row[1])).toEqual(["3.52", "0.92"]);
  await expect(page.getByText("200,000 of 200,000 games")).toBeVisible({ timeout: 60_000 });
  expect(await cells(page, "No cut: 10 of 10 agree")).toHaveLength(10);
  const [one, two] = await cells(page, /^With a cut/);
  expect([one[3], two[3]]).toEqual([expect.stringMatching(/^✗ differs by 1\./), expect.stringMatching(/^✗/)]);
  const differing = await page.getByText(/^✗ differs/).count();
  await expect(page.getByText("Of its 20 cells")).toContainText(`disagree in ${differing} cells with a cut.`);
  await expectAccessible(page);
});
