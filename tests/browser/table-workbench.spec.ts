import type { Page } from "@playwright/test";
import { button, doubleTap, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { expectOrder, openTool, order, stack } from "../support/table";
import { route, searchLink, type Search } from "../support/workbench";

test.use({ reducedMotion: "reduce" });

const TO_MNEMONICA = "#/table?deck=fournier&steps=out,out,out,out,reverse26,out18,cut9";
const answer = (page: Page) => page.locator(".table-answer");
const deal = (page: Page) => page.getByRole("link", { name: "Deal it with Soft Shuffle" });
const slips = (page: Page) => page.locator("[data-slip]").evaluateAll((all) => all.map(({ dataset }) => dataset.slip));

test.describe("from this order to that", () => {
  test("each route is the shortest, and arrives", async ({ page }) => {
    test.slow();
    const searches: Search[] = JSON.parse(reference("workbench.json")).searches;
    for (const search of searches) {
      await open(page, searchLink(search));
      await expect(answer(page)).toContainText(`Shortest route, ${search.fewest} moves`, { timeout: 20_000 });
      expect(await route(page)).toHaveLength(search.fewest);
      await button(page, "Play this route").click();
      await expectOrder(page, search.to === "fournier" ? stack("fournier") : search.to.match(/../g)!.join(" "));
      await expect(answer(page)).toHaveText("The deck is in that order.");
    }
  });

  test("with no route it says how deep it went, stopped or not, and offers the deal", async ({ page }) => {
    test.slow();
    await open(page, "#/table?deck=mnemonica&target=aronson");
    await expect(answer(page)).toContainText(/routes of [56] moves/, { timeout: 20_000 });
    await button(page, "Stop").click();
    await expect(answer(page)).toContainText(/no route within [45] moves/);
    await expect(deal(page)).toBeVisible();
    for (const kind of ["Off-centre faros", "Runs", "Reversals"]) await page.getByLabel(kind).uncheck();
    await expect(page).toHaveURL(/&moves=faro,cut$/);
    await expect(page.locator('[data-route="none"]')).toContainText("within 12 moves", { timeout: 30_000 });
    await expectAccessible(page);
    await expect(deal(page)).toHaveAttribute("href", "#/deal?from=mnemonica&to=aronson");
    await expect(answer(page).getByRole("link").first()).toHaveAttribute("href", "#/deal?from=shuffled&to=aronson");
    await page.getByLabel("Cuts").uncheck();
    await expect(answer(page)).toContainText("mirror pairs");
    await page.getByLabel("Faros", { exact: true }).uncheck();
    await expect(answer(page)).toContainText("No kind of move");
  });

  test("an order can be entered, any copy of a card will do, and other cards are refused", async ({ page }) => {
    await open(page, "#/table?deck=ASKHASKH2C2C&tool=route");
    for (const [text, says] of [
      ["A♠ K♥ A♠ K♥ 3♣ 3♣", "three of clubs"],
      ["AS KH 2C 2C AS KH", "Shortest route, 1 move: Cut"],
    ]) {
      await button(page, "Enter an order").click();
      await page.getByRole("dialog").getByRole("textbox").fill(text);
      await button(page, "Use this order").click();
      await expect(answer(page)).toContainText(says);
    }
    await page.reload();
    expect(await route(page)).toEqual(["cut2"]);
  });

  test("it opens with an example", async ({ page }) => {
    await open(page, "#/table");
    await openTool(page, "From this order to that");
    await button(page, "Try Bicycle to Fournier").click();
    expect(await route(page)).toHaveLength(4);
  });
});

test.describe("setting up for an ending", () => {
  test("a whole ending gives the start, which is printed alone or dealt", async ({ page }) => {
    await open(page, "#/table?ending=mnemonica&next=out,out,out,out,reverse26,out18,cut9");
    await expectOrder(page, stack("fournier"));
    await expect(deal(page)).toHaveAttribute("href", "#/deal?from=bicycle&to=fournier");
    await expectAccessible(page);
    await page.emulateMedia({ media: "print", reducedMotion: "reduce" });
    const list = page.getByRole("list", { name: "The starting order" });
    await expect(list.getByRole("img")).toHaveCount(52);
    await expect(list.getByRole("img").first()).toHaveAccessibleName("ace of spades");
    await expect(page.getByRole("button")).toHaveCount(0);
    await page.emulateMedia({ media: "screen" });
    await button(page, "Play the moves").click();
    await expectOrder(page, stack("mnemonica"));
  });

  test("a partial ending marks where its cards start, is a link, and can be undone", async ({ page }) => {
    await open(page, "#/table?deck=aronson&tool=ending");
    await button(page, "A few cards").click();
    await page.getByLabel("Cards and where they end").fill("aces at 5, 10, 15");
    await page.getByLabel("Moves that you will make").fill("Out faro, In faro");
    await button(page, "Set it up").click();
    await expect(page.getByRole("alert")).toContainText("names 4");
    await page.getByLabel("Cards and where they end").fill("Aces at 5, 10, 15 and 20");
    await doubleTap(button(page, "Set it up"));
    await expect(page).toHaveURL(/ending=\w+&next=out,in&mark=AC,AH,AS,AD$/);
    await button(page, "Undo").click();
    await expectOrder(page, stack("aronson"));
    await button(page, "Redo").click();
    await expect(page).toHaveURL(/ending=/);
    await page.reload();
    await expect(answer(page)).toContainText(
      /at 15, ends at 5.*at 3, ends at 10.*at 43, ends at 15.*at 31, ends at 20/,
    );
    await button(page, "Play the moves").click();
    await expect.poll(async () => (await order(page)).split(" ")[4]).toBe("AC");
    const deck = (await order(page)).split(" ");
    expect([10, 15, 20].map((position) => deck[position - 1])).toEqual(["AH", "AS", "AD"]);
  });
});

test("the way back goes home, with reverse faros or without, or offers the deal", async ({ page }) => {
  await open(page, TO_MNEMONICA);
  await openTool(page, "The way back");
  await expect(page).toHaveURL(/tool=way-back/);
  expect((await route(page)).join()).toBe("cut43,rev-out18,reverse26,out,out,out,out");
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await button(page, "Play this route").click();
  await expectOrder(page, stack("fournier"));
  await expect(answer(page)).toContainText("back in its starting order");

  await open(page, "#/table?deck=52&steps=out,out&tool=way-back");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", "rev-out,rev-out");
  await page.getByLabel("Allow reverse faros").uncheck();
  await expect(page).toHaveURL(/reverse-faros=no/);
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", "out,out,out,out,out,out");

  await open(page, "#/table?deck=8&steps=riffle:a6&tool=way-back");
  await expect(page.locator('[data-route="none"]')).toContainText("riffle");
  await expect(deal(page)).toHaveAttribute("href", "#/deal?from=1.5.2.6.7.3.4.8&to=8");
  await button(page, "Search for the shortest way").click();
  await button(page, "Play this route").click();
  await expectOrder(page, "1 2 3 4 5 6 7 8");
});

test.describe("it went wrong", () => {
  test("a link lists the slips that leave its cards on top", async ({ page }) => {
    const all: { step: number; done_instead: string; top_four: string }[] = JSON.parse(
      reference("workbench.json"),
    ).slips_in_mnemonica;
    for (const top of ["AH 2H", "7C JD", "4H", "7D 3C 4H"]) {
      await open(page, `${TO_MNEMONICA}&found=${top.replaceAll(" ", "")}`);
      const expected = all.filter(({ top_four }) => top_four.startsWith(top));
      await expect.poll(() => slips(page)).toEqual(expected.map(({ step, done_instead }) => `${step}:${done_instead}`));
      await expect(page.getByLabel("Top cards that you see")).toHaveValue(top);
    }
  });

  test("it says which card to look at, and mends the slip", async ({ page }) => {
    await open(page, `${TO_MNEMONICA}&tool=slips`);
    await page.getByLabel("Top cards that you see").fill("ace of hearts");
    await button(page, "Find the slip").click();
    await expect.poll(() => slips(page)).toEqual(["5:reverse27", "6:out17", "7:cut7"]);
    await expect(answer(page)).toContainText("look at card 9 from the bottom (position 44)");
    await expectAccessible(page);
    await page.emulateMedia({ reducedMotion: "reduce" });

    const real = await page.context().newPage();
    await open(real, TO_MNEMONICA.replace("out18", "out17"));
    const seen = await real.locator('[data-position="44"]').getAttribute("aria-label");
    await real.close();
    await doubleTap(button(page, seen!.match(/\w+ of [a-z]+s/i)![0].toLowerCase()));
    await expect(page).toHaveURL(/&found=AH&seen=44:\w\w$/);
    await page.reload();
    await expect.poll(() => slips(page)).toEqual(["6:out17"]);
    expect((await route(page)).join()).toBe("cut43,rev-out17,out18,cut9");
    await button(page, "Play this route").click();
    await expect(page).toHaveURL(/out17,cut9,cut43,rev-out17,out18,cut9/);
    await expectOrder(page, stack("mnemonica"));
  });

  test("an ending that is not played yet is checked, and a card that is not offered has a way on", async ({ page }) => {
    await open(page, "#/table?ending=mnemonica&next=out,out,out,out,reverse26,out18,cut9&found=AH");
    await expect.poll(() => slips(page)).toEqual(["5:reverse27", "6:out17", "7:cut7"]);
    await button(page, "None of these").click();
    await expect(page.getByRole("list", { name: "Slips" })).toBeHidden();
    await button(page, "Enter the whole order").click();
    const cards = stack("mnemonica").split(" ");
    await page
      .getByRole("dialog")
      .getByRole("textbox")
      .fill([...cards.slice(5), ...cards.slice(0, 5)].join(" "));
    await button(page, "Use this order").click();
    expect(await route(page)).toEqual(["cut47"]);
  });

  test("cards that no slip explains get a reason and a way on, and typed text is kept", async ({ page }) => {
    await open(page, "#/table?deck=8&steps=out&tool=slips");
    const field = page.getByLabel("Top cards that you see");
    await field.fill("9");
    await field.press("Enter");
    await expect(page.getByRole("alert")).toContainText("no card 9");
    await field.fill("8 7");
    await openTool(page, "The way back");
    await openTool(page, "It went wrong");
    await expect(field).toHaveValue("8 7");
    await field.press("Enter");
    await expect(answer(page)).toContainText("No one slip");
    await button(page, "Enter the whole order").click();
    await page.getByRole("dialog").getByRole("textbox").fill("8 7 6 5 4 3 2 1");
    await button(page, "Use this order").click();
    await button(page, "Play this route").click();
    await expectOrder(page, "1 5 2 6 3 7 4 8");
  });
});
