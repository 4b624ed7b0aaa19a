// Reading the Patterns screen's pictures.
import type { Locator, Page } from "@playwright/test";
import { download, expect, open } from "./fixtures";

/** Pixels as 0xrrggbb, row by row; -1 where a pixel is transparent. */
export type Picture = number[][];

export const stage = (page: Page): Locator => page.getByRole("img", { name: "The picture" });
export const caption = (page: Page): Locator => page.locator("#pattern-caption");

/** Waits until the stage shows what the controls say. */
export async function settled(page: Page): Promise<void> {
  await expect(caption(page)).not.toBeEmpty({ timeout: 60_000 });
  await page.evaluate(() => new Promise(requestAnimationFrame));
  await page.locator('.pattern-stage[aria-busy="false"]').waitFor({ timeout: 60_000 });
}

/** Opens a link such as `fractal?steps=3`, and waits for its picture. */
export async function show(page: Page, link: string): Promise<void> {
  await open(page, `#/patterns/${link}`);
  await settled(page);
}

export async function decode(page: Page, png: Buffer): Promise<Picture> {
  const text = await page.evaluate(async (base64) => {
    const bitmap = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const context = new OffscreenCanvas(bitmap.width, bitmap.height).getContext("2d")!;
    context.drawImage(bitmap, 0, 0);
    const row = (y: number) => {
      const bytes = new DataView(context.getImageData(0, y, bitmap.width, 1).data.buffer);
      return Array.from({ length: bitmap.width }, (_, x) =>
        bytes.getUint8(4 * x + 3) ? bytes.getUint32(4 * x) >>> 8 : -1,
      );
    };
    return JSON.stringify(Array.from({ length: bitmap.height }, (_, y) => row(y)));
  }, png.toString("base64"));
  return JSON.parse(text);
}

export const downloaded = async (page: Page): Promise<Picture> => decode(page, await download(page, "Download PNG"));

/** The stage's pixels as a PNG in base 64, once it has settled. */
export async function staged(page: Page): Promise<string> {
  await settled(page);
  return stage(page).evaluate((canvas: HTMLCanvasElement) => canvas.toDataURL().split(",")[1]);
}

const lightness = (rgb: number) => 0.299 * (rgb >> 16) + 0.587 * ((rgb >> 8) & 255) + 0.114 * (rgb & 255);

/** A picture as the reference writes it: each pixel is its colour's rank, from 0 for the darkest. */
export function levels(picture: Picture): string[] {
  const colours = [...new Set(picture.flat())].filter((rgb) => rgb >= 0).sort((a, b) => lightness(a) - lightness(b));
  return picture.map((row) => row.map((rgb) => (rgb < 0 ? " " : colours.indexOf(rgb).toString(16))).join(""));
}

/** A PNG of noise, to open as one's own picture. */
export async function samplePng(page: Page, width: number, height: number): Promise<Buffer> {
  const base64 = await page.evaluate(
    (size) => {
      const canvas = Object.assign(document.createElement("canvas"), size);
      const pixels = new ImageData(size.width, size.height);
      pixels.data.forEach((_, at) => (pixels.data[at] = at % 4 === 3 ? 255 : (at * at * 7 + at) % 251));
      canvas.getContext("2d")!.putImageData(pixels, 0, 0);
      return canvas.toDataURL().split(",")[1];
    },
    { width, height },
  );
  return Buffer.from(base64, "base64");
}

/** Opens a fold, which then stays open in every view. */
export const unfold = (page: Page, title: string): Promise<void> => page.getByText(title, { exact: true }).click();
