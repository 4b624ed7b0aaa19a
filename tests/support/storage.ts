// The browser's saved data: reading it, planting it and filling it up.
import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import { open } from "./fixtures";

export const stored = (page: Page): Promise<Record<string, string>> => page.evaluate(() => ({ ...localStorage }));

/** Puts text under keys, and starts the app afresh on Saved data. */
export async function store(page: Page, entries: Record<string, string>): Promise<void> {
  await open(page, "#/about/data");
  await page.evaluate((all) => Object.assign(localStorage, all), entries);
  await page.reload();
}

/** Writes filler until storage refuses one more character. */
export const fillStorage = (page: Page, area: "localStorage" | "sessionStorage" = "localStorage"): Promise<void> =>
  page.evaluate((name) => {
    const storage = window[name];
    for (let size = 1 << 23, filler = storage.filler ?? ""; size >= 1; size /= 2) {
      try {
        storage.filler = filler + "x".repeat(size);
        filler = storage.filler;
      } catch {}
    }
  }, area);

export const chooseBackup = (page: Page, text: Buffer | string): Promise<void> =>
  page
    .getByLabel("Restore a backup")
    .setInputFiles({ name: "b.json", mimeType: "application/json", buffer: Buffer.from(text) });

/** What a release saved in the middle of a deal, its backup of that, and what must be found in either. */
export interface Released {
  storage: Record<string, string>;
  backup: string;
  expected: { stack: { name: string; cards: string }; named_deck?: string | null; dealt: number; calls: string[] };
}

export const RELEASED: Record<string, string[]> = {
  "2c60fea": ["shuffle", "hands", "top-only"],
  "38acadf": ["shuffle", "hands", "top-only", "arrange", "sections", "uncounted"],
};

export const released = (deal: string, release = "2c60fea"): Released =>
  JSON.parse(readFileSync(new URL(`../fixtures/released/${release}/${deal}.json`, import.meta.url), "utf8"));
