// Testing a real shuffle.
import { readFileSync } from "node:fs";
import { PHONE, button, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { STANDARD, add, cells, csv, field, heading, startFrom, withRising } from "../support/mixing";

test("a pasted deck gets its p-value, likelihoods and power, and decks pool", async ({ page }) => {
  await startFrom(page, STANDARD.join(" "));
  await expectAccessible(page);
  await add(page, withRising(22));
  await expect(heading(page)).toHaveText("22 rising sequences in 1 deck: too few");
  await expect(heading(page)).toBeFocused();
  await expect(page.locator(".lede")).toContainText(/p = 0\.027/);
  const power = await cells(page, "What 1 deck can prove");
  expect(power.slice(2, 5).map(String)).toEqual(["5,95%", "6,41%", "7,14%"]);
  const alone = await csv(page);
  expect(alone[4].likelihood_ratio).toBe(0);
  await expectAccessible(page);

  await add(page, withRising(22).toLowerCase().replaceAll(" ", ",\n"));
  await expect(heading(page)).toHaveText("44 rising sequences in 2 decks: too few");
  expect((await csv(page))[6].likelihood_ratio).toBeCloseTo(alone[6].likelihood_ratio ** 2, 9);
  await page.reload();
  await button(page, "Remove last deck").click();
  await expect(heading(page)).toHaveText(/^22 rising/);
  await button(page, "Remove all decks").click();
  await expect(heading(page)).toHaveText("Test a real deck");
  await button(page, "Put decks back").click();
  await add(page, withRising(52));
  await expect(heading(page)).toHaveText("74 rising sequences in 2 decks: unusually many");
  await expect(page.locator(".lede")).toContainText("from the bottom up");
  await expect(page.getByText("the decks together have")).not.toContainText("One deck");
});

test("the starting order is spelt out", async ({ page }) => {
  await open(page, "#/mixing/test");
  const order = page.getByText("Before you shuffle");
  await expect(order).toContainText("ace to king of hearts, ace to king of clubs, king to ace of diamonds, king to");
  await page.getByLabel("Starting order").selectOption({ label: "Mnemonica" });
  await expect(order).toHaveText(/top: 4C 2H 7D( \w\w){48} 9D\.$/);
});

test("a bad deck names its fault and loses nothing", async ({ page }) => {
  await open(page, "#/mixing/test");
  await page.getByLabel("Starting order").selectOption({ label: "Mnemonica" });
  for (const [text, fault] of [
    [reference("decks/typo.txt"), /is not a card/],
    [reference("decks/one-short.txt"), /is missing/],
    [reference("decks/duplicate.txt"), /must not repeat/],
    [`JK ${STANDARD.join(" ")}`, /joker is not in the starting order/],
  ] as const) {
    await add(page, text);
    await expect(page.getByRole("alert")).toContainText(fault);
    await expect(field(page, "Shuffled order")).toHaveValue(text);
  }
  await add(page, reference("decks/plain.txt"));
  await expect(heading(page)).toHaveText("1 rising sequence in 1 deck: too few");
  await expect(page.locator(".lede")).toContainText("p = 1.24×10⁻⁶⁸");
});

test("saved decks load, and a link to other decks leaves them alone", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const saved = readFileSync(new URL("../fixtures/saved/shuffle-tests-v1.json", import.meta.url), "utf8");
  await open(page, "#/mixing/meanings");
  await page.evaluate((text) => localStorage.setItem("dovetail.shuffle-tests", text), saved);
  await open(page, "#/mixing/test?cards=52&rising=26");
  await expect(page.locator(".lede")).toContainText("p = 0.500");
  await expectAccessible(page);
  await button(page, "Test my own deck").click();
  await expect(heading(page)).toHaveText(/^47 rising sequences in 2 decks/);
  await expect(field(page, "Shuffled order")).toHaveValue("4C 2H");
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toMatch(/cards=52,52&rising=22,25$/);
  expect(await page.evaluate(() => localStorage.getItem("dovetail.shuffle-tests"))).toBe(saved);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a deck is tapped in, through a mistake and a reload", async ({ page }) => {
    await startFrom(page, "AS 2S 3S 4S 10S");
    for (const name of ["four", "ace", "three"]) await button(page, `${name} of spades`).tap();
    await expect(button(page, "ace of spades")).toBeDisabled();
    await button(page, "Take back").tap();
    await page.reload();
    await expect(page.getByText("2 of 5 entered")).toBeVisible();
    for (const name of ["two", "ten", "three"]) await button(page, `${name} of spades`).tap();
    await button(page, "Add this deck").tap();
    await expect(heading(page)).toHaveText("2 rising sequences in 1 deck: not caught out");
    await expect(page.locator(".lede")).toContainText(`p = ${27 / 120}`);
  });
});
