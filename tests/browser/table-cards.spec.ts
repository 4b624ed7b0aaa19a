import { button, expect, expectAccessible, open, test } from "../support/fixtures";
import {
  STACKS,
  TOOLS,
  atRest,
  card,
  cardAt,
  carry,
  expectOrder,
  hover,
  middle,
  openTool,
  order,
  stack,
} from "../support/table";
import { openAfresh } from "../support/views";

const EIGHT = "1 2 3 4 5 6 7 8";

test("opens on 52 large cards, without starting the worker", async ({ page }) => {
  await open(page, "#/table");
  await expectOrder(page, stack("bicycle"));
  const [first, last] = [await middle(page, 1), await middle(page, 26)];
  expect(last.y).toBe(first.y);
  expect(last.x - first.x).toBeGreaterThan(700);
  expect((await cardAt(page, 52).boundingBox())!.height).toBeGreaterThan(160);
  expect(page.workers()).toEqual([]);
  await expectAccessible(page);
});

test("every tool fits a laptop's view, and each stable name matches one control, even as a substring", async ({
  page,
}) => {
  await open(page, "#/table?deck=52&steps=out,in,out3,rev-in&place=1:2");
  await expect(page.locator("[data-route]")).toBeVisible();
  for (const tool of TOOLS) {
    await openTool(page, tool);
    expect(await page.locator(".table-tool").evaluate((it) => it.scrollHeight - it.clientHeight), tool).toBe(0);
    for (const name of ["Out faro", "In faro", "Undo", "Enter a deck"]) {
      await expect(page.getByRole("button", { name })).toHaveCount(1);
    }
  }
  await button(page, "Enter a deck").click();
  await expect(page.getByRole("button", { name: "Use this deck" })).toHaveCount(1);
  await expect(page.getByLabel("Deck order")).toHaveCount(1);
});

test("eight out faros restore the deck, and every one can be undone and redone", async ({ page }) => {
  await open(page, "#/table");
  const orders = [await order(page)];
  for (let faro = 1; faro <= 8; faro++) {
    await button(page, "Out faro").click();
    orders.push(await order(page));
  }
  expect(new Set(orders).size).toBe(8);
  expect(orders[8]).toBe(orders[0]);
  await page.reload();
  for (let faro = 7; faro >= 0; faro--) {
    await button(page, "Undo").click();
    await expectOrder(page, orders[faro]);
  }
  await expect(button(page, "Undo")).toBeDisabled();
  await button(page, "Redo").click();
  await expectOrder(page, orders[1]);
});

test("makes the four faros, a cut and a riffle, and Undo and Reset return", async ({ page }) => {
  await open(page, "#/table?deck=8&tool=moves");
  await expect(page.getByLabel("Cards or piles")).toHaveValue("3");
  for (const [name, cards] of [
    ["Cut", "5 6 7 8 1 2 3 4"],
    ["Out faro", "1 5 2 6 3 7 4 8"],
    ["In faro", "5 1 6 2 7 3 8 4"],
    ["Reverse out", "1 3 5 7 2 4 6 8"],
    ["Reverse in", "2 4 6 8 1 3 5 7"],
  ]) {
    await button(page, name).click();
    await expectOrder(page, cards);
    await expect(page.locator("#announcer")).toContainText(name);
    await button(page, "Undo").click();
    await expectOrder(page, EIGHT);
  }
  for (const count of ["8", "3"]) {
    await page.getByLabel("Cards to cut").fill(count);
    await page.keyboard.press("Enter");
    await expect(page.getByRole("alert")).toHaveCount(count === "8" ? 1 : 0);
  }
  await expectOrder(page, "4 5 6 7 8 1 2 3");
  await open(page, "#/table?deck=aronson&tool=facts");
  await button(page, "Riffle").click();
  await expect(page.getByText("2, counted from the starting order")).toBeVisible();
  const riffled = await order(page);
  await page.reload();
  await expectOrder(page, riffled);
  await button(page, "Reset").click();
  await expectOrder(page, stack("aronson"));
  await button(page, "Undo").click();
  await expectOrder(page, riffled);
});

test("a faro parts the same elements into two packets, unless motion is reduced", async ({ page }) => {
  await open(page, "#/table?deck=52");
  const halfway = () =>
    page.evaluate(async () => {
      const cards = [...document.querySelectorAll("[data-card]")];
      [...document.querySelectorAll("button")].find((it) => it.textContent === "In faro")!.click();
      // The cards set off over several frames. Each is stopped halfway.
      for (let frame = 0; frame < 12; frame++) {
        await new Promise(requestAnimationFrame);
        for (const animation of document.getAnimations()) {
          animation.pause();
          animation.currentTime = 390;
        }
      }
      return cards.map((it) => Math.round(it.getBoundingClientRect().top));
    });
  const tops = await halfway();
  expect([new Set(tops.slice(0, 26)).size, new Set(tops.slice(26)).size]).toEqual([1, 1]);
  expect(tops[26] - tops[25]).toBeGreaterThan(100);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.reload();
  await atRest(page);
  const rows = [await cardAt(page, 1).boundingBox(), await cardAt(page, 52).boundingBox()];
  expect(new Set(await halfway())).toEqual(new Set(rows.map((box) => Math.round(box!.y))));
});

test("a move has its positions at once, shows in its first frame, and ends with every card in place", async ({
  page,
}) => {
  for (const cards of [52, 416]) {
    await open(page, `#/table?deck=${cards}`);
    await middle(page, 1);
    const places = await page.evaluateHandle(() => () => {
      const all = [...document.querySelectorAll<HTMLElement>("[data-card]")];
      return Object.fromEntries(all.map((it) => [it.dataset.position, getComputedStyle(it).transform]));
    });
    const [before, top, firstFrame] = await button(page, "In faro").evaluate(async (faro: HTMLElement, read) => {
      const resting = read();
      faro.click();
      await Promise.resolve();
      const { position } = document.querySelector<HTMLElement>("[data-card]")!.dataset;
      await new Promise(requestAnimationFrame);
      return [resting, position, read()] as const;
    }, places);
    expect(top).toBe("2");
    expect(firstFrame[2]).not.toBe(before[1]);
    await atRest(page);
    expect(await places.evaluate((read) => read())).toEqual(before);
  }
});

test("the menu has every stack with its credit, and a riffle that Reset draws afresh", async ({ page }) => {
  await open(page, "#/table?tool=facts");
  const menu = page.getByRole("combobox", { name: "Stack" });
  for (const { name, credit, cards } of STACKS) {
    await menu.selectOption(name);
    await expectOrder(page, cards);
    await expect(page.getByText(credit, { exact: true })).toBeVisible();
  }
  await menu.selectOption("Riffled once");
  await page.reload();
  await expect(menu).toHaveValue("Riffled once");
  const first = await order(page);
  await button(page, "Reset").click();
  expect([first, stack("bicycle")]).not.toContain(await order(page));
  await expect(page.getByText("2, counted from the starting order")).toBeVisible();
});

test("with backs showing, a click reveals one card", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await button(page, "Show backs").click();
  const backs = page.locator("[data-card] svg:visible", { has: page.locator('[href="#card-back"]') });
  await expect(backs).toHaveCount(52);
  await cardAt(page, 7).click();
  await expect(backs).toHaveCount(51);
  await expect(cardAt(page, 7)).toHaveAccessibleName("7: ace of spades");
  await expect(cardAt(page, 8)).toHaveAccessibleName("8: a face-down card");
});

test("a dragged card greys the one under it and lands to its left, or last; Escape cancels", async ({ page }) => {
  await open(page, "#/table?deck=8");
  await carry(page, 2, await middle(page, 6));
  await expect(cardAt(page, 6)).toHaveCSS("filter", /grayscale/);
  await atRest(page);
  const [held, target] = [await cardAt(page, 2).locator("svg").boundingBox(), await cardAt(page, 6).boundingBox()];
  expect(held!.x + held!.width).toBeLessThan(target!.x + 0.1 * held!.width);
  await page.mouse.up();
  await expectOrder(page, "1 3 4 5 2 6 7 8");
  await carry(page, 8, await middle(page, 1));
  await page.mouse.up();
  await expectOrder(page, "8 1 3 4 5 2 6 7");
  const last = await middle(page, 8);
  await carry(page, 2, { x: last.x + 90, y: last.y });
  await page.mouse.up();
  await expectOrder(page, "8 3 4 5 2 6 7 1");
  await carry(page, 1, await middle(page, 4));
  await page.keyboard.press("Escape");
  await page.mouse.up();
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(page).toHaveURL(/steps=move2-5,move8-1,move2-8$/);
});

test("the card under the pointer jogs up, and keys act on it", async ({ page }) => {
  await open(page, "#/table?deck=8");
  const resting = await middle(page, 4);
  await page.getByRole("combobox", { name: "Stack" }).focus();
  await hover(page, 4);
  await expect.poll(async () => (await middle(page, 4)).y).toBeLessThan(resting.y - 10);
  for (const [key, cards] of [
    ["c", "4 5 6 7 8 1 2 3"],
    ["o", "1 4 2 5 3 6 7 8"],
    ["i", "4 1 5 2 6 3 7 8"],
    ["r", "4 5 6 7 8 3 2 1"],
  ]) {
    await page.keyboard.press(key);
    await expectOrder(page, cards);
    await page.keyboard.press("Control+z");
    await expectOrder(page, EIGHT);
  }
  await page.keyboard.press("s");
  await expect(page).toHaveURL(/steps=riffle:[0-9a-f]{2}$/);
});

test("works by keyboard alone", async ({ page }) => {
  await open(page, "#/table?deck=8");
  await button(page, "Show backs").focus();
  for (const key of ["Tab", "ArrowRight", "Shift+ArrowRight", "m", "Shift+End"]) await page.keyboard.press(key);
  await expect(page).toHaveURL(/steps=move2-3,move3-8&mark=2$/);
  for (const key of ["Enter", "Tab", "Enter"]) await page.keyboard.press(key);
  await expectOrder(page, "2 1 3 4 5 6 7 8");
  await expect(page.getByRole("listbox")).toBeFocused();
});

test("a card's menu makes its moves, and its mark follows it", async ({ page }) => {
  await open(page, "#/table?deck=8");
  for (const name of ["Cut it to the top", "Run down to it", "Faro out here", "Faro in here", "Riffle the deck"]) {
    await cardAt(page, 4).click();
    await button(page, name).click();
  }
  await expect(page).toHaveURL(/steps=cut3,run3,out3,in3,riffle:/);
  await open(page, "#/table?deck=fournier");
  await card(page, "KH").click();
  await button(page, "Mark it").click();
  await button(page, "Out faro").click();
  await page.reload();
  await expect(page.getByRole("option", { name: "marked" })).toHaveAccessibleName("51: king of hearts, marked");
});

test("a card's menu shows its faro routes, and a click plays one", async ({ page }) => {
  await open(page, "#/table?deck=52");
  const routes = page.locator(".table-route");
  await cardAt(page, 7).click();
  await expect(routes.nth(0)).toHaveText("IIOElmsley's binary: 7 − 1 = 6 is 110");
  await expect(routes.nth(1)).toHaveText("IOIDiaconis and Graham's route");
  await expectAccessible(page);
  await button(page, "IOI").click();
  await expect(card(page, "7")).toHaveAttribute("data-position", "1");
  await expect(page).toHaveURL(/steps=in,out,in$/);

  await cardAt(page, 27).click();
  await expect(routes.nth(1)).toHaveText(/^IShortest route/);
  await page.getByLabel("To position").fill("1");
  await expect(routes).toHaveText([
    /^IIOIO/,
    /^IShortest/,
    "IShortest",
    /^IOOOOOBy the formula/,
    /^OIOIOIBy the formula/,
  ]);

  await page.getByLabel("To position").fill("40");
  await expect(routes).toHaveText([/Elmsley/, /^IShortest/, /Shortest, and by the formula/]);

  await open(page, "#/table?deck=51");
  await expect(page.getByRole("dialog")).toBeHidden();
  await cardAt(page, 27).click();
  await expect(routes).toHaveText([/search/, /search/, /search/]);
});

test("a screen reader meets the cards in the deck's order", async ({ page, browserName }) => {
  test.skip(browserName !== "chromium", "Only Chromium shows its accessibility tree");
  await open(page, "#/table?deck=8");
  const session = await page.context().newCDPSession(page);
  const spoken = async () => {
    const { nodes } = await session.send("Accessibility.getFullAXTree");
    const list = nodes.find(({ name }) => name?.value === "The cards, top first")!;
    return list
      .childIds!.map((id) => nodes.find(({ nodeId }) => nodeId === id)!.name!.value)
      .join(", ")
      .replaceAll("card ", "");
  };
  await expect.poll(spoken).toMatch(/^1: 1, 2: 2/);
  await button(page, "In faro").click();
  await expect.poll(spoken).toBe("1: 5, 2: 1, 3: 6, 4: 2, 5: 7, 6: 3, 7: 8, 8: 4");
});

test("the cards, the last step and the main moves share one view at every size, and none shifts", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  for (const [width, height, tool] of [
    [1440, 900, "none"],
    [1440, 900, "solver"],
    [1000, 720, "none"],
    [844, 390, "none"],
    [390, 844, "none"],
    [320, 568, "none"],
  ] as const) {
    await page.setViewportSize({ width, height });
    await openAfresh(page, `#/table?deck=fournier&steps=${"out,in,".repeat(9)}cut9&tool=${tool}`);
    const buttons = ["Enter a deck", "Out faro", "Cut", "Undo", "Reset"].map((name) => button(page, name));
    for (const part of [cardAt(page, 1), cardAt(page, 52), page.locator('[data-step="cut9"]'), ...buttons]) {
      await expect(part).toBeInViewport({ ratio: 0.95 });
    }
    const shifts = await page.evaluate(() => {
      const observer = new PerformanceObserver(() => {});
      observer.observe({ type: "layout-shift", buffered: true });
      return observer.takeRecords().map((shift) => shift.toJSON().value);
    });
    expect(shifts, `${width} ${tool}`).toEqual([]);
    const bottomBar = width < 700 ? 58 : 0;
    const reset = (await button(page, "Reset").boundingBox())!;
    expect(reset.y + reset.height).toBeLessThanOrEqual(height - bottomBar);
    if (width === 1440) expect(await page.evaluate(() => document.documentElement.scrollHeight)).toBe(900);
  }
});

test("eight packs lie in miniature above the moves, and are handled like any deck", async ({ page }) => {
  await open(page, "#/table?deck=416&mark=3");
  for (const part of [cardAt(page, 416), button(page, "In faro"), page.getByRole("heading", { name: "Steps" })]) {
    await expect(part).toBeInViewport({ ratio: 1 });
  }
  await carry(page, 2, await middle(page, 300));
  await page.mouse.up();
  await expect(page).toHaveURL(/steps=move2-299&mark=3$/);
  await card(page, "2").click();
  await expect(page.getByRole("dialog")).toHaveAccessibleName(/^Position 299/);
  await button(page, "Close").click();
  await button(page, "Show backs").click();
  await expect(page.locator("[data-card] .card-label:visible")).toHaveCount(0);
});
