// The front page, which needs none of the app.
import type { Page } from "@playwright/test";
import { dealtNone, expectDealt, start } from "../support/dealing";
import { button, expect, expectAccessible, open, PHONE, test } from "../support/fixtures";
import { released, store } from "../support/storage";
import { openAfresh } from "../support/views";

test.use(PHONE);

const tile = (page: Page, name: string) => page.getByRole("main").getByRole("link", { name });

const JOBS = {
  "Shuffle a real deck": "Soft Shuffle",
  "Work out faros": "Table",
  "Learn a stack": "Table",
  "See why seven riffles": "Mixing",
  "Test my shuffle": "Mixing",
  "Make a pattern": "Patterns",
};

test("every job is in view and can be pressed before any WebAssembly has come", async ({ page }) => {
  let letThrough!: () => void;
  const held = new Promise<void>((resolve) => (letThrough = resolve));
  await page.route("**/*.wasm", (route) => held.then(() => route.continue()));
  await page.goto("./?utm_source=a", { waitUntil: "commit" });
  for (const job of Object.keys(JOBS)) await expect(tile(page, job)).toBeInViewport({ ratio: 1 });
  const early = await page.getByRole("banner").ariaSnapshot();
  await tile(page, "Shuffle a real deck").tap();
  await expect(page.getByText("Seven riffles mix 52 cards")).toBeVisible();
  letThrough();
  await expect(button(page, "Start")).toBeVisible();
  const other = await page.context().newPage();
  await open(other, "#/?utm_source=a");
  expect(await other.getByRole("banner").ariaSnapshot()).toBe(early);
});

test("each tile opens its screen, and Back returns", async ({ page }) => {
  await open(page, "");
  await expectAccessible(page);
  for (const [job, screen] of Object.entries(JOBS)) {
    await tile(page, job).tap();
    await expect(page).toHaveTitle(`${screen} · Dovetail`);
    await expect(page.getByRole("main").getByRole("heading", { level: 1 })).toBeAttached();
    await expect(page.getByRole("alert")).toHaveCount(0);
    await page.goBack();
    await expect(page).toHaveTitle("Dovetail: shuffle cards, exactly");
    await expect(page.locator("main")).toHaveCount(1);
  }
});

test("unfinished work comes first, and leads back to its place", async ({ page }) => {
  await start(page, "cards=40");
  await page.keyboard.press("ArrowRight");
  await expectDealt(page, 1);
  await start(page, "cards=1200");
  await open(page, "#/table?deck=8");
  await button(page, "Out faro").tap();
  await page.getByRole("link", { name: "Dovetail" }).tap();
  await expect(page.locator("[data-waiting] b")).toHaveText([/^1,200 cards/, /^40 cards/]);
  await expect(page.getByRole("main").getByRole("link").first()).toHaveAttribute("data-waiting");
  await expectAccessible(page);
  for (const way of ["Work out faros", "The Table 1 step"]) {
    await tile(page, way).tap();
    await expect(page.locator('[data-position="2"]')).toHaveAttribute("data-card", "5");
    await expect(page).toHaveURL(/steps=out$/);
    await page.goBack();
  }
  await openAfresh(page, "");
  await tile(page, "40 cards").tap();
  await dealtNone(page);
  await expectDealt(page, 1);
});

test("a release's deal and deck are listed before the app has taken them in, and names stay text", async ({ page }) => {
  const { storage, expected } = released("hands");
  const name = "<b>Q&A?</b> 100%";
  await store(page, { ...storage, "dovetail.decks": JSON.stringify({ version: 1, data: [[name, 30]] }) });
  await openAfresh(page, "");
  const due = tile(page, "due today");
  const count = parseInt((await due.locator("span").textContent())!);
  await due.tap();
  await expect(page.locator(".trainer-title")).toContainText(`${count} left`);
  await page.goBack();
  await page.locator("[data-waiting]", { hasText: "40 cards" }).tap();
  await expectDealt(page, expected.dealt);
  await open(page, "#/");
  await tile(page, name).tap();
  await button(page, "Start").tap();
  await expectDealt(page, 0);
  await open(page, "#/");
  await expect(page.locator("[data-waiting] b")).toHaveText([name, /^40 cards/]);
});
