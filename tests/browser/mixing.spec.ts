// The curves, and the chart that every view of Mixing shares.
import { PHONE, button, download, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import { cells, csv, field, heading, plot, readout, slider } from "../support/mixing";
import { unfold } from "../support/table";

const published = JSON.parse(reference("mixing-published.json"));
const exact = JSON.parse(reference("mixing-exact.json"));

test("it leads with the answer, and the values for 52 cards are Table 1", async ({ page }) => {
  await open(page, "#/mixing?cards=52&shuffles=20");
  await expect(heading(page)).toHaveText("52 cards: 7 riffles");
  await expect(button(page, "Download CSV")).toHaveCount(1);
  const rows = await csv(page);
  expect(Object.keys(rows[0]).join()).toBe(
    "cards,shuffles,total_variation,separation,information_bits,hellinger,log10_l2,log10_linf",
  );
  expect(rows.map((row) => row.shuffles)).toEqual(Array.from({ length: 20 }, (_, at) => at + 1));
  expect(rows.slice(0, 10).map((row) => row.total_variation.toFixed(3))).toEqual(published.bd_table1.values);

  await page.getByText("Table of values").click();
  const shown = await cells(page, /^Values/);
  expect(shown.slice(0, 10).map((row) => Number(row[1]).toFixed(3))).toEqual(published.bd_table1.values);
  expect(shown[19]).toEqual(["20", "4.2016×10⁻⁵"]);
  await expectAccessible(page);
});

test("several decks download every measure to a relative 1e-9", async ({ page }) => {
  await open(page, "#/mixing?cards=4,52,208,312,1000&shuffles=40");
  const rows = await csv(page);
  expect(rows).toHaveLength(200);
  for (const known of exact.riffle as Record<string, number>[]) {
    const ours = rows.find((row) => row.cards === known.cards && row.shuffles === known.shuffles)!;
    for (const name in known) expect(Math.abs(ours[name] / known[name] - 1), name).toBeLessThan(1e-9);
  }
});

test("the measure, threshold and axis change the answer and survive a reload", async ({ page }) => {
  await open(page, "#/mixing");
  const answers = {
    Separation: 11,
    "Information left": 6,
    "Hellinger distance": 7,
    "ℓ² distance": 8,
    "ℓ∞ distance": 12,
  };
  for (const [label, riffles] of Object.entries(answers)) {
    await page.getByLabel("Measure").selectOption({ label });
    await expect(heading(page)).toHaveText(`52 cards: ${riffles} riffles`);
    await expect(plot(page)).toHaveAccessibleName(`Chart: ${label} after riffle shuffles`);
  }
  await page.getByLabel("Measure").selectOption({ label: "Total variation" });
  await slider(page, "Threshold").fill("21");
  await slider(page, "Riffles shown").fill("30");
  await unfold(page, "Axis and overlays");
  await button(page, "Log").click();
  await expect(page).toHaveURL(/shuffles=30&measure=total-variation&axis=log&threshold=0.01$/);
  await page.reload();
  await expect(heading(page)).toHaveText("52 cards: 13 riffles");
  await expect(button(page, "Log")).toHaveAttribute("aria-pressed", "true");
  await expect(plot(page)).toHaveAttribute("aria-valuemax", "29");
});

test("decks are added and removed, and the overlays show Theorem 2 and information", async ({ page }) => {
  await open(page, "#/mixing");
  await button(page, "Add a deck").click();
  await field(page, "Second deck").fill("312");
  await expect(page.locator(".lede")).toContainText("312 cards need 11 riffles");
  await expectAccessible(page);
  await button(page, "Remove the second deck").click();
  await expect(button(page, "Add a deck")).toBeFocused();
  await unfold(page, "Axis and overlays");
  await page.getByLabel("limit curve").check();
  await page.getByLabel("Show the information left").check();
  await expect(readout(page)).toHaveText(["7", "0.334061", "0.23% (0.524 bits)", "0.327587"]);
  await unfold(page, "has a cutoff");
  await expect(page.getByText("3.52% after 5 and 0.92% after 6")).toBeVisible();
  await expect(page.getByText("1.5 log₂ n, here 8.55")).toContainText(/down to 0\.115 .* about 2\.2 riffles earlier/);
});

test("what matters in a deck is set beside every card's separation, and typed counts are never lost", async ({
  page,
}) => {
  const [matters, counts] = [page.getByLabel("What matters"), field(page, "Cards of each kind")];
  await open(page, "#/mixing?kinds=24,36");
  await expect(heading(page)).toHaveText("Lands and spells in 60 cards: 6 riffles");
  await expect(page.locator(".lede")).toContainText(/\d+ riffles if every card matters.*starts stacked by kind/);
  const [first] = await csv(page);
  expect([first.shuffles, first.separation]).toEqual([1, expect.closeTo(0.9687295385348316, 10)]);
  await counts.fill("20 lands, 10 × 4");
  await expect(page).toHaveURL(/#\/mixing\?kinds=20,10x4$/);
  await counts.fill("20 lands, 251 × 1");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("to 250");
  await expect(heading(page)).toHaveText(/^11 kinds in 60 cards/);
  await expectAccessible(page);
  await counts.fill("20 lands, 245 × 4");
  await expect(heading(page)).toHaveText(/^246 kinds in 1,000 cards/);
  await matters.selectOption("Blackjack values");
  await expect(readout(page)).toHaveText(["9", "0.365673", /^0\.9/]);
  await matters.selectOption("Every card");
  await expect(heading(page)).toHaveText("52 cards: 11 riffles");
  await matters.selectOption("My own counts");
  await expect(counts).toHaveValue("20 lands, 245 × 4");
});

test("the chart reaches past its answer, unless the riffles to show have been chosen", async ({ page }) => {
  await open(page, "#/mixing?threshold=0.000000001");
  await expect(heading(page)).toHaveText("52 cards: 36 riffles");
  await expect(readout(page).first()).toHaveText("36");
  await expect(slider(page, "Riffles shown")).toHaveValue("39");
  await open(page, "#/mixing?threshold=0.000000001&shuffles=20");
  await expect(plot(page)).toHaveAttribute("aria-valuemax", "19");
  expect(await csv(page)).toHaveLength(20);
});

test("information is in per cent throughout, and a picture's name says what it shows", async ({ page }) => {
  await open(page, "#/mixing?cards=52,104&measure=information");
  await expect(slider(page, "Threshold")).toHaveAttribute("aria-valuetext", "1%");
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, "Download PNG").click()]);
  expect(file.suggestedFilename()).toBe("dovetail-information-52-104-cards.png");
});

test("values are read by mouse and by keyboard", async ({ page }) => {
  await open(page, "#/mixing");
  await plot(page).hover({ position: { x: 5, y: 100 } });
  await expect(readout(page)).toHaveText(["1", "1.000000"]);
  await heading(page).hover();
  await expect(readout(page)).toHaveText(["7", "0.334061"]);
  await plot(page).press("ArrowLeft");
  await expect(plot(page)).toHaveAttribute("aria-valuetext", /Riffles: 6. 52 cards: 0.613550/);
  await plot(page).press("End");
  await plot(page).press("ArrowRight");
  await expect(readout(page).first()).toHaveText("20");
});

test("the picture fits a slide, and the link is the view's", async ({ page, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await open(page, "#/mixing?cards=52,104");
  const png = await download(page, "Download PNG");
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1920, 1080]);
  expect(png.length).toBeGreaterThan(60_000);
  await button(page, "Copy link").click();
  await expect.poll(() => page.evaluate(() => navigator.clipboard.readText())).toBe(page.url());
});

test("a value out of range names the limit, and the last good chart stays", async ({ page }) => {
  await open(page, "#/mixing?cards=104");
  await field(page, "Cards").fill("10001");
  await expect(page.getByRole("alert")).toContainText("from 2 to 10,000");
  await expect(heading(page)).toHaveText("104 cards: 8 riffles");
  await field(page, "Cards").fill("208");
  await expect(page.getByRole("alert")).toHaveCount(0);
  for (const [query, message] of [
    ["cards=1", "from 2 to 10,000"],
    ["cards=208&shuffles=41", "from 1 to 40"],
    ["cards=208&threshold=2", "“threshold”"],
  ]) {
    await open(page, `#/mixing?${query}`);
    await expect(page.getByRole("alert")).toContainText(message);
    await expect(heading(page)).toHaveText("208 cards: 10 riffles");
    await expect(plot(page)).toBeVisible();
  }
});

test("10,000 cards are computed, and a download waits for them", async ({ page }) => {
  await open(page, "#/mixing");
  await expect(plot(page)).toBeVisible();
  await field(page, "Cards").fill("10,000");
  expect((await csv(page))[0].cards).toBe(10_000);
  await expect(heading(page)).toHaveText("10,000 cards: 18 riffles");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("the plot stays in sight of its controls, and fits a phone on its side", async ({ page }) => {
    await open(page, "#/mixing");
    await expect(plot(page)).toBeVisible();
    await slider(page, "Threshold").evaluate((it) => it.scrollIntoView({ block: "center" }));
    await expect(plot(page)).toBeInViewport({ ratio: 0.99 });
    await page.setViewportSize({ width: 844, height: 390 });
    for (const [link, answer] of [
      ["#/mixing", "52 cards: 7 riffles"],
      ["#/mixing/top-to-random", "151 moves"],
    ]) {
      await open(page, link);
      await expect(heading(page)).toContainText(answer);
      await page.evaluate(() => scrollTo(0, 0));
      await expect(plot(page)).toBeInViewport({ ratio: 0.99 });
    }
  });

  test("the chart is drawn at the screen's density, follows the theme and is read by touch", async ({ page }) => {
    await open(page, "#/mixing");
    const canvas = plot(page).locator("canvas");
    await expect.poll(() => canvas.evaluate((it: HTMLCanvasElement) => it.width / it.clientWidth)).toBe(2);
    const pixelsOf = (colour: number[]) =>
      canvas.evaluate((it: HTMLCanvasElement, wanted) => {
        const { data } = it.getContext("2d")!.getImageData(0, 0, it.width, it.height);
        return data.filter((_, at) => at % 4 === 0 && wanted.every((part, of) => data[at + of] === part)).length;
      }, colour);
    await expect.poll(() => pixelsOf([0x17, 0x69, 0x4a])).toBeGreaterThan(1000);
    await page.emulateMedia({ colorScheme: "dark" });
    await expect.poll(() => pixelsOf([0x62, 0xcf, 0x9f])).toBeGreaterThan(1000);
    await plot(page).tap({ position: { x: (await plot(page).boundingBox())!.width - 12, y: 100 } });
    await expect(readout(page)).toHaveText(["20", "4.2016×10⁻⁵"]);
  });
});
