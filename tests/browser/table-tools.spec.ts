import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, download, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { card, expectOrder, openTool, stack } from "../support/table";

test.use({ reducedMotion: "reduce" });

const MNEMONICA = "#/table?deck=fournier&steps=out,out,out,out,reverse26,out18,cut9";

const fact = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

test("a link replays its steps, which can be scrubbed through and deleted", async ({ page }) => {
  await open(page, MNEMONICA);
  await expectOrder(page, stack("mnemonica"));
  const keys = page.locator(".table-steps .card-label");
  expect(await keys.allTextContents()).toEqual(["K", "A", "7", "4", "9", "K", "9"]);
  await expect(keys.nth(5)).toHaveAccessibleName("king of diamonds");
  await page.getByRole("slider").fill("4");
  await expectOrder(page, stack("stay-stack"));
  await openTool(page, "Facts");
  await expect(fact(page, "Stay stack")).toContainText("Yes");
  await page.reload();
  await button(page, "7 Cut 9 key nine of diamonds").click();
  await expect(fact(page, "Known as")).toHaveText("Mnemonica");
  await page.keyboard.press("Delete");
  await expect(fact(page, "Known as")).toHaveText("Mnemonica, with 43 cards cut to the bottom");
  await expect(page.getByRole("button", { name: /^6 Out 18/ })).toBeFocused();
  await button(page, "Undo").click();
  await expectOrder(page, stack("mnemonica"));
});

test("plays the known routes, and tells what is true of the deck", async ({ page }) => {
  await open(page, "#/table");
  await button(page, "New deck to Mnemonica").click();
  await expectOrder(page, stack("mnemonica"));
  await expect(page.getByText("Now: Mnemonica")).toBeInViewport();
  await button(page, "Reset").click();
  await openTool(page, "Facts");
  await button(page, "Suit runs to Si Stebbins").click();
  await expectOrder(page, stack("stebbins"));
  await expect(fact(page, "Repeats to restore")).toHaveText("These 2 steps, 4 times in all");
  await expect(fact(page, "Rising sequences")).toHaveText(/^4,/);
  await open(page, "#/table?deck=aronson&steps=reverse,cut5&tool=facts");
  await expect(fact(page, "Known as")).toHaveText("Aronson, reversed, with 5 cards cut to the bottom");
  await open(page, "#/table?deck=aronson&steps=out&tool=facts");
  await expect(fact(page, "Known as")).toHaveText("Not a known stack");
  await expect(fact(page, "Repeats to restore")).toHaveText("8 times in all");
  await expect(page.getByText("Now:")).toBeHidden();
  await open(page, "#/table?deck=52");
  await openTool(page, "Who gets what");
  await expect(fact(page, "Dealer").locator("span")).toHaveText(["5", "10", "15", "20", "25"]);
  await page.getByLabel("Players").fill("10");
  await expect(fact(page, "Player 9").locator("span")).toHaveText(["9", "19", "29", "39", "49"]);
});

test("offers every other move, by button or typed", async ({ page }) => {
  const moves: { step: string; of_7: number[] }[] = JSON.parse(reference("table.json")).moves;
  await open(page, "#/table?deck=7");
  await openTool(page, "More moves");
  for (const [name, code] of Object.entries({
    "Cut 3": "cut3",
    "Run 3": "run3",
    "Reverse 3": "reverse3",
    "Deal into 3": "deal3",
    "Off-centre out 3": "out3",
    "Off-centre in 3": "in3",
    "Reverse all": "reverse",
    "Monge over": "monge-over",
    "Monge under": "monge-under",
    Milk: "milk",
    "Down-under": "down-under",
    "Under-down": "under-down",
  })) {
    await button(page, name).click();
    await expectOrder(page, moves.find(({ step }) => step === code)!.of_7.join(" "));
    await button(page, "Undo").click();
  }
  await page.getByLabel("Or type steps").fill("cut1, cut9");
  await button(page, "Play them").click();
  await expect(page.getByRole("alert")).toContainText("“cut9” does not fit");
  await page.getByLabel("Or type steps").fill("Cut 1; cut2");
  await button(page, "Play them").click();
  await expectOrder(page, "4 5 6 7 1 2 3");
  await page.getByLabel("Or type steps").fill("Reverse out, Move 5 to 1.");
  await button(page, "Play them").click();
  await expect(page).toHaveURL(/steps=cut1,cut2,rev-out,move5-1&tool=moves$/);
  await page.getByLabel("Or type steps").fill("Cut deep");
  await button(page, "Play them").click();
  await expect(page.getByRole("alert")).toContainText("“Cut deep” is not a step. Write steps like");
  await button(page, "Milk").click();
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("makes packets, jokers and numbered decks of up to 416 cards", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await openTool(page, "Packets and jokers");
  await page.getByLabel("How many").fill("2");
  await button(page, "Packet from the top").click();
  await button(page, "Add a joker").click();
  await expectOrder(page, "4C 2H JK");
  await button(page, "Add a pack").click();
  await expect(page.locator("[data-card]")).toHaveCount(55);
  await page.getByLabel("How many").fill("416");
  await button(page, "Numbered cards").click();
  await button(page, "In faro").click();
  await expect(card(page, "209")).toHaveAttribute("data-position", "1");
  await button(page, "Add a joker").click();
  await expect(page.getByRole("alert")).toContainText("not 417");
});

test("a bad link names its bad part, over a working table", async ({ page }) => {
  for (const [link, part] of [
    ["?deck=tamariz", "tamariz"],
    ["?deck=8&steps=out,cut9", "cut9"],
    ["?mark=7F", "7F"],
    ["?place=1:53", "1:53"],
    ["/nowhere", "nowhere"],
  ]) {
    await open(page, `#/table${link}`);
    await expect(page.getByRole("alert")).toContainText(part);
    await button(page, "In faro").click();
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
});

test("hands an order to Soft Shuffle, from a shuffled deck, the start or a new deck", async ({ page }) => {
  const deal = button(page, "Deal a real deck into this order");
  for (const [table, link] of [
    ["ASTHJK&steps=cut1", "from=ASTHJK&to=THJKAS"],
    ["mnemonica", "from=bicycle&to=mnemonica"],
    ["3.1.2", "from=3&to=3.1.2"],
  ]) {
    await open(page, `#/table?deck=${table}&tool=facts`);
    const sort = page.getByRole("link", { name: "Sort a shuffled deck into it" });
    await expect(sort).toHaveAttribute("href", `#/deal?from=shuffled&${link.split("&")[1]}`);
    await deal.click();
    await expect(button(page, "Start")).toBeVisible();
    expect(page.url()).toContain(link);
    await expect(page.getByRole("alert")).toHaveCount(0);
  }
  for (const deck of ["bicycle", "ASTHJK"]) {
    await open(page, `#/table?deck=${deck}&tool=facts`);
    await expect(fact(page, "Known as")).toBeVisible();
    await expect(deal).toBeHidden();
  }
});

test("the order that a real deck starts in is named, and can be another new deck", async ({ page }) => {
  await open(page, `${MNEMONICA}&tool=facts`);
  const source = page.getByLabel("Or start from a known order");
  await expect(source).toHaveValue("New deck order (Fournier)");
  await source.selectOption("New deck order (USPCC)");
  await button(page, "Deal a real deck into this order").click();
  await expect(page).toHaveURL(/from=bicycle&to=mnemonica/);
});

test("the hands are those of the game that the solver deals to, and are a link", async ({ page }) => {
  await open(page, "#/table?deck=52&place=1:4&hand=4,8,12,16,20");
  await openTool(page, "Who gets what");
  await expect(page.locator(".table-hands dt")).toHaveText(["Player 1", "Player 2", "Player 3", "Dealer"]);
  await page.getByLabel("Players").fill("3");
  await expect(page).toHaveURL(/tool=hands&players=3/);
  await page.reload();
  await expect(page.locator(".table-hands dt")).toHaveCount(3);
});

test("each of the tools here is accessible", async ({ page }) => {
  await open(page, "#/table?deck=8&steps=out&next=cut3");
  for (const tool of ["Facts", "Who gets what", "Packets and jokers", "More moves"]) {
    await openTool(page, tool);
    await expectAccessible(page);
  }
});

test("saves, copies and downloads an order", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/table?deck=ASTHJK&steps=cut1");
  await openTool(page, "Save and share");
  expect((await download(page, "Download order")).toString()).toBe("10H Joker AS\n");
  await button(page, "Copy order").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe("10H Joker AS\n");
  await page.getByLabel("Name for this order").fill("mnemonica");
  await button(page, "Save as a stack").click();
  await expect(page.getByRole("alert")).toContainText("There is already a stack");
  for (let time = 0; time < 2; time++) {
    await page.getByLabel("Name for this order").fill("<b>Mine</b>");
    await button(page, "Save as a stack").click();
  }
  await expect(button(page, "Delete <b>Mine</b>")).toHaveCount(1);
  await button(page, "Reset").click();
  await page.getByLabel("Name for this order").fill("<b>mine</b>");
  await button(page, "Save as a stack").click();
  await expect(page.getByRole("alert")).toContainText("already a stack called “<b>Mine</b>”");
  await button(page, "Delete <b>Mine</b>").click();
  await button(page, "Bring back <b>Mine</b>").click();
  await expect(page.getByText("Saved “<b>Mine</b>”")).toBeVisible();
  await open(page, "#/table");
  await page.reload();
  await page.getByRole("combobox", { name: "Stack" }).selectOption("<b>Mine</b>");
  await expectOrder(page, "TH JK AS");
});

test("loads the first version of saved stacks", async ({ page }) => {
  const saved = readFileSync(new URL("../fixtures/saved/stacks-v1.json", import.meta.url), "utf8");
  await page.addInitScript((text) => localStorage.setItem("dovetail.stacks", text), saved);
  await open(page, "#/table");
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Four aces");
  await expectOrder(page, "AC AH AS AD");
});
