// The Table's work and the drill, through a reload and a restart. A new page has what a restarted browser has.
import type { Page } from "@playwright/test";
import { button, expect, open, test } from "../support/fixtures";
import { stored } from "../support/storage";
import { expectOrder, stack } from "../support/table";

test.use({ reducedMotion: "reduce" });

const follow = (page: Page, name: string) => page.getByRole("link", { name, exact: true }).first().click();

async function restart(page: Page, link: string): Promise<Page> {
  // Leaving a page saves what is still due.
  await page.goto("about:blank");
  const next = await page.context().newPage();
  await open(next, link);
  return next;
}

test("a pasted deck and its step outlast a reload elsewhere, and a restart", async ({ page }) => {
  await open(page, "#/table");
  await button(page, "Enter a deck").click();
  await expect(page.getByLabel("Deck order")).toBeFocused();
  await page.getByLabel("Deck order").fill("AS KH 2C 3D");
  await button(page, "Use this deck").click();
  await button(page, "In faro").click();
  for (const [away, back] of [
    ["Trainer", "Cards"],
    ["Mixing", "Table"],
  ]) {
    await follow(page, away);
    await page.reload();
    await follow(page, back);
    await expectOrder(page, "2C AS 3D KH");
  }
  for (const link of ["#/table", "#/about"]) {
    page = await restart(page, link);
    if (link === "#/about") await follow(page, "Table");
    await expectOrder(page, "2C AS 3D KH");
    await expect(page).toHaveURL(/deck=ASKH2C3D&steps=in$/);
  }
  for (let time = 0; time < 2; time++) await button(page, "Undo").click();
  await expectOrder(page, stack("bicycle"));
});

test("opening writes nothing, and Back to a fresh entry gives the fresh deck", async ({ page }) => {
  await open(page, "#/table");
  await follow(page, "Trainer");
  await expect(button(page, "Ask me")).toBeVisible();
  page = await restart(page, "#/table");
  expect(await stored(page)).toEqual({});
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Aronson");
  await expect(page).toHaveURL(/aronson/);
  await page.reload();
  await page.goBack();
  await expectOrder(page, stack("bicycle"));
});

test("a move that is followed at once by a reload is kept", async ({ page }) => {
  await open(page, "#/table?deck=8&steps=out");
  const reloaded = page.waitForEvent("load");
  await button(page, "Reset").evaluate(async (reset: HTMLElement) => {
    window.requestAnimationFrame = () => 0;
    reset.click();
    setTimeout(() => location.reload());
  });
  await reloaded;
  await expectOrder(page, "1 2 3 4 5 6 7 8");
  await button(page, "Undo").click();
  await expectOrder(page, "1 5 2 6 3 7 4 8");
});

test("a link opens what it says over the saved work, and a bad one changes nothing saved", async ({ page }) => {
  await open(page, "#/table?deck=4");
  await button(page, "Out faro").click();
  page = await restart(page, "#/about");
  const before = await stored(page);
  for (const link of ["?deck=tamariz", "?deck=8&steps=out,shake", "/nowhere", "/trainer?deck=aronson&range=1-99"]) {
    page = await restart(page, `#/table${link}`);
    await expect(page.getByRole("alert")).toBeVisible();
  }
  page = await restart(page, "#/about");
  expect(await stored(page)).toEqual(before);
  await open(page, "#/table?deck=3");
  await expectOrder(page, "1 2 3");
  await button(page, "Undo").click();
  await expectOrder(page, "1 3 2 4");
});

test("two tabs keep their own tables, and a restart has both", async ({ page, context }) => {
  const other = await context.newPage();
  await open(page, "#/table");
  await open(other, "#/table?deck=4");
  await button(other, "In faro").click();
  await expect.poll(async () => (await stored(page))["dovetail.table"]).toContain("steps=in");
  await page.reload();
  await expectOrder(page, stack("bicycle"));
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Aronson");
  await follow(other, "Trainer");
  await other.reload();
  await follow(other, "Cards");
  await expectOrder(other, "3 1 4 2");
  page = await restart(page, "#/table");
  await expectOrder(page, stack("aronson"));
  for (let time = 0; time < 2; time++) await button(page, "Undo").click();
  await expectOrder(page, "3 1 4 2");
});

test("the drill outlasts a restart, whatever is on the table", async ({ page }) => {
  await open(page, "#/table?deck=aronson");
  await follow(page, "Trainer");
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Mnemonica");
  await page.getByLabel("To position", { exact: true }).fill("13");
  await expect(page).toHaveURL(/range=1-13$/);
  for (const link of ["#/table/trainer", "#/table"]) {
    page = await restart(page, link);
    if (link === "#/table") await follow(page, "Trainer");
    await expect(page).toHaveURL(/deck=mnemonica&ask=learn&range=1-13$/);
    await expect(page.getByLabel("To position", { exact: true })).toHaveValue("13");
  }
});
