// Routines: edited, kept, passed on, printed and rehearsed.
import type { Page } from "@playwright/test";
import { PHONE, button, doubleTap, download, expect, expectAccessible, open, test } from "../support/fixtures";
import { chooseBackup, stored } from "../support/storage";
import { card, expectOrder, expectSteps, openTool, stack } from "../support/table";

test.use({ reducedMotion: "reduce" });

const SEVEN = "out,out,out,out,reverse26,out18,cut9";
const NOTE = "<b>切る</b> | שלום & 100% 🂡?";

const link = (page: Page, name: string) => page.getByRole("link", { name, exact: true });
const step = (page: Page, code: string) => page.locator(`[data-step="${code}"]`);
const savedNames = async (page: Page): Promise<string[]> =>
  JSON.parse((await stored(page))["dovetail.routines"]).data.map(({ name }: { name: string }) => name);

test("a routine is saved with its notes, reopened, changed, and passed on by link", async ({ page, browser }) => {
  await open(page, `#/table?deck=fournier&steps=${SEVEN}&mark=AS`);
  await button(page, "Edit step 7").click();
  await page.getByLabel("Note", { exact: true }).fill(NOTE);
  await button(page, "Done").click();
  await openTool(page, "Save and share");
  await page.getByLabel("Routine name").fill("My opener");
  const whole = page.getByLabel("Note on the whole routine");
  await whole.fill("é".repeat(501));
  await button(page, "Save as a routine").click();
  await expect(page.getByRole("alert").last()).toContainText("at most 500");
  await page.reload();
  await expect(whole).toHaveValue("é".repeat(501));
  await whole.fill("For the close-up set");
  await button(page, "Save as a routine").click();
  await expect(page.getByText("Saved “My opener”, with 7 steps")).toBeVisible();
  await expectAccessible(page);

  await button(page, "Reset").click();
  await link(page, "Routines").click();
  await page.locator('[data-routine="My opener"]').click();
  await expectSteps(page, SEVEN);
  await expectOrder(page, stack("mnemonica"));
  await button(page, "In faro").click();
  await openTool(page, "Save and share");
  await button(page, "Save as a routine").click();
  await expect(page.getByRole("alert")).toContainText("already a routine");
  await button(page, "Save changes").click();
  expect((await stored(page))["dovetail.routines"]).toContain(`${SEVEN},in`);

  const friend = await browser.newPage();
  await friend.goto(page.url());
  await expect(step(friend, "cut9")).toContainText(NOTE);
  await expect(friend.getByLabel("Routine name")).toHaveValue("My opener");
  await expect(friend.getByLabel("Note on the whole routine")).toHaveValue("For the close-up set");
  await expect(card(friend, "AS")).toHaveAccessibleName(/marked/);
  expect(await stored(friend)).not.toHaveProperty(["dovetail.routines"]);
  await friend.close();

  const later = await page.context().newPage();
  await later.goto(page.url().replace(/#.*/, "#/table/routines"));
  await link(later, "Save the steps on the Table").click();
  await expectSteps(later, `${SEVEN},in`);
});

test("routines are copied, renamed and deleted with Undo, and come back from a backup", async ({ page }) => {
  await open(page, "#/table?deck=8&place=1:2");
  await doubleTap(button(page, "Save as a routine"));
  await link(page, "Routines").click();
  await button(page, "Copy New deck to Mnemonica").click();
  await button(page, "Rename Route from an order of 8 cards").click();
  await page.getByLabel("New name").fill("Second");
  await page.keyboard.press("Enter");
  await doubleTap(button(page, "Delete Second"));
  expect(await savedNames(page)).toEqual(["New deck to Mnemonica"]);
  await page.reload();
  await button(page, "Undo the delete").click();
  await expectAccessible(page);
  await open(page, "#/about/data");
  const backup = await download(page, "Download a backup");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await chooseBackup(page, backup.toString());
  await page.getByRole("dialog").getByRole("button", { name: "Restore" }).click();
  expect(await savedNames(page)).toEqual(["Second", "New deck to Mnemonica"]);
  await open(page, "#/table/routines");
  await page.locator('[data-routine="Second"]').click();
  await expectOrder(page, "5 1 6 2 7 3 8 4");
});

test("a mouse and the keyboard move a step with its note", async ({ page }) => {
  await open(page, "#/table?deck=8&steps=cut3,reverse2,milk&notes=1:First");
  await step(page, "cut3").dragTo(step(page, "milk"));
  await expectSteps(page, "reverse2,milk,cut3");
  await expect(page.getByRole("button", { name: /^3 Cut 3/ })).toBeFocused();
  await page.keyboard.press("Shift+ArrowUp");
  await expect(page).toHaveURL(/steps=reverse2,cut3,milk&notes=2:First$/);
  await button(page, "Delete step 3").click();
  await expectOrder(page, "4 5 6 7 8 2 1 3");
});

test("a crib is one page with no buttons, even with many steps and the longest notes", async ({ page }) => {
  const notes = (count: number, text: string) => Array.from({ length: count }, (_, at) => `${at}:${text}`).join("|");
  for (const query of [
    `steps=${SEVEN}&notes=${notes(8, "Watch the key card. ".repeat(25))}`,
    `steps=${SEVEN}&notes=${notes(8, "切".repeat(500))}`,
    `steps=${"out,cut9,".repeat(50)}in&notes=${notes(20, "Square up, and breathe.")}`,
    `steps=${"rev-out18,down-under,reverse26,".repeat(99)}in`,
    `steps=${SEVEN}&notes=7:Last`,
  ]) {
    await open(page, `#/table/routines?deck=fournier&${query}&show=crib`);
    await expect(page.locator("[data-step]")).toHaveCount(query.split("&")[0].split(",").length);
    expect((await page.pdf({ format: "Letter" })).toString("latin1").match(/\/Type \/Page\b/g)).toHaveLength(1);
  }
  await expect(step(page, "cut9")).toHaveText(/Cut 9 key 9\s*Last/);
  await expect(page.getByRole("heading", { name: "Final order: Mnemonica" })).toBeVisible();
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("a:visible, button:visible")).toHaveCount(0);
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger changes, inserts, moves and deletes a step", async ({ page }) => {
    await open(page, "#/table?deck=8&steps=out&next=cut3");
    await button(page, "Edit step").tap();
    await page.getByLabel("Move", { exact: true }).fill("cut 8");
    await button(page, "Change").tap();
    await expect(page.getByRole("alert")).toContainText("does not fit");
    await page.getByLabel("Move", { exact: true }).fill("In faro");
    await button(page, "Change").tap();
    await expectOrder(page, "5 1 6 2 7 3 8 4");
    await page.getByLabel("Step to insert").fill("reverse");
    await button(page, "Insert before").tap();
    await button(page, "Move later").tap();
    await expectSteps(page, "reverse,cut3,in");
    await expectAccessible(page);
    await button(page, "Delete this step").tap();
    await expectOrder(page, "5 4 3 2 1 8 7 6");
  });

  test("a rehearsal asks for each move and key card, outlasts a reload, and ends with a score", async ({ page }) => {
    await open(page, "#/table/routines");
    await link(page, "Rehearse: Suit runs to Si Stebbins").tap();
    await button(page, "Out faro").tap();
    await expect(page.locator("[data-step]")).toHaveCount(0);
    await page.getByLabel("Your answer").fill("ZZ");
    await button(page, "Check").tap();
    await expect(page.getByRole("alert")).toContainText("not a card");
    await card(page, "5H").tap();
    await expect(page.getByText("Right: the five of hearts")).toBeVisible();
    await page.reload();
    await button(page, "In faro").tap();
    await expect(page.getByText("Missed: step 2 is Out faro")).toBeVisible();
    await expectOrder(page, stack("stebbins"));
    await expectAccessible(page);
    await page.getByLabel("Your answer").fill("8s");
    await page.keyboard.press("Enter");
    await expect(page.getByRole("heading", { name: "Your score: 3 of 4" })).toBeVisible();
    await expect(button(page, "Rehearse again")).toBeFocused();
    await page.keyboard.press("Enter");
    await expect(page.getByLabel("Your answer")).toBeFocused();
  });

  test("after a rehearsal the list opens, and the Table is as it was", async ({ page }) => {
    await open(page, "#/table?deck=8&steps=out");
    await link(page, "Routines").tap();
    await link(page, "Rehearse: Suit runs to Si Stebbins").tap();
    await button(page, "Out faro").tap();
    await link(page, "Routines").tap();
    await link(page, "Save the steps on the Table").tap();
    await expectOrder(page, "1 5 2 6 3 7 4 8");
  });
});
