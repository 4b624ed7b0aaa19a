// The Patterns screen's four views: what they draw, and what their controls do.
import { writeFileSync } from "node:fs";
import { crc32 } from "node:zlib";
import type { Page } from "@playwright/test";
import { button, download, expect, expectAccessible, open, reference, test } from "../support/fixtures";
import {
  caption,
  decode,
  downloaded,
  levels,
  samplePng,
  settled,
  show,
  stage,
  staged,
  unfold,
} from "../support/patterns";

const expected = JSON.parse(reference("patterns.json"));

/** Opens a link and downloads at once, without waiting for the stage. */
async function cells(page: Page, link: string): Promise<string[]> {
  await open(page, `#/patterns/${link}`);
  return levels(await downloaded(page));
}

/** A PNG's header has its height, which spares decoding millions of pixels. */
const downloadedHeight = async (page: Page) => (await download(page, "Download PNG")).readUInt32BE(20);

const field = (page: Page, name: string) => page.getByRole("textbox", { name, exact: true });
const group = (page: Page, name: string) => page.getByRole("group", { name, exact: true });
const thumbnails = (page: Page, name: string) =>
  group(page, name)
    .first()
    .locator("canvas")
    .evaluateAll((all: HTMLCanvasElement[]) => all.map((canvas) => canvas.toDataURL()));

test("it opens on a fractal, with a gallery that leads to every view", async ({ page }) => {
  await open(page, "#/patterns");
  await expect(caption(page)).toContainText("256 × 256 cells");
  await expect.poll(async () => new Set(await thumbnails(page, "Gallery")).size).toBe(12);
  await expect(page.locator(".pattern-tile")).toHaveCount(12);
  await unfold(page, "Edit the recipe");
  await unfold(page, "More settings");
  await unfold(page, "Every recipe one change away");
  await expect(page.locator(".pattern-neighbours button")).toHaveCount(64);
  await expectAccessible(page);
  for (const [name, title] of [
    ["Moiré", "Squares"],
    ["288 cards", "Rows"],
    ["Periods", "Periods"],
  ]) {
    await button(page, name).click();
    await expect(page.getByRole("heading", { level: 1 })).toHaveText(title);
    await expect(button(page, name)).toBeFocused();
    await expectAccessible(page);
  }
});

test("a download has one pixel a cell, with 1 lighter than 0 in every palette", async ({ page }) => {
  const baseline = await import(new URL("../bench/baseline.mjs", import.meta.url).href);
  const rows = (steps: number) => baseline.fractal([0, 0, 7, 7], steps).map((row: number[]) => row.join(""));
  expect(await cells(page, "fractal?recipe=0,0,7,7&steps=8")).toEqual(rows(8));
  await page.emulateMedia({ colorScheme: "dark" });
  for (const palette of ["ember", "lagoon", "orchid", "moss", "ink"]) {
    expect(await cells(page, `fractal?recipe=0,0,7,7&steps=3&palette=${palette}`)).toEqual(rows(3));
  }
  await unfold(page, "More settings");
  await page.getByLabel("Enlarge small downloads").check();
  expect(await downloadedHeight(page)).toBe(2048);
});

test("fractals in each colouring and layout are the reference's", async ({ page }) => {
  const ofRecipe = expected.fractals.filter(({ recipe }: { recipe: number[] }) => recipe.join() === "2,1,15,14");
  for (const { recipe, start, steps, layout, mode, rows } of ofRecipe) {
    const colours = { binary: "two", rgb: "three", grey: "grey" }[mode as string];
    const rest = `colours=${colours}&layout=${layout.replace("interleave", "shuffled")}`;
    expect(await cells(page, `fractal?recipe=${recipe}&start=${start.join("/")}&steps=${steps}&${rest}`)).toEqual(rows);
  }
  await show(page, "fractal?recipe=0,0,7,7&start=10/01&steps=3");
  await unfold(page, "More settings");
  const shuffled = levels(await downloaded(page));
  await button(page, "Without").click();
  const blocks = levels(await downloaded(page));
  await button(page, "Side by side").click();
  expect(levels(await downloaded(page))).toEqual(shuffled.map((row, r) => `${row} ${blocks[r]}`));
  await button(page, "Without").click();
  for (const [name, key] of [
    ["Turned", 7],
    ["Mirrored", 3],
  ] as const) {
    await button(page, name).click();
    expect(levels(await downloaded(page))).toEqual(expected.overlays_of_blocks_0_0_7_7[key]);
  }
});

test("a recipe is edited by icon, and its thumbnails show what each change gives", async ({ page }) => {
  await show(page, "fractal?recipe=0,0,7,7&steps=5");
  await unfold(page, "Edit the recipe");
  await button(page, "Bottom left copy: 7, turned right").click();
  await expect.poll(async () => new Set(await thumbnails(page, "Change the bottom left copy")).size).toBe(16);
  const promised = (await thumbnails(page, "Change the bottom left copy"))[13].split(",")[1];
  await button(page, "13, turned left and inverted").click();
  await expect(page).toHaveURL(/recipe=0,0,13,7&steps=5$/);
  expect(await downloaded(page)).toEqual(await decode(page, Buffer.from(promised, "base64")));
  await button(page, "Bottom right cell").click();
  await expect(page).toHaveURL(/start=10\/01$/);
  await button(page, "Surprise me").click();
  await expect(page).not.toHaveURL(/recipe=0,0,13,7&/);
  expect(new Set(levels(await downloaded(page))).size).toBeGreaterThan(20);
  await page.goBack();
  await expect(button(page, "Bottom left copy: 13, turned left and inverted")).toBeVisible();
});

test("the words follow the colours, the layout and the axes", async ({ page }) => {
  await show(page, "fractal?recipe=0,0,7,15&steps=3&colours=grey&layout=blocks");
  await unfold(page, "Edit the recipe");
  await unfold(page, "More settings");
  await expect(button(page, "Bottom left copy: 7, turned right and lightened")).toBeVisible();
  await expect(page.getByRole("button", { name: /inverted/ })).toHaveCount(0);
  await expect(page.getByText("A light F lightens its copy")).toBeVisible();
  await button(page, "Three").click();
  await expect(button(page, "15, turned right and recoloured")).toBeVisible();
  await expect(page.locator(".lede")).toContainText("laid in a square");
  await expect(page.getByLabel("Enlarge small downloads")).toBeVisible();
  await show(page, "squares?axes=columns");
  await expect(page.locator(".lede")).toContainText("a picture’s columns");
});

test("rows, paths and Thue–Morse are the reference's", async ({ page }) => {
  await show(page, "rows");
  await unfold(page, "More settings");
  await field(page, "Cards").fill("12");
  for (const [name, key] of [
    ["Reversed", "reverse"],
    ["Inverted", "invert"],
    ["As it is", "plain"],
  ]) {
    await button(page, name).click();
    expect(levels(await downloaded(page))).toEqual(expected.stacked_rows_12[key]);
  }
  await page.getByLabel("Picture", { exact: true }).selectOption("One card’s path");
  await button(page, "Cards: more").click();
  await page.getByLabel("Stop when it comes back").check();
  await expect(caption(page)).toHaveText("The card goes from position 1 to 2, 4, 8, 1: back after 4 shuffles.");
  await button(page, "Backwards").click();
  expect(levels(await downloaded(page)).map((row) => row.indexOf("1"))).toEqual([...expected.trajectory[2].inverse, 0]);
  expect(await cells(page, "rows?picture=paths&size=22")).toEqual(expected.orbit_stack_11);
  expect((await cells(page, "rows?picture=thue-morse&steps=4")).at(-1)).toBe(expected.thue_morse_growth[4]);
  await page.getByRole("slider", { name: "Steps" }).press("ArrowLeft");
  await expect(caption(page)).toContainText(`16 cells: ${expected.thue_morse_growth[3]}.`);
  await show(page, "rows?size=4096&once=yes");
  await expect(caption(page)).toContainText("4,096 cards come back after 24 shuffles");
});

test("squares are the reference's, and the slider ends where they come back", async ({ page }) => {
  expect(await cells(page, "squares?shape=cross&size=8&axes=columns&steps=2")).toEqual(expected.one_axis_8x8.cross[2]);
  expect(await cells(page, "squares?shape=triangle&size=8&variant=reverse&steps=3")).toEqual(
    expected.reverse_second_halves_8x8[3],
  );
  const last = expected.invert_two_quadrants_10x10[4];
  expect(await cells(page, "squares?shape=blank&size=10&variant=invert&steps=4")).toEqual(last);
  await unfold(page, "More settings");
  await page.getByLabel("Tile it").check();
  expect(levels(await downloaded(page))[11]).toBe([last[0], last[0], last[0]].join("0"));
  await show(page, "squares?size=1024");
  const start = await staged(page);
  await page.getByRole("slider", { name: "Shuffles" }).press("End");
  await expect(caption(page)).toContainText(
    "after 20 shuffles. Every cell is back after 20. The picture is as it began.",
  );
  expect(await staged(page)).toBe(start);
});

test("your own picture is shuffled in colour, and never leaves the device", async ({ page, baseURL }) => {
  await show(page, "squares?size=6&steps=2");
  const buffer = await samplePng(page, 10, 6);
  const sent: string[] = [];
  page.on("request", (request) => sent.push(`${request.method()} ${request.url().replace(baseURL!, "")}`));
  await page.getByLabel("Open a picture").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer });
  await expect(page).toHaveURL(/shape=own&size=6&steps=0$/);
  await settled(page);
  await page.getByRole("slider", { name: "Shuffles" }).press("ArrowRight");
  const middle = (await decode(page, buffer)).flatMap((row) => row.slice(2, 8));
  expect(await downloaded(page)).toEqual(expected.shuffle2d_6x6[1].map((row: number[]) => row.map((at) => middle[at])));
  expect(sent.filter((url) => !/^GET (blob:.*|(app-\d+-\d+\/)?[\w.-]{1,40})$/.test(url))).toEqual([]);
  await page.reload();
  await expect(page.getByText("a shape stands in for it")).toBeVisible();
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.getByLabel("Choose it again").setInputFiles({ name: "mine.png", mimeType: "image/png", buffer });
  await expect(page.getByText("a shape stands in for it")).toBeHidden();
  expect(await downloaded(page)).toEqual(expected.shuffle2d_6x6[1].map((row: number[]) => row.map((at) => middle[at])));
});

test("a period is picked by pointer or keys, and leads to its rows and to the Table", async ({ page }) => {
  await show(page, "periods?upto=52&cards=10");
  await stage(page).click({ position: { x: (await stage(page).boundingBox())!.width - 28, y: 38 } });
  await expect(caption(page)).toHaveText("52 cards come back after 52 in-shuffles, and are reversed after 26.");
  await page.keyboard.press("ArrowLeft");
  await expect(page.locator("#announcer")).toHaveText(
    "50 cards come back after 8 in-shuffles, and are never reversed.",
  );
  await page.keyboard.press("ArrowRight");
  await expect(page.getByRole("link", { name: "Lay it on the Table" })).toHaveAttribute(
    "href",
    /^#\/table\?deck=52&next=(in,){51}in$/,
  );
  await unfold(page, "More settings");
  await expect(page.getByText("An out-shuffle leaves the top card on top")).toBeVisible();
  await button(page, "Out").click();
  await expect(page.getByRole("link", { name: "Lay it on the Table" })).toHaveAttribute("href", /next=(out,){7}out$/);
  await expect(caption(page)).toContainText("52 cards come back after 8 out-shuffles");
  const first = await staged(page);
  await page.getByLabel("Show every return").check();
  expect(await staged(page)).not.toBe(first);
  expect(await downloadedHeight(page)).toBe(1500);
  await page.getByRole("link", { name: /cards’ rows/ }).click();
  await expect(caption(page)).toContainText("50 cards come back after 8 shuffles");
  await show(page, "periods?cards=20000");
  await expect(caption(page)).toContainText("20,000 cards come back after 812 in-shuffles");
  await expect(page.locator(".pattern-panel a")).toHaveCount(0);
});

test("what is refused gets a message that names the cause, and the last picture stays", async ({ page }) => {
  await show(page, "squares?size=80&steps=3");
  const before = await staged(page);
  const refused = async (cause: string) => {
    await expect(page.getByRole("alert")).toContainText(cause);
    expect(await staged(page)).toBe(before);
  };
  for (const [link, cause] of [
    ["fractal?recipe=0,0,7,16", "from 0 to 15: “16” is too large"],
    ["fractal?steps=12", "from 0 to 11: “12”"],
    ["squares?size=2048", "1,024"],
    ["squares?size=81", "81 is odd"],
  ]) {
    await open(page, `#/patterns/${link}`);
    await refused(cause);
  }
  await field(page, "Size").fill("243");
  await refused("243 is odd");
  await field(page, "Size").fill("abc");
  await expect(page.getByRole("alert")).toHaveText([/“abc” is not a number/]);
  await field(page, "Size").fill("80");

  // A header that claims 9,000 pixels a side, with its checksum mended.
  const huge = await samplePng(page, 8, 8);
  [16, 20].forEach((at) => huge.writeUInt32BE(9000, at));
  huge.writeUInt32BE(crc32(huge.subarray(12, 29)), 29);
  for (const [buffer, cause] of [
    [Buffer.from("Not a picture"), "is not a picture"],
    [Buffer.alloc(0), "is not a picture"],
    [huge, "9000 × 9000"],
    [Buffer.alloc(40_000_001), "40 MB"],
  ] as const) {
    // A file on disk, since a buffer this large takes seconds to reach the page.
    const path = test.info().outputPath(`${buffer.length}.png`);
    writeFileSync(path, buffer);
    await page.getByLabel("Open a picture").setInputFiles(path);
    await refused(cause);
  }
  await expectAccessible(page);
});

test("each view is found as it was left, by way of another screen", async ({ page }) => {
  await show(page, "fractal?recipe=0,0,7,7&steps=4");
  await button(page, "Surprise me").click();
  await expect(page).not.toHaveURL(/recipe=0,0,7,7&/);
  const made = page.url();
  for (const name of ["Periods", "Lay it on the Table", "Patterns", "Fractals"]) {
    await page.getByRole("link", { name, exact: true }).click();
  }
  await expect(page).toHaveURL(made);
});

test("a half-typed size does not move the path's card, and the slider agrees with the caption", async ({ page }) => {
  await show(page, "rows?picture=path&size=52&card=40");
  await field(page, "Cards").clear();
  await field(page, "Cards").press("6");
  await expect(page).toHaveURL(/size=6&card=6/);
  await field(page, "Cards").press("0");
  await expect(page).toHaveURL(/size=60&card=40/);
  await show(page, "squares?size=100&steps=100");
  await field(page, "Size").fill("128");
  await expect(caption(page)).toContainText("128 × 128 cells after 100 shuffles");
  await expect(page.getByRole("slider", { name: "Shuffles" })).toHaveValue("100");
});

test("a download arrives although its screen is left at once", async ({ page }) => {
  await show(page, "fractal?steps=11");
  const file = page.waitForEvent("download");
  await button(page, "Download PNG").click();
  await page.getByRole("link", { name: "About" }).click();
  expect((await file).suggestedFilename()).toBe("dovetail-fractal-recipe-0-0-7-7-steps-11.png");
});
