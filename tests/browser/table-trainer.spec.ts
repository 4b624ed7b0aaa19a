import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { PHONE, button, doubleTap, expect, expectAccessible, open, test } from "../support/fixtures";
import { stack } from "../support/table";

const question = (page: Page) => page.getByRole("region", { name: "Question" }).getByRole("heading");

/** The position, or the number of the card, that is asked about. */
const asked = async (page: Page) => Number((await question(page).innerText()).match(/\d+/)![0]);

const MNEMONICA = stack("mnemonica").split(" ");
const SUITS = { C: "clubs", H: "hearts", S: "spades", D: "diamonds" };
const RANKS = "ace two three four five six seven eight nine ten jack queen king".split(" ");
const NAMES = MNEMONICA.map(
  ([rank, suit]) => `${RANKS["A23456789TJQK".indexOf(rank)]} of ${SUITS[suit as keyof typeof SUITS]}`,
);

/** The names of the cards on the felt. */
const onShow = (page: Page) =>
  page.locator(".trainer-cards > [aria-label]").evaluateAll((cards) => cards.map((card) => card.ariaLabel!));

/** Answers a question about Mnemonica, either way round. */
async function answerRightly(page: Page): Promise<void> {
  const [card] = await onShow(page);
  await answer(page, card ? NAMES.indexOf(card) + 1 : MNEMONICA[(await asked(page)) - 1]);
}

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
    "“6C” is wrong. Before the ace of spades comes the six of diamonds.",
  );
  await page.reload();
  await expect.poll(() => onShow(page)).toEqual(["5: four of hearts", "6: six of diamonds", "7: ace of spades"]);
  await expectAccessible(page);
});

test("brings back a miss and a slow answer, and keeps its progress", async ({ page }) => {
  const cards = stack("aronson").split(" ");
  await openStopped(page, "#/table/trainer?deck=aronson&range=1-20");
  const positions: number[] = [];
  for (let turn = 0; turn < 8; turn++) {
    positions.push(await asked(page));
    if (turn === 1) await page.clock.fastForward(6000);
    await answer(page, cards[turn === 0 ? 51 : positions[turn] - 1]);
    await expect(page.getByRole("status")).toHaveText([/^“9D” is wrong/, /^Right, but slow/][turn] ?? /^Right\./);
    if (turn === 0) await page.keyboard.press("Enter");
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
  await expect(page.getByText("3 cards due today")).toBeVisible();
});

test("drills the stack that the table shows, and keeps the drill over a look at the cards", async ({ page }) => {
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
  await open(page, "#/table?deck=fournier&steps=out,out,out,out,reverse26,out18,cut9");
  await tab("Trainer");
  await expect(page).toHaveURL(/deck=mnemonica&ask=learn&range=1-52$/);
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
  await open(page, "#/table/trainer");
  await expect(page).toHaveURL(/range=10-10$/);
  for (const text of ["♠2", "2 spade", "the 2 of spades"]) {
    await answer(page, text);
    await expect(page.getByLabel("Your answer")).toHaveValue("");
    await expect(page.getByRole("status")).toHaveText(/^Right/);
  }
});

test.describe("in a time zone far from Greenwich", () => {
  test.use({ timezoneId: "Pacific/Auckland" });

  test("a beginner learns five cards at a time, ends a round, and reviews them after midnight", async ({ page }) => {
    await page.clock.setSystemTime(new Date("2027-02-03T23:50+13:00"));
    await open(page, "#/table/trainer");
    await expect(page).toHaveURL(/deck=mnemonica&ask=learn&range=1-52$/);
    expect(await onShow(page)).toEqual(NAMES.slice(0, 5).map((name, at) => `${at + 1}: ${name}`));
    for (let turn = 0; turn < 20; turn++) {
      if (turn % 10 === 0) await button(page, "Ask me").press("Enter");
      if (turn === 13) {
        // A new page has what a restarted browser has.
        page = await page.context().newPage();
        await open(page, "#/table/trainer");
      }
      await expect(page.locator(".trainer-title")).toContainText(`${turn + 1} of 20`);
      await answerRightly(page);
    }
    await expect(question(page)).toHaveText("20 of 20 right");
    await expect(page.getByRole("list", { name: "Your latest rounds" })).toHaveText(/^100%\d\.\d s3 Feb$/);
    await expectAccessible(page);

    const due = page.getByRole("link", { name: /^Mnemonica \d+ cards due today$/ });
    await open(page, "#/");
    await expect(due).toHaveCount(0);
    await page.clock.setSystemTime(new Date("2027-02-04T00:01+13:00"));
    await page.reload();
    const count = Number((await due.innerText()).match(/\d+/)![0]);
    expect(count >= 5 && count <= 10).toBe(true);
    await due.click();
    for (let left = count; left > 0; left--) {
      await expect(page.locator(".trainer-title")).toContainText(`${left} left`);
      await answerRightly(page);
    }
    await button(page, "Continue").click();
    await expect(page.getByRole("status")).toHaveText(`${count} cards due on 6 Feb.`);
  });
});

test.describe("on the smallest phone", () => {
  test.use({ ...PHONE, viewport: { width: 320, height: 568 } });

  test("the cuts, distances and runs are answered with every key in view", async ({ page }) => {
    const begin = async (ask: string) => {
      await open(page, `#/table/trainer?ask=${ask}`);
      await expect(page.locator(".trainer-title")).toContainText(/^Mnemonica.*1 of 20$/);
      await expect(page.locator(".trainer-title")).toBeInViewport({ ratio: 1 });
      const keys = (await page.locator(".trainer-keys").boundingBox())!;
      const bar = (await page.locator(".masthead nav").boundingBox())!;
      expect(keys.y + keys.height).toBeLessThanOrEqual(bar.y);
      return (await onShow(page)).map((name) => NAMES.indexOf(name));
    };
    const enter = async (number: number) => {
      for (const digit of String(number)) await button(page, digit).tap();
      await button(page, "Check").tap();
    };
    const expectRight = () => expect(page.getByRole("status")).toHaveText("Right.");

    const [card] = await begin("acaan");
    await enter(99);
    await expect(page.getByRole("alert")).toHaveText("Answer with a number from 0 to 51.");
    await enter((card + 1 - (await asked(page)) + 52) % 52);
    await expectRight();
    await expect(page.locator(".trainer-title")).toContainText("2 of 20");

    const [first, second] = await begin("distance");
    await enter((second - first + 52) % 52);
    await expectRight();

    const run = await begin("spot");
    const top = Math.min(...run);
    const odd = top + run.findIndex((at, place) => at !== top + place);
    if (run.length === 10) await button(page, NAMES[odd]).tap();
    else await answer(page, MNEMONICA[odd]);
    await expectRight();
    await expectAccessible(page);
  });
});
