// Following a deal by hand: Step, Pages, the gather and the whole plan.
import {
  Cards,
  choose,
  drawnOrder,
  expectDealt,
  finish,
  finishByPages,
  look,
  PLAIN_PHONE,
  play,
  readSheet,
  skipTo,
  start,
} from "../support/dealing";
import { button, expect, expectAccessible, LAPTOP, open, PHONE, PHONE_ON_ITS_SIDE, test } from "../support/fixtures";

test.use(PLAIN_PHONE);

test("a player who knows only the screen deals 208 cards in two passes on a 5x3 mat", async ({ page }) => {
  await open(page, "#/deal?cards=208&mat=5x3");
  await page.getByRole("button", { name: "start" }).tap();
  await expectDealt(page, 0);
  const drawn = await drawnOrder(page);
  const cards = new Cards(208);
  // A tap within 150 ms of the last is a bounce.
  const dealThen = (tap: () => Promise<void>) => () => page.waitForTimeout(150).then(tap);
  await play(
    page,
    cards,
    5,
    dealThen(() => page.getByRole("button", { name: "next" }).tap()),
  );
  await play(
    page,
    cards,
    35,
    dealThen(() => page.touchscreen.tap(200, 400)),
  );
  await page.reload();
  await expectDealt(page, 40);
  await play(page, cards);
  expect([cards.gathers, cards.hand]).toEqual([2, drawn]);
  await expect(page.getByRole("heading", { name: "The deck is shuffled." })).toBeVisible();
  // This player gathers faster than a hand can, and is asked about it.
  await button(page, "I have gathered").click();
  await expect(page.getByRole("heading", { name: "Done" })).toBeFocused();
  await expectAccessible(page);
});

test("Step shows the calls to come, announces each, and marks a repeat", async ({ page }) => {
  await start(page, "cards=40&mat=2x1");
  const [calls] = await readSheet(page);
  await expectAccessible(page);
  await page.keyboard.press("Escape");
  await button(page, "Not yet").click();
  await expect(page.locator(".deal-step b")).toHaveText(calls.slice(0, 5));
  const repeat = calls.findIndex((call, at) => call === calls[at - 1]);
  await play(page, new Cards(40), repeat);
  await expect(page.locator(".lit")).toHaveText(`${calls[repeat]}again`);
  await expect(page.locator("#announcer")).toHaveText(`${calls[repeat]} again`);
  await expect(page.locator(".deal-status")).toContainText(`Pass 1 of 5Card ${repeat + 1} of 40`);
  await expectAccessible(page);
});

test("the first frame after Next shows the new call, just as the later frames do", async ({ page }) => {
  await start(page, "cards=20&mat=2x1");
  const [calls] = await readSheet(page);
  await page.keyboard.press("Escape");
  await button(page, "Not yet").click();
  for (const call of calls.slice(1)) {
    const [first, later] = await button(page, "Next").evaluate(async (next: HTMLElement) => {
      const large = async (frames: number) => {
        while (frames--) await new Promise(requestAnimationFrame);
        const tiles = [...document.querySelectorAll<HTMLElement>(".deal-calls .deal-tile:first-child")];
        const top = tiles.findLast((tile) => tile.checkVisibility({ opacityProperty: true }))!;
        const { font, background } = getComputedStyle(top);
        return [top.textContent, font, background, top.offsetWidth, top.offsetHeight];
      };
      next.click();
      return [await large(1), await large(4)];
    });
    expect(first[0]).toMatch(new RegExp(`^${call}`));
    expect(first).toEqual(later);
    await expect(page.locator(".deal-ready")).toHaveCSS("opacity", "0");
  }
});

test("a deep mat shows only its rows in use, and the whole plan opens at the player's place", async ({ page }) => {
  await start(page, "cards=208&mat=10x10");
  await expect(page.locator(".deal-hint")).toContainText("Make room for 11 piles");
  await expect(page.locator(".deal-layer .bare")).toHaveCount(30);
  await skipTo(page, 208);
  await button(page, "Next").click();
  await expect(page.locator(".deal-hint")).toContainText("Not gathered yet?");
  await button(page, "All instructions").click();
  await expect(page.locator('[data-pass="2"] [aria-current]')).toBeInViewport();
});

test("keys and pedals advance and go back, one card to a press", async ({ page }) => {
  await open(page, "#/deal?cards=52");
  await button(page, "Start").dblclick();
  await expect(button(page, "Next")).toBeFocused();
  const moves = { Space: 1, ArrowRight: 2, ArrowDown: 3, PageDown: 4, Enter: 5, ArrowLeft: 4, ArrowUp: 3, PageUp: 2 };
  for (const [key, dealt] of Object.entries(moves)) {
    await page.keyboard.press(key);
    await expectDealt(page, dealt);
  }
  for (let held = 0; held < 5; held++) await page.keyboard.down("PageDown");
  await page.keyboard.up("PageDown");
  await expectDealt(page, 3);
  await button(page, "Back").press("Space");
  await expectDealt(page, 2);
});

test("Pages has rows of five with thumbnails, and every way follows the same plan", async ({ page }) => {
  await start(page, "cards=99");
  const cards = new Cards(99);
  await play(page, cards, 3);
  for (const rows of [1, 2, 3, 4]) {
    await choose(page, "Pages", rows === 1 ? "1 row" : `${rows} rows`);
    await expect(page.locator(".deal-page > .deal-tile:has(svg)")).toHaveCount(5 * rows);
  }
  await expectAccessible(page);
  await play(page, cards, 2);
  await expectDealt(page, 40);
  for (const mode of ["Stream", "Spoken", "Step"]) {
    await choose(page, mode);
    await play(page, cards, 3);
  }
  await finishByPages(page, cards);
});

test("no two piles have both the same colour and the same pattern", async ({ page }) => {
  await open(page, "#/deal/labels?cards=52&mat=10x10");
  const looks = await page
    .locator(".deal-labels .deal-tile")
    .evaluateAll((tiles) =>
      tiles.map((tile) => getComputedStyle(tile)).map((style) => [style.backgroundColor, style.backgroundImage]),
    );
  expect(new Set(looks.map(String)).size).toBe(100);
  for (const part of [0, 1]) expect(new Set(looks.slice(0, 10).map((both) => both[part])).size).toBe(10);
});

test("the gather is animated, skips empty spaces, and can be gone back to", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await start(page, "cards=4&mat=5x3&piles=15");
  const cards = new Cards(4);
  await play(page, cards, 3);
  await page.clock.pauseAt(Date.now() + 600_000);
  await play(page, cards, 1);
  const piles = [...cards.piles.keys()].sort();
  const captions = [`Pick up ${piles[0]}`, `Put ${piles[0]} on ${piles[1]}`, `Put both on ${piles[2]}`];
  for (const caption of [...captions, `Put them all on ${piles[3]}`, `${piles[0]} ends on top`]) {
    await expect(page.locator(".deal-caption")).toHaveText(caption);
    await page.clock.runFor(1100);
  }
  await page.clock.resume();
  await expectAccessible(page);
  await finish(page, cards);
  await button(page, "Back").click();
  expect(await look(page)).toBe("gather");
});

test("All instructions is the whole plan, and prints on its own", async ({ page }) => {
  await start(page, "cards=1000");
  const cards = new Cards(1000);
  for (const calls of await readSheet(page)) {
    cards.follow(calls);
    cards.gather();
  }
  expect([cards.gathers, cards.hand]).toEqual([3, await drawnOrder(page)]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".deal-table")).toBeHidden();
  expect((await page.pdf()).toString("latin1").match(/\/Type \/Page\b/g)!.length).toBeGreaterThan(3);
});

test("the dealing screen keeps to a few buttons", async ({ page }) => {
  await start(page, "cards=52");
  await expect(page.getByRole("button")).toHaveText(["Leave", "All instructions", "More", "Back", "Play", "Next"]);
  await button(page, "More").click();
  await expectAccessible(page);
});

test("a mat of ten columns has labels of a readable size on a phone", async ({ page }) => {
  await start(page, "cards=1500&mat=10x3");
  const size = (label: Element) => parseFloat(getComputedStyle(label).fontSize);
  expect(await page.locator(".deal-layer .bare b").first().evaluate(size)).toBeGreaterThanOrEqual(20);
});

test("on a small phone, a repeat's note covers none of its pile's name", async ({ page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await start(page, "cards=40&mat=2x1");
  await choose(page, "Pages", "4 rows");
  const tile = page.locator(".deal-page .again").first();
  const [whole, name, note] = await Promise.all(
    [tile, tile.locator("b"), tile.locator("i")].map((part) => part.boundingBox()),
  );
  expect(note!.y).toBeGreaterThanOrEqual(name!.y + name!.height);
  expect(note!.y + note!.height).toBeLessThanOrEqual(whole!.y + whole!.height);
});

for (const [name, { viewport }] of Object.entries({ PHONE, PHONE_ON_ITS_SIDE, LAPTOP })) {
  test.describe(name, () => {
    test.use({ viewport });
    test("every way fits the view without scrolling", async ({ page }) => {
      await start(page, "cards=540&mat=7x3");
      for (const mode of ["Step", "Pages", "Stream", "Spoken"]) {
        await choose(page, mode);
        for (const control of ["Leave", "Back", "Play", "Next"]) {
          await expect(button(page, control)).toBeInViewport({ ratio: 1 });
        }
        expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(viewport.height);
      }
    });
  });
}
