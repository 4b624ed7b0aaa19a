import { button, doubleTap, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { card, order, openTool } from "../support/table";
import { placementLink, route, TOO_MANY_PLACEMENTS, type Placement } from "../support/workbench";

test.use({ reducedMotion: "reduce" });

test("the solver finds the fewest moves, or says why it cannot", async ({ page }) => {
  const placements: Placement[] = JSON.parse(reference("table.json")).placements;
  for (const placement of placements.filter((_, at) => at % 3 === 0)) {
    const { from, to, fewest } = placement;
    await open(page, placementLink(placement));
    await expect(page.getByLabel("First goes to")).toHaveValue(String(to[0]));
    const moves = fewest === null ? /^none$/ : new RegExp(`^\\w+(,\\w+){${fewest - 1}}$`);
    await expect(page.locator("[data-route]")).toHaveAttribute("data-route", moves);
    if (fewest === null) continue;
    await button(page, "Play this route").click();
    await expect(page.locator("[data-route]")).toHaveText("The cards are in place.");
    const deck = (await order(page)).split(" ").map(Number);
    expect(to.map((position) => deck[position - 1])).toEqual(from);
  }
  await open(page, "#/table?deck=52&place=1:1,52:2&cuts=no");
  await expect(page.locator('[data-route="none"]')).toContainText("mirror pairs");
  await page.getByLabel("Allow cuts").check();
  await expect(page.locator("[data-route]")).toContainText("Shortest route");
});

test("the solver places five cards, and refuses six", async ({ page }) => {
  const placements: Placement[] = JSON.parse(reference("workbench.json")).placements;
  for (const placement of placements) {
    const { from, to, fewest } = placement;
    await open(page, placementLink(placement));
    if (from.length > 5) {
      await expect(page.getByRole("alert")).toContainText("at most 5 cards");
      continue;
    }
    await expect(page.getByLabel("Fifth goes to")).toHaveValue(String(to[4]));
    expect(await route(page)).toHaveLength(fewest!);
    await button(page, "Play this route").click();
    await expect(page.locator("[data-route]")).toHaveText("The cards are in place.");
    const deck = (await order(page)).split(" ").map(Number);
    expect(to.map((position) => deck[position - 1])).toEqual(from);
  }
});

test("a search past the limit can be stopped, and is refused with its depth", async ({ page }) => {
  test.slow();
  await open(page, TOO_MANY_PLACEMENTS);
  await expect(page.getByText(/Searching routes of/)).toBeVisible();
  await button(page, "Stop").click();
  await expect(page.locator("[data-depth]")).toContainText(/no route within \d+ moves/);
  await button(page, "Run again").click();
  await expect(page.getByRole("alert")).toContainText(/limit of 7,000,000.*no route within/, { timeout: 60_000 });
});

test("a royal flush sent to the dealer of four is shown in four hands", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await openTool(page, "Find a route");
  await page.getByLabel("Take").selectOption("A royal flush in spades");
  await page.getByLabel("Send them to").selectOption("Dealer of 4");
  const steps = await route(page);
  await expectAccessible(page);
  await page.emulateMedia({ reducedMotion: "reduce" });
  await doubleTap(button(page, "Play this route"));
  await expect(page).toHaveURL(new RegExp(`steps=${steps.join(",")}&`));
  const deck = (await order(page)).split(" ");
  expect([4, 8, 12, 16, 20].map((position) => deck[position - 1]).sort()).toEqual(["AS", "JS", "KS", "QS", "TS"]);
  await openTool(page, "Who gets what");
  await expect(page.getByLabel("Players")).toHaveValue("4");
});

test("the solver deals four of a kind to a seat", async ({ page }) => {
  await open(page, "#/table?deck=mnemonica");
  await openTool(page, "Find a route");
  await button(page, "Try the aces to the dealer of five hands").click();
  await expect(page.getByLabel("Send them to")).toHaveValue("Dealer of 5");
  await page.getByLabel("Take").selectOption("The kings");
  await page.getByLabel("Send them to").selectOption("Player 2 of 3");
  await button(page, "Play this route").click();
  await expect(page.locator("[data-route]")).toHaveText("The cards are in place.");
  const deck = (await order(page)).split(" ");
  expect([2, 5, 8, 11, 14].filter((position) => deck[position - 1][0] === "K")).toHaveLength(4);
  await expect(page.getByRole("option", { name: /king.*marked/ })).toHaveCount(4);
});

test("any four cards of a hand will do, unless the link names only four positions", async ({ page }) => {
  const answer = page.locator("[data-route]");
  await open(page, "#/table?deck=mnemonica");
  await openTool(page, "Find a route");
  await page.getByLabel("Take").selectOption("The aces");
  await page.getByLabel("Send them to").selectOption("Dealer of 5");
  await expect(page).toHaveURL(/&order=any&hand=5,10,15,20,25$/);
  await page.reload();
  await expect(answer).toContainText(/hand’s places \(here .*25\), 11 moves/);
  await open(page, `#${page.url().split("#")[1].split("&hand")[0]}`);
  await expect(answer).toContainText("Shortest route, 18 moves");
});

test("the solver waits until its route has been played", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install({ time: 0 });
  await open(page, "#/table?deck=8&place=1:2");
  await expect(page.locator("[data-route]")).toHaveAttribute("data-route", "in");
  await page.clock.pauseAt(3_600_000);
  await button(page, "Play this route").click();
  await page.clock.runFor(300);
  await expect(card(page, "1")).toHaveAttribute("data-position", "2");
  await expect(page.locator(".table-answer")).toHaveText("Playing…");
  await page.clock.resume();
  await expect(page.locator(".table-answer")).toHaveText("The cards are in place.");
});
