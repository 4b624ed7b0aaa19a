import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, doubleTap, expect, expectAccessible, open, test } from "../support/fixtures";
import { stack } from "../support/table";

const question = (page: Page) => page.getByRole("region", { name: "Question" }).getByRole("heading");

/** The position, or the number of the card, that is asked about. */
const asked = async (page: Page) => Number((await question(page).innerText()).match(/\d+/)![0]);

async function answer(page: Page, text: string | number): Promise<void> {
  await page.getByLabel("Your answer").fill(String(text));
  await page.keyboard.press("Enter");
}

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
});

/** Opens a link, and stops the clock so that an answer takes no time. */
async function openStopped(page: Page, link: string): Promise<void> {
  await open(page, link);
  await page.clock.pauseAt(3_600_000);
  await page.getByLabel("Questions").selectOption("Position to card");
}

test("asks all four kinds of question, within the range", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await page.getByRole("link", { name: "Trainer" }).click();
  await page.getByLabel("From position").fill("7");
  await page.getByLabel("To position", { exact: true }).fill("7");
  for (const [kind, words, reply] of [
    ["Card to position", "Where is the ace of spades?", "7"],
    ["Position to card", "Which card is at position 7?", "as"],
    ["Next card", "What comes after the ace of spades?", "five of hearts"],
    ["Previous card", "What comes before the ace of spades?", "6♦"],
  ]) {
    await page.getByLabel("Questions").selectOption(kind);
    await expect(question(page)).toHaveText(words);
    await answer(page, reply);
    await expect(page.getByRole("status")).toHaveText(/^Right/);
  }
  await expect(page).toHaveURL(/trainer\?deck=mnemonica&ask=previous&range=7-7$/);
  await answer(page, "7F");
  await expect(page.getByRole("alert")).toContainText("Answer with a card");
  await button(page, "6").click();
  await button(page, "clubs").click();
  await expect(page.getByRole("status")).toHaveText(
    "Your last answer, 6C, was wrong. Before the ace of spades comes the six of diamonds.",
  );
  await expectAccessible(page);
});

test("brings back a miss and a slow answer, and keeps its progress", async ({ page }) => {
  const cards = stack("aronson").split(" ");
  await openStopped(page, "#/table/trainer?deck=aronson&range=1-20");
  const positions: number[] = [];
  for (let turn = 0; turn < 8; turn++) {
    positions.push(await asked(page));
    if (turn === 1) await page.clock.fastForward(6000);
    await answer(page, turn === 0 ? "JK" : cards[positions[turn] - 1]);
    await expect(page.getByRole("status")).toHaveText(
      [/^Your last answer, JK,/, /^Right, but slow/][turn] ?? /^Right\./,
    );
  }
  expect([positions[3], positions[7]]).toEqual(positions.slice(0, 2));
  await page.clock.resume();
  await page.reload();
  await expect(page.getByText("6 known")).toBeVisible();
  await button(page, "Start this stack afresh").click();
  await expect(page.getByText("20 new")).toBeVisible();
  await page.reload();
  await button(page, "Bring my progress back").click();
  await expect(page.getByText("6 known")).toBeVisible();
});

test("loads the first version of saved progress", async ({ page }) => {
  const saved = readFileSync(new URL("../fixtures/saved/trainer-v1.json", import.meta.url), "utf8");
  await page.addInitScript((text) => localStorage.setItem("dovetail.trainer", text), saved);
  await open(page, "#/table/trainer");
  await expect(page.locator(".totals span")).toHaveText(["1 known", "1 slow", "1 missed", "49 new"]);
  await expect(question(page)).toHaveText("Where is the four of clubs?");
  await expectAccessible(page);
});

test("drills the table's starting stack, and keeps the drill over a look at the cards", async ({ page }) => {
  const tab = (name: string) => page.getByRole("link", { name, exact: true }).click();
  await open(page, "#/table?deck=aronson&steps=out");
  await tab("Trainer");
  await page.getByLabel("Questions").selectOption("Next card");
  await page.getByLabel("To position", { exact: true }).fill("13");
  await tab("Cards");
  await button(page, "In faro").click();
  await tab("Trainer");
  await expect(page).toHaveURL(/deck=aronson&ask=next&range=1-13$/);
  await tab("Cards");
  await page.getByRole("combobox", { name: "Stack" }).selectOption("Mnemonica");
  await tab("Trainer");
  await expect(page).toHaveURL(/deck=mnemonica&ask=next&range=1-52$/);
});

test("takes typing on arrival, and has a Joker key only for a stack with one", async ({ page }) => {
  await open(page, "#/table/trainer?ask=card");
  await expect(button(page, "clubs")).toBeVisible();
  await expect(button(page, "Joker")).toBeHidden();
  await page.keyboard.type("10h");
  await expect(page.getByLabel("Your answer")).toHaveValue("10h");
  await open(page, "#/table/trainer?deck=ASJK&ask=card");
  await expect(button(page, "Joker")).toBeVisible();
});

test("cleared progress comes back after more answers, and a double tap passes one question", async ({ page }) => {
  const totals = page.locator(".totals span");
  await open(page, "#/table/trainer?range=1-13");
  await doubleTap(button(page, "Show me"));
  await expect(totals).toHaveText(["0 known", "0 slow", "1 missed", "12 new"]);
  await button(page, "Start this stack afresh").click();
  await page.getByLabel("Questions").selectOption("Next card");
  await button(page, "Show me").click();
  await button(page, "Bring my progress back").click();
  for (const kind of ["Next card", "Card to position"]) {
    await page.getByLabel("Questions").selectOption(kind);
    await expect(totals.nth(2)).toHaveText("1 missed");
  }
});

test("the range outlasts a visit to the front page, and an answer is read however it is typed", async ({ page }) => {
  await open(page, "#/table/trainer?ask=card&range=10-10");
  await open(page, "#/");
  await page.reload();
  await page.getByRole("link", { name: "Trainer" }).click();
  await expect(page).toHaveURL(/range=10-10$/);
  for (const text of ["♠2", "2 spade", "the 2 of spades"]) {
    await answer(page, text);
    await expect(page.getByLabel("Your answer")).toHaveValue("");
    await expect(page.getByRole("status")).toHaveText(/^Right/);
  }
});
