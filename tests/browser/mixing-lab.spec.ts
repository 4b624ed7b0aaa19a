import type { Page } from "@playwright/test";
import { PNG } from "pngjs";
import { button, doubleTap, download, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { cells, field, heading, visit } from "../support/mixing";
import { unfold } from "../support/table";
import { openAfresh } from "../support/views";

const lab = JSON.parse(reference("lab.json"));
const SLOW = { timeout: 60_000 };

/** The two sides of the final verdict. */
async function verdict(page: Page): Promise<number[]> {
  const gauge = page.locator("[data-at-least]");
  await gauge.waitFor(SLOW);
  return gauge.evaluate(({ dataset }) => [Number(dataset.atLeast), Number(dataset.atMost)]);
}

for (const routine of ["riffle*7", "riffle*7,deal5", "overhand5*10", "shelf10*2", "deal7,riffle80*6"]) {
  test(`the verdict and statistics of ${routine} are the reference's`, async ({ page }) => {
    const expected = lab.routines.find((entry: { routine: string }) => entry.routine === routine);
    await open(page, `#/mixing/lab?cards=${expected.cards}&routine=${routine}`);
    const [least, most] = await verdict(page);
    // The reference learns from fewer decks, so our bet may be the better one.
    expect(least).toBeGreaterThan(expected.edge - 0.02);
    expect(least).toBeLessThanOrEqual(most);
    expect(most).toBeCloseTo(expected.at_most, 9);
    const [names, ...rows] = String(await download(page, "Download CSV"))
      .trim()
      .split("\n");
    expect([names, rows.length]).toEqual(["statistic,mean,margin_95,mean_if_random", 6]);
    for (const [statistic, mean] of rows.map((row) => row.split(","))) {
      const [theirs, deviation] = expected[statistic];
      // The reference has 40,000 decks, and three decimals.
      expect(Math.abs(Number(mean) - theirs), statistic).toBeLessThan((5 * deviation) / 200 + 0.001);
    }
  });
}

test("a routine is built by taps, each edit can be undone, and its link repeats the verdict", async ({ page }) => {
  const routine = field(page, "Routine");
  await open(page, "#/mixing/lab");
  await expect(routine).toHaveValue("riffle*2,box4,riffle,cut-middle");
  await button(page, "Clear").click();
  for (const move of ["7 piles", "Riffle", "Riffle", "Riffle", "Overhand"]) await button(page, move).click();
  await button(page, "More…").click();
  await page.getByRole("combobox", { name: "Move", exact: true }).selectOption("Exact cut");
  await button(page, "Add").click();
  await expect(routine).toHaveValue("deal7,riffle*3,overhand5,cut9");
  await doubleTap(button(page, "Riffle ×3: take one out"));
  await expect(routine).toHaveValue("deal7,riffle*2,overhand5,cut9");
  await page.getByLabel("Start from").selectOption("Seven riffles");
  await button(page, "Undo").click();
  await expect(routine).toHaveValue("deal7,riffle*2,overhand5,cut9");

  await open(page, "#/mixing/lab?routine=riffle*8&seed=77");
  const first = await verdict(page);
  await openAfresh(page, new URL(page.url()).hash);
  expect(await verdict(page)).toEqual(first);
});

test("a mistyped routine names its word and is kept, and one past the limit is refused", async ({ page }) => {
  const routine = field(page, "Routine");
  await open(page, "#/mixing/lab?routine=riffle*7");
  await routine.fill("3 riffles, boks, cut");
  await routine.press("Enter");
  await expect(page.getByRole("alert")).toContainText("“boks”");
  await expect(page).toHaveURL(/routine=riffle\*7$/);
  await visit(page, "Why seven", "Test my shuffle");
  await expect(routine).toHaveValue("3 riffles, boks, cut");
  await button(page, "Cut").click();
  await expect(page).toHaveURL(/routine=riffle\*7,cut-middle&/);
  await page.reload();
  await button(page, "Bring my text back").click();
  await expect(routine).toHaveValue("3 riffles, boks, cut");
  await routine.fill("Three Riffles; box; cut");
  await expect(page).toHaveURL(/routine=riffle\*3,box4,cut-middle&/);
  await open(page, "#/mixing/lab?cards=1000&routine=riffle*999");
  await expect(page.getByRole("alert")).toContainText("at most 200,000");
  await expect(field(page, "Cards")).toHaveValue("52");
});

test("a long run can be stopped, and finding no bet is not called random", async ({ page }) => {
  await open(page, "#/mixing/lab?routine=overhand5*3000");
  await button(page, "Stop").click();
  await expect(button(page, "Run again")).toBeVisible();
  await expect(page.locator("[data-at-least]")).toHaveCount(0);
  await open(page, "#/mixing/lab?routine=riffle80*20&seed=1");
  expect(await verdict(page)).toEqual([0, 1]);
  await expect(page.locator(".mixing-heading")).toContainText("proves nothing");
});

test("two routines are compared, repeated and downloaded", async ({ page }) => {
  await open(page, "#/mixing/lab?cards=20&routine=riffle*2");
  await page.getByLabel("Compare two").check();
  await expect(heading(page)).toHaveText("Routine B mixes better", SLOW);
  await page.locator("[data-versus-at-least]").waitFor(SLOW);
  await unfold(page, "Statistics beside");
  expect((await cells(page, "Statistics"))[0].at(-1)).toBe("10.500");
  await unfold(page, "If you repeat");
  await expect(page.getByText(/Routine A\. It is fine for a friendly game after 3 rounds/)).toBeVisible(SLOW);
  await unfold(page, "How the verdict");
  const { width, height } = PNG.sync.read(await download(page, "Download PNG"));
  expect([width, height]).toEqual([1920, 1080]);
  await expect(page.getByRole("progressbar")).toHaveCount(0, SLOW);
  await expectAccessible(page);
});

test("a big deck is shuffled in parts, by a preset or by taps, and its rounds are counted", async ({ page }) => {
  const [routine, rounds] = [field(page, "Routine"), page.getByRole("region", { name: "Rounds" })];
  await open(page, "#/mixing/lab?cards=12&routine=");
  await page.getByLabel("Add moves for").selectOption("Each half");
  for (let made = 0; made < 4; made++) await button(page, "Riffle").click();
  await button(page, "Each half (Riffle ×4): take one out").click();
  await page.getByLabel("Add moves for").selectOption("The whole deck");
  await button(page, "Cut").click();
  await expect(routine).toHaveValue("parts2(riffle*3),cut-middle");

  await page.getByLabel("Start from").selectOption("Commander in halves");
  await expect(heading(page)).toHaveText("Commander in halves, 1 round: not good enough");
  await expect(field(page, "Cards")).toHaveValue("99");
  await expect(rounds).toContainText(
    /No flaw is found after \d rounds.*minutes by hand.*proves nothing.*4 minutes/,
    SLOW,
  );
  await expectAccessible(page);
  await rounds.getByRole("button", { name: /^Judge/ }).click();
  expect(await verdict(page)).toEqual([0, 1]);
  await expect(heading(page)).toContainText(
    `${await rounds.getAttribute("data-rounds")} rounds: no flaw found, but no proof`,
  );
});

test("shelf machines stand beside the paper's Table 1, and lead to the lab", async ({ page }) => {
  await open(page, "#/mixing/shelves");
  await unfold(page, "Beside the published table");
  const rows = await cells(page, "Total variation: 12 of 12 agree");
  for (const { shelves, total_variation } of lab.shelf_52) {
    const row = rows.find(([name]) => Number(name) === shelves);
    if (row) expect(row[2]).toBe(total_variation.toFixed(6));
  }
  await button(page, "2").click();
  await expect(heading(page)).toHaveText("2 passes through 10 shelves: an edge of 1.03%");
  await expectAccessible(page);
  await page.getByRole("link", { name: "Find the bet in the lab" }).click();
  await expect(field(page, "Routine")).toHaveValue("shelf10*2");
});

test("a clump of lands fades with riffles, and half a deck size keeps the lands", async ({ page }) => {
  for (const { riffles, mean } of lab.mean_lands_in_7_with_24_of_60_on_top) {
    await open(page, `#/mixing/clump?riffles=${riffles}`);
    await expect(heading(page)).toHaveText(`${mean.toFixed(2)} lands a hand, where 2.80 is fair`);
  }
  await field(page, "Cards").fill("9");
  await expect(page.getByRole("alert")).toContainText("cannot hold 24 lands");
  await field(page, "Cards").fill("96");
  await expect(heading(page)).toContainText("where 1.75 is fair");
  await expectAccessible(page);
});

test("Jordan's trick is played, and stands beside Table 2", async ({ page }) => {
  await open(page, "#/mixing/jordan?riffles=2&deal=5&tricks=20000");
  await doubleTap(button(page, "Show me"));
  const [[suspect]] = await cells(page, "The method’s suspects");
  const moved = suspect.replace(" ✓", "");
  await expect(heading(page)).toHaveText(`It was the ${moved}`);
  await page.reload();
  await button(page, moved).click();
  await expect(heading(page)).toHaveText(`Yes: the ${moved}`);
  await expect(page.getByText(/again here\. \d+ of 60 cells agree/)).toBeVisible(SLOW);
  const [, [riffles, paper, ours]] = await cells(page, /This row of Table 2/);
  expect([riffles, paper]).toEqual(["3 riffles", "0.839"]);
  expect(Number(ours)).toBeCloseTo(0.839, 1);
  await expectAccessible(page);
});
