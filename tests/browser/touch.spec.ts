// Every touch counts, and one touch is one act: by raw touches, on a slowed processor, with no waiting.
import { Cards, PLAIN_PHONE, choose, drawnOrder, expectDealt, look, start } from "../support/dealing";
import { button, expect, open, test } from "../support/fixtures";
import { field, heading, plot } from "../support/mixing";
import { atRest, expectOrder, middle } from "../support/table";
import { Finger, middleOf } from "../support/touch";

test.use(PLAIN_PHONE);

const FELT = { x: 195, y: 420 };

test("100 quick touches enter 100 cards, on controls that must not repeat", async ({ page }) => {
  await open(page, "#/mixing/test");
  const [finger, text] = [await Finger.on(page), field(page, "Shuffled order")];
  for (let round = 0; round < 2; round++) {
    await text.fill("");
    await text.blur();
    const picker = page.locator(".mixing-picker");
    await expect(picker.locator('[aria-disabled="true"]')).toHaveCount(0);
    await picker.evaluate((grid) => grid.scrollIntoView({ block: "center" }));
    const cards = (await picker.getByRole("button").all()).slice(2 * round, 2 * round + 50);
    await finger.tap(await Promise.all(cards.map(middleOf)), 60);
    await expect(text).toHaveValue(/^\s*(\w+\s+){49}\w+\s*$/);
    await expect(picker.locator('[aria-disabled="true"]')).toHaveCount(50);
  }
});

test("100 quick touches deal 100 cards, and no bounce deals another", async ({ page }) => {
  await start(page, "cards=208");
  const [finger, next] = [await Finger.on(page), button(page, "Next")];
  const spots = [await middleOf(next), FELT];
  await finger.tap(
    Array.from({ length: 100 }, (_, at) => spots[Math.floor(at / 10) % 2]),
    170,
  );
  await expectDealt(page, 100);
  for (const gap of [20, 60, 100, 130]) {
    await finger.tapAlone(next, 2, gap);
    await finger.tapAlone(page.locator(".deal-scene"), 2, gap);
  }
  await finger.tapAlone(button(page, "Back"), 3, 60);
  await expectDealt(page, 105);
});

test("a touch on the call deals one card however long it rests, and a swipe deals none", async ({ page }) => {
  await start(page, "cards=208");
  const finger = await Finger.on(page);
  for (const contact of [40, 280, 320]) await finger.tap([FELT], 0, contact).then(() => page.waitForTimeout(450));
  await expectDealt(page, 3);
  await finger.drag(FELT, { ...FELT, y: FELT.y - 120 });
  await finger.tapAlone(button(page, "Next"));
  await expectDealt(page, 4);
});

test("touches that a busy page hears together act in their order", async ({ page }) => {
  await start(page, "cards=208");
  const finger = await Finger.at(page);
  const [back, next] = [await middleOf(button(page, "Back")), await middleOf(button(page, "Next"))];
  await finger.tapAlone(button(page, "Next"));
  await expectDealt(page, 1);
  await page.waitForTimeout(450);
  await page.evaluate(() =>
    setTimeout(() => {
      for (const until = Date.now() + 1500; Date.now() < until;);
    }),
  );
  // Back does nothing at the first card, so any other order would end at another.
  await finger.tap([back, back, next, next], 200);
  await expectDealt(page, 2);
});

test("a double tap turns one page", async ({ page }) => {
  await start(page, "cards=208");
  await choose(page, "Pages");
  const finger = await Finger.on(page);
  for (const gap of [100, 300]) {
    await finger.tapAlone(button(page, "Next"), 2, gap);
    await finger.tapAlone(page.locator(".deal-scene"), 2, gap);
  }
  await finger.tapAlone(button(page, "Next"), 2, 450);
  await expectDealt(page, 60);
});

test("a control that goes away takes its own touch, and passes no second one to the felt", async ({ page }) => {
  await start(page, "cards=52");
  const finger = await Finger.on(page);
  for (let dealt = 1; dealt <= 4; dealt++) {
    await finger.tapAlone(button(page, "More"));
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await finger.tapAlone(button(page, "I dealt it"), 1 + (dealt % 2), 200);
    await expectDealt(page, dealt);
  }
  const before = await drawnOrder(page);
  await finger.tapAlone(button(page, "More"));
  await finger.tapAlone(button(page, "Fix a mistake"));
  await button(page, "Not yet").click();
  await page.getByText("The counts are off", { exact: true }).click();
  await button(page, "Give up and begin again").click();
  await expectDealt(page, 0);
  await finger.tapAlone(button(page, "Undo"), 2, 200);
  await expectDealt(page, 4);
  expect(await drawnOrder(page)).toEqual(before);
});

test("a finger does the three main jobs", async ({ page }) => {
  await open(page, "#/table?deck=8");
  const finger = await Finger.on(page);
  await finger.drag(await middle(page, 3), await middle(page, 1));
  await expectOrder(page, "3 1 2 4 5 6 7 8");
  await atRest(page);
  await finger.tapAlone(button(page, "Out faro"), 2);
  await expectOrder(page, "3 2 5 7 1 4 6 8");

  await open(page, "#/deal?cards=9");
  await button(page, "Start").scrollIntoViewIfNeeded();
  await finger.tapAlone(button(page, "Start"));
  await expectDealt(page, 0);
  const [cards, status] = [new Cards(9), page.locator(".deal-status")];
  for (let instruction = await look(page); instruction !== "done"; instruction = await look(page)) {
    const before = await status.innerText();
    cards.follow(instruction);
    await finger.tapAlone(button(page, "Next"));
    await expect(status).not.toHaveText(before, { useInnerText: true });
  }
  expect(cards.hand).toEqual(await drawnOrder(page));

  await open(page, "#/mixing");
  await expect(heading(page)).toContainText("7");
  await plot(page).scrollIntoViewIfNeeded();
  const before = await plot(page).getAttribute("aria-valuetext");
  await finger.tapAlone(plot(page));
  await expect(plot(page)).not.toHaveAttribute("aria-valuetext", before!);
});
