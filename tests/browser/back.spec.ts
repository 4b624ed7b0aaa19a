// Back goes back: a new view or a new deck is a history entry, and a move or a setting is not.
import { button, expect, open, test } from "../support/fixtures";
import { expectOrder, order, stack } from "../support/table";

test.use({ reducedMotion: "reduce" });

test("sixty faros are no history entries, and the last is found again after another page", async ({ page }) => {
  await open(page, "#/about");
  await open(page, "#/table?deck=8");
  await button(page, "Out faro").evaluate(async (faro: HTMLElement) => {
    for (let made = 0; made < 60; made++) {
      faro.click();
      await new Promise((next) => setTimeout(next));
    }
    document.querySelector<HTMLElement>('a[href^="#/table/trainer"]')!.click();
  });
  await expect(page).toHaveURL(/trainer/);
  await page.goBack();
  await expect(page).toHaveURL(/deck=8&steps=(out,){59}out$/);
  await page.goBack();
  await expect(page).toHaveURL(/#\/about$/);
});

test("Back leads from a new deck to the one before, with its steps", async ({ page }) => {
  await open(page, "#/table?deck=8");
  await button(page, "Out faro").click();
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Mnemonica");
  await expectOrder(page, stack("mnemonica"));
  await page.goBack();
  await expectOrder(page, "1 5 2 6 3 7 4 8");
  await page.goForward();
  await expectOrder(page, stack("mnemonica"));
});

test("a list that a move or Reset changed can be had back after a reload", async ({ page }) => {
  await open(page, "#/table?deck=8&steps=out&next=in,cut3");
  await button(page, "In faro").click();
  const before = await order(page);
  await button(page, "Reset").click();
  await expect(page).toHaveURL(/deck=8$/);
  await page.reload();
  await button(page, "Undo").click();
  await expectOrder(page, before);
  await button(page, "Undo").click();
  await expect(page).toHaveURL(/steps=out&next=in,cut3$/);
});

test("Back leads from a changed recipe to the first picture", async ({ page }) => {
  await open(page, "#/patterns");
  await page.getByText("Edit the recipe").click();
  const corner = page.getByRole("button", { name: /^Top left copy/ });
  await expect(corner).toHaveAccessibleName(/^Top left copy: 10,/);
  await button(page, "Surprise me").click();
  await expect(page).toHaveURL(/recipe=/);
  await open(page, "#/patterns?recipe=0,0,7,7");
  await expect(corner).toHaveAccessibleName("Top left copy: 0, unchanged");
  await page.goBack();
  await page.goBack();
  await expect(page).toHaveURL(/#\/patterns$/);
  await expect(corner).toHaveAccessibleName(/^Top left copy: 10,/);
});

test("a link that is opened straight after a move is not overwritten by the move's address", async ({ page }) => {
  await open(page, "#/table?deck=8");
  await button(page, "Out faro").evaluate((faro: HTMLElement) => {
    faro.click();
    requestAnimationFrame(() => (location.hash = "#/about"));
  });
  await expect(page).toHaveTitle("About · Dovetail");
  await expect(page).toHaveURL(/#\/about$/);
});
