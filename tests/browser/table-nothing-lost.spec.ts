// The Cards view against the rules that keep a person's work.
import type { Page } from "@playwright/test";
import { PHONE, button, doubleTap, expect, open, test } from "../support/fixtures";
import { chooseBackup, fillStorage, store, stored } from "../support/storage";
import { cardAt, expectOrder, middle, openTool, stack } from "../support/table";

test.use({ reducedMotion: "reduce" });

const SEVEN = "out,out,out,out,reverse26,out18,cut9";

const stacksText = (...stacks: [string, string][]) => JSON.stringify({ version: 1, data: stacks });

const savedNames = async (page: Page): Promise<string[]> =>
  JSON.parse((await stored(page))["dovetail.stacks"]).data.map(([name]: string[]) => name);

async function openSaving(page: Page): Promise<void> {
  await open(page, "#/table?deck=8");
  await openTool(page, "Save and share");
}

async function save(page: Page, name: string): Promise<void> {
  await page.getByLabel("Name for this order").fill(name);
  await page.keyboard.press("Enter");
}

test("a double click deletes one stack, and each deleted stack comes back to its place", async ({ page }) => {
  await openSaving(page);
  for (const name of ["A", "B", "C"]) await save(page, name);
  await doubleTap(button(page, "Delete A"));
  expect(await savedNames(page)).toEqual(["B", "C"]);
  await button(page, "Delete C").click();
  await page.getByRole("link", { name: "About" }).click();
  await page.getByRole("link", { name: "Table", exact: true }).first().click();
  await button(page, "Bring back C").click();
  await page.reload();
  await button(page, "Bring back A").click();
  expect(await savedNames(page)).toEqual(["A", "B", "C"]);
});

test("with storage full a stack is not saved, each time, and no tab writes back an old list", async ({ page }) => {
  await store(page, { "dovetail.stacks": stacksText(["One", "4"], ["Two", "5"], ["Three", "6"]) });
  await openSaving(page);
  await fillStorage(page);
  for (const name of ["Refused", "Refused again"]) {
    await save(page, name);
    await expect(page.locator(".table-tool").getByRole("alert")).toContainText("Not saved");
    await expect(page.getByRole("alert")).toBeInViewport();
    await expect(page.getByLabel("Name for this order")).toHaveValue(name);
  }
  const other = await page.context().newPage();
  await openSaving(other);
  for (const name of ["One", "Two"]) await button(other, `Delete ${name}`).click();
  await save(other, "B");
  await button(page, "Delete Three").click();
  await expect(page.locator(".table-saved li > span")).toHaveText(["B"]);
  expect(await savedNames(page)).toEqual(["B"]);
});

test("a backup's stacks join those that are here", async ({ page }) => {
  await store(page, { "dovetail.stacks": stacksText(["One", "4"], ["Two", "5"]) });
  const theirs = stacksText(["Two", "6"], ["Three", "7"]);
  await chooseBackup(page, JSON.stringify({ version: 1, data: [["dovetail.stacks", theirs]] }));
  await expect(page.getByRole("dialog")).toContainText("“Two” becomes “Two (2)”");
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  expect(await savedNames(page)).toEqual(["One", "Two", "Two (2)", "Three"]);
});

test("a double click on a card, a step's cross or a card's move acts once", async ({ page }) => {
  await open(page, "#/table?deck=fournier&steps=cut1,cut2,cut3");
  await doubleTap(cardAt(page, 20));
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Position 20/);
  await expect(page).toHaveURL(/steps=cut1,cut2,cut3$/);
  await doubleTap(button(page, "Cut it to the top"));
  await expect(page.getByRole("dialog")).toBeHidden();
  await doubleTap(button(page, "Delete step 1"));
  await doubleTap(button(page, "Out faro"));
  await expect(page).toHaveURL(/steps=cut2,cut3,cut19,out,out$/);
});

test("the deck, its steps, its Undo and the open tool outlast a look at other views", async ({ page }) => {
  await open(page, "#/table?deck=8");
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Aronson");
  await button(page, "Out faro").click();
  await openTool(page, "More moves");
  await page.getByLabel("Cards or piles").fill("17");
  await page.getByLabel("Or type steps").fill("cut 9, ru");
  for (const name of ["Trainer", "About", "Table", "Cards"]) {
    await page.getByRole("link", { name, exact: true }).first().click();
  }
  await expect(page).toHaveURL(/deck=aronson&steps=out&tool=moves$/);
  await expect(button(page, "Cut 17")).toBeVisible();
  for (let time = 0; time < 2; time++) await button(page, "Undo").click();
  await expectOrder(page, "1 2 3 4 5 6 7 8");
  await page.reload();
  await expect(page.getByLabel("Or type steps")).toHaveValue("cut 9, ru");
});

test("a move part of the way through the list keeps the rest, and Undo takes it out", async ({ page }) => {
  await open(page, `#/table?deck=fournier&steps=${SEVEN}`);
  await page.getByRole("button", { name: /^2 Out/ }).click();
  await button(page, "In faro").click();
  await expect(page).toHaveURL(/steps=out,out,in&next=out,out,reverse26,out18,cut9$/);
  await button(page, "Undo").click();
  await page.getByRole("button", { name: /^7 Cut 9/ }).click();
  await expectOrder(page, stack("mnemonica"));
});

test("part of a deck outlasts a reload and “Fill in the present order”", async ({ page }) => {
  await open(page, "#/table?deck=3");
  const box = page.getByLabel("Deck order");
  await button(page, "Enter a deck").click();
  await box.fill("AS 2S ZZ 4S");
  await page.reload();
  await button(page, "Enter a deck").click();
  await button(page, "Use this deck").click();
  await expect(page.getByRole("alert")).toContainText("ZZ");
  await button(page, "Fill in the present order").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.locator("dialog .undo button").click();
  await expect(box).toHaveValue("AS 2S ZZ 4S");
});

test("a link with a bad deck leaves the table as it was, and a good one can be undone", async ({ page }) => {
  await open(page, "#/table?deck=4&steps=out&utm_source=x");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await open(page, `#/table?deck=${"z".repeat(900)}`);
  expect((await page.getByRole("alert").textContent())!.length).toBeLessThan(200);
  await expectOrder(page, "1 3 2 4");
  await open(page, "#/table?deck=3");
  await expectOrder(page, "1 2 3");
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/deck=4&steps=out$/);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a double tap on a card opens its menu, and does nothing in it", async ({ page }) => {
    await open(page, "#/table?deck=fournier");
    const { x, y } = await middle(page, 10);
    await page.touchscreen.tap(x, y);
    await page.touchscreen.tap(x, y);
    await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Position 10/);
    await expect(page).toHaveURL(/deck=fournier$/);
  });
});
