// The place is never lost: interruptions are asked about, and one tap too many does no harm.
import type { Page } from "@playwright/test";
import {
  answerByCounting,
  Cards,
  choose,
  dealtNone,
  drawnOrder,
  expectDealt,
  finishByPages,
  look,
  more,
  PLAIN_PHONE,
  play,
  setHidden,
  skipTo,
  start,
  startStopped,
} from "../support/dealing";
import { button, doubleTap, expect, expectAccessible, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

const question = (page: Page) => page.getByRole("group", { name: "Question" });

test("after each interruption of a timed deal, one answer goes on from the right card", async ({ page }) => {
  await page.clock.install();
  await start(page, "cards=30");
  await choose(page, "Stream", ...Array<string>(10).fill("Slower"));
  const interruptions = [
    () => page.keyboard.press("Escape"),
    () => page.reload(),
    () => setHidden(page, true).then(() => setHidden(page, false)),
    () =>
      button(page, "Leave")
        .click()
        .then(() => button(page, "Resume").click()),
  ];
  const cards = new Cards(30);
  await button(page, "Play").click();
  for (const [turn, interrupt] of interruptions.entries()) {
    await expect(button(page, "Pause")).toBeVisible();
    await page.clock.runFor(18_500);
    if (turn % 2 === 0) cards.follow(await look(page));
    await interrupt();
    await expect(question(page)).toContainText(/Did you deal this one\?\s+With it, \w+ holds \d+ card/);
    await page.keyboard.press("Space");
    await answerByCounting(page, cards);
    await expectDealt(page, 30 - cards.hand.length);
  }
  await finishByPages(page, cards);
});

test("leaving Pages in the middle of a page asks for the last card dealt", async ({ page }) => {
  await start(page, "cards=52");
  await choose(page, "Pages");
  const cards = new Cards(52);
  await play(page, cards, 1);
  cards.follow(((await look(page)) as string[]).slice(0, 5));
  await more(page, "Step");
  await button(page, "Carry on").click();
  await expect(question(page)).toContainText("Which was the last card that you dealt?");
  await expectAccessible(page);
  await answerByCounting(page, cards);
  await expect(page.getByText("Card 16 of 52")).toBeVisible();
  await finishByPages(page, cards);
});

test("Back returns to where a page was begun", async ({ page }) => {
  await start(page, "cards=52");
  await play(page, new Cards(52), 17);
  await choose(page, "Pages");
  await button(page, "Next").click();
  await expectDealt(page, 20);
  await button(page, "Back").click();
  await expect(page.getByText("Card 18 of 52")).toBeVisible();
});

test("a double tap on a dialog's button, or on the bar, skips no card and starts no timer", async ({ page }) => {
  await start(page, "cards=52");
  await play(page, new Cards(52), 3);
  await more(page, "Fix a mistake");
  await dealtNone(page);
  await page.getByText("Wrong pile").click();
  const called = await page.getByRole("dialog").getByRole("status").innerText();
  await page.getByLabel("It went to").selectOption(called.includes("A1") ? "A2" : "A1");
  await doubleTap(button(page, "I have moved it"));
  await expectDealt(page, 3);
  await button(page, "All instructions").click();
  await doubleTap(button(page, "Close"));
  await button(page, "Leave").click();
  await page.getByRole("link", { name: "About" }).click();
  await doubleTap(page.getByRole("navigation", { name: "Screens" }).getByRole("link", { name: "Soft Shuffle" }));
  await expect(button(page, "Play")).toBeVisible();
  await expectDealt(page, 3);
});

test("one tap too many passes no gather, and closes no deal", async ({ page }) => {
  await start(page, "cards=8");
  await skipTo(page, 7);
  await doubleTap(button(page, "Next"));
  await page.touchscreen.tap(200, 300);
  expect(await look(page)).toBe("gather");
  await doubleTap(button(page, "Next"));
  await expect(page.getByRole("heading", { name: "The deck is shuffled." })).toBeVisible();
  await button(page, "Back").click();
  expect(await look(page)).toBe("gather");
});

test("a gather that a pedal passes at once is asked about", async ({ page }) => {
  await startStopped(page, "cards=8&passes=2", "Step");
  for (let press = 0; press < 9; press++) await page.keyboard.press("PageDown");
  await expect(question(page)).toContainText("Have you gathered the piles?");
  await button(page, "Not yet").press("Enter");
  expect(await look(page)).toBe("gather");
});

test("a tap during the count-in calls the first card", async ({ page }) => {
  await startStopped(page, "cards=52", "Stream");
  const first = await look(page);
  await button(page, "Play").click();
  await page.touchscreen.tap(200, 400);
  expect(await look(page)).toEqual(first);
  await expectDealt(page, 0);
});

test("a late Pause after the last call of hands loses nothing", async ({ page }) => {
  await startStopped(page, "cards=4&hands=2&each=2", "Stream");
  const drawn = await drawnOrder(page);
  await page.keyboard.press("p");
  const pause = (await button(page, "Pause").boundingBox())!;
  await page.clock.runFor(7100);
  await page.touchscreen.tap(pause.x + pause.width / 2, pause.y + pause.height / 2);
  await button(page, "Back").click();
  await expectDealt(page, 3);
  expect(await drawnOrder(page)).toEqual(drawn);
});
