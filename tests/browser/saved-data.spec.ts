import { readdirSync, readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { button, download, expect, expectAccessible, open, test } from "../support/fixtures";
import { chooseBackup, fillStorage, released, store, stored } from "../support/storage";

const FIXTURES = new URL("../fixtures/saved/", import.meta.url);
const DEAL = "dovetail.deal";
const STACKS = "dovetail.stacks";

/** What each key held in its first version. */
const everything = (): Record<string, string> =>
  Object.fromEntries(
    readdirSync(FIXTURES)
      .filter((file) => file.endsWith("-v1.json"))
      .map((file) => [`dovetail.${file.replace("-v1.json", "")}`, readFileSync(new URL(file, FIXTURES), "utf8")]),
  );

const ACES = ["Four aces", "ACAHASAD"];
const KINGS = ["Four kings", "KCKHKSKD"];
const QUEENS = ["Four queens", "QCQHQSQD"];

const version1 = (data: unknown) => JSON.stringify({ version: 1, data });
const backupOf = (entries: Record<string, string>) => version1(Object.entries(entries));
const stackNames = async (page: Page) => (await stored(page))[STACKS]?.match(/Four \w+/g)?.sort();

async function dealOneCard(page: Page): Promise<void> {
  await open(page, "#/deal?cards=52");
  await button(page, "Start").click();
  await button(page, "Next").click();
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", "1");
}

test("one file backs up and restores everything, with what was set aside", async ({ page }) => {
  // A release's deal is restored under today's keys, as the next test shows.
  const { [DEAL]: _, ...kept } = everything();
  const before = { ...kept, "dovetail.aside.1": "{broken" };
  expect(Object.keys(before).length).toBeGreaterThan(5);
  await store(page, before);
  const backup = await download(page, "Download a backup");
  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await chooseBackup(page, backup);
  await expect(page.getByRole("dialog")).toContainText("2 stacks");
  await expectAccessible(page);
  expect(await stored(page)).toEqual({});
  await button(page, "Restore").click();
  await expect(page.getByText("The backup is restored.")).toBeVisible();
  expect(await stored(page)).toEqual(before);

  await button(page, "Delete it").click();
  expect(await stored(page)).toEqual(kept);
  await button(page, "Bring it back").click();
  expect(await stored(page)).toEqual(before);
});

test("a backup file of version 1 restores", async ({ page }) => {
  await open(page, "#/about/data");
  const backup = readFileSync(new URL("../fixtures/backup-v1.json", import.meta.url), "utf8");
  await chooseBackup(page, backup);
  await button(page, "Restore").click();
  const { [DEAL]: deal, ...others } = Object.fromEntries<string>(JSON.parse(backup).data);
  const { [`${DEAL}-places`]: places, [`${DEAL}-plans`]: plans, ...restored } = await stored(page);
  expect(restored).toEqual(others);
  expect(JSON.parse(plans).data.plans).toMatchObject([{ deal: JSON.parse(deal).data }]);
  expect(JSON.parse(places).data).toMatchObject([{ at: { passes: 1, cards: 3 } }]);
});

test("a bad backup changes nothing, and a bad part of one does not replace good data", async ({ page }) => {
  await store(page, everything());
  for (const [text, cause] of [
    ["4C 2H", "not a Dovetail backup"],
    ['{"version":2,"data":[]}', "newer version"],
    [backupOf({ [DEAL]: "junk" }), "damaged"],
    [backupOf({ [DEAL]: '{"version":99,"data":{}}' }), "newer version"],
    [backupOf({ [DEAL]: version1(null), [STACKS]: version1([]) }), "holds nothing"],
  ]) {
    await chooseBackup(page, text);
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await stored(page)).toEqual(everything());
  }
  await chooseBackup(page, backupOf({ [DEAL]: "junk", [STACKS]: version1([KINGS]) }));
  await button(page, "Restore").click();
  await expect(page.getByText("the rest is set aside")).toBeVisible();
  await expect(page.getByText("The backup is restored.")).toHaveCount(0);
  expect(await stored(page)).toMatchObject({ [DEAL]: everything()[DEAL], "dovetail.aside.1": "junk" });
});

test("a good restore's claim goes when a cut-off file is tried", async ({ page }) => {
  await open(page, "#/about/data");
  const { backup } = released("shuffle");
  await chooseBackup(page, backup);
  await button(page, "Restore").click();
  await expect(page.getByText("The backup is restored.")).toBeVisible();
  await chooseBackup(page, backup.slice(0, 500));
  await expect(page.getByRole("alert")).toContainText("damaged");
  await expect(page.getByText("The backup is restored.")).toHaveCount(0);
});

test("a restore merges, replaces no deal, and can be undone", async ({ page }) => {
  await store(page, { ...released("hands").storage, [STACKS]: version1([ACES, KINGS]) });
  await chooseBackup(page, backupOf({ [STACKS]: version1([QUEENS]), [DEAL]: released("shuffle").storage[DEAL] }));
  await expect(page.getByRole("dialog")).toContainText("Whatever is here already stays.");
  const before = await stored(page);
  await button(page, "Restore").click();
  expect(await stackNames(page)).toEqual(["Four aces", "Four kings", "Four queens"]);
  await expect(page.getByText("This browser holds")).toContainText("2 deals in progress");

  await open(page, "#/about/credits");
  await open(page, "#/about/data");
  await button(page, "Undo the restore").click();
  expect(await stored(page)).toEqual(before);
  await expect(page.getByText("This browser holds")).toContainText("a deal in progress");
});

test("undoing a restore keeps what another tab has saved since", async ({ page, context }) => {
  await store(page, { [STACKS]: version1([ACES]) });
  await chooseBackup(page, backupOf({ [STACKS]: version1([KINGS]) }));
  await button(page, "Restore").click();
  await store(await context.newPage(), { [STACKS]: version1([ACES, KINGS, QUEENS]) });
  await expect(page.getByText("This browser holds 3 stacks.")).toBeVisible();
  await button(page, "Undo the restore").click();
  expect(await stackNames(page)).toEqual(["Four aces", "Four queens"]);
});

test("a backup's empty parts are not named, and erase nothing", async ({ page }) => {
  const { storage } = released("shuffle");
  await store(page, storage);
  const decks = everything()["dovetail.decks"];
  await chooseBackup(page, backupOf({ [DEAL]: version1(null), [STACKS]: version1([]), "dovetail.decks": decks }));
  await expect(page.getByRole("dialog")).toContainText("2 decks");
  await expect(page.getByRole("dialog")).not.toContainText(/stack|deal/);
  await button(page, "Restore").click();
  expect(await stored(page)).toMatchObject({ [DEAL]: storage[DEAL], [STACKS]: storage[STACKS] });
});

test("with 50 named decks, a backup that has another is refused, and one that has none is restored", async ({
  page,
}) => {
  const decks = version1(Array.from({ length: 50 }, (_, at) => [`Deck ${at}`, 52]));
  await store(page, { "dovetail.decks": decks });
  await chooseBackup(page, released("shuffle").backup);
  await expect(page.getByRole("alert")).toContainText("room for 50 decks");
  await expect(button(page, "Restore")).toHaveCount(0);
  await button(page, "Close").click();
  await chooseBackup(page, backupOf({ "dovetail.decks": decks, [STACKS]: version1([ACES]) }));
  await button(page, "Restore").click();
  await expect(page.getByText("This browser holds")).toContainText(/1 stack.*50 decks/);
});

test("with storage full a restore does nothing, though its first part would fit", async ({ page }) => {
  await store(page, { [STACKS]: version1([ACES]), room: "x".repeat(200) });
  await fillStorage(page);
  await page.evaluate(() => localStorage.removeItem("room"));
  const before = await stored(page);
  await chooseBackup(page, backupOf({ [STACKS]: version1([KINGS]), [DEAL]: released("shuffle").storage[DEAL] }));
  await button(page, "Restore").click();
  await expect(page.getByRole("alert")).toContainText("Nothing was changed");
  expect(await stored(page)).toEqual(before);
});

test("damaged data that is deleted stays deleted", async ({ page }) => {
  await store(page, { [STACKS]: "{broken" });
  await open(page, "#/table");
  await expect(page.getByRole("alert")).toContainText("is damaged");
  await open(page, "#/about/data");
  await button(page, "Delete it").click();
  await open(page, "#/table");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await page.locator("[data-card]").first().waitFor();
  await expect(page.getByRole("alert")).toHaveCount(0);
  expect(Object.values(await stored(page))).not.toContain("{broken");
});

for (const [text, cause] of [
  ['{"version":1,"data":', "is damaged"],
  ['{"version":99,"data":{}}', "is from a newer version"],
]) {
  test(`data that ${cause} is set aside and reported`, async ({ page }) => {
    await store(page, { [DEAL]: text });
    await dealOneCard(page);
    await expect(page.getByRole("alert")).toContainText(cause);
    await expect(page.getByRole("alert")).toBeInViewport();
    expect((await stored(page))["dovetail.aside.1"]).toBe(text);
  });
}

test("with storage full, unreadable data is not overwritten, and the app works and says so", async ({ page }) => {
  const [newer, PLANS] = [JSON.stringify({ version: 99, data: "x".repeat(9000) }), "dovetail.deal-plans"];
  await open(page, "#/about/data");
  await page.evaluate(([key, text]) => (localStorage[key] = text), [PLANS, newer]);
  await fillStorage(page);
  await page.reload();
  await dealOneCard(page);
  await expect(page.getByRole("alert").filter({ hasText: "cannot save" })).toBeVisible();
  expect((await stored(page))[PLANS]).toBe(newer);
});

test("with storage off, a deal outlasts a look at another screen and goes into a backup", async ({ page }) => {
  await page.addInitScript(() =>
    Object.defineProperty(window, "localStorage", {
      get() {
        throw new DOMException("denied", "SecurityError");
      },
    }),
  );
  await dealOneCard(page);
  await expect(page.getByRole("alert")).toContainText("cannot save");
  await open(page, "#/about/data");
  expect(String(await download(page, "Download a backup"))).toMatch(/"dovetail.deal-places".*"dovetail.deal-plans"/);
  await page.goBack();
  await expect(page.locator("[data-dealt]")).toHaveAttribute("data-dealt", "1");
});
